// Plain documents, and as much of Foundry as an adapter reads them with.
import { onTestFinished, vi } from "vitest";
import { expandObject, getProperty, mergeObject, throughJson } from "../../../playground/shared/objects.js";
import { collection } from "../../support/documents.js";
import { i18n } from "../../support/globals.js";

/** A system's own preparation of a document. It changes `system` and the document, and never the source. */
type Prepare = (document) => void;

export class PlainDocument {
  readonly #prepare: Prepare;

  constructor(
    source,
    prepare: Prepare = () => {},
    readonly actor: PlainDocument | null = null,
  ) {
    this._source = throughJson({ flags: {}, ...source });
    this.#prepare = prepare;
    this.items = collection((source.items ?? []).map((item) => new PlainDocument(item, prepare, this)));
    this.update({});
  }

  update(changes) {
    const { _id: id, type, system, flags } = throughJson(mergeObject(this._source, changes));
    this.#prepare(Object.assign(this, { id, type, system, flags }));
  }
}

/** `fields` is what the referee has pointed at, for the adapter of any other system. */
export function stubFoundry(fields = {}) {
  vi.stubGlobal("foundry", { utils: { expandObject, getProperty, mergeObject } });
  vi.stubGlobal("game", { i18n, settings: { get: () => fields }, documentTypes: { Item: ["base", "thing"] } });
  vi.stubGlobal("Item", { implementation: PlainDocument });
  onTestFinished(() => void vi.unstubAllGlobals());
}
