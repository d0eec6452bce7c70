// Reads and writes the module's flags on any document, in the current format.
import * as v from "valibot";
import { touchedKeys } from "../../foundry/compat.js";
import { ensureWritten, nameOf, type UpdateData, type Writable } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID, rawFlags } from "../../foundry/module.js";
import { orProblem, Problem } from "../../foundry/notify.js";
import { migrateFlags, migrationChanges } from "./migrations/index.js";

const FORMAT_VERSION = 2;

/** An object whose values are checked elsewhere. Valibot's own object schemas also accept arrays. */
export const Keyed = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

interface Owner {
  name?: string | null;
  flags: object;
  token?: { name: string; baseActor?: { flags: object } | null } | null;
}

/** A document's name for an error message. Chat messages and table results may have none. */
const ownerName = ({ name, token }: Owner) => ({ name: nameOf({ name: name?.length ? name : t("Title"), token }) });

/** The module's flags on a document, converted but not checked. */
export function readFlags(document: { flags: object }): Record<string, unknown> | undefined {
  const flags = rawFlags(document);
  return v.is(Keyed, flags) ? migrateFlags(flags) : flags;
}

/** Format 1 did not put a version on every document. */
export const isOlderFormat = (document: { flags: object }): boolean =>
  rawFlags(document) !== undefined && Number(rawFlags(document)?.version ?? 1) < FORMAT_VERSION;

function requireKnownVersion(owner: Owner): void {
  const version = rawFlags(owner)?.version ?? FORMAT_VERSION;
  if (typeof version !== "number") throw new Problem(t("Problem.damaged", { ...ownerName(owner), path: "version" }));
  if (version > FORMAT_VERSION) throw new Problem(t("Problem.newer", ownerName(owner)));
}

/** Checks the stored data at `path`, and throws a `Problem` that names it. Writes read first, so bad data is kept. */
export function parseStored<Schema extends v.GenericSchema>(
  owner: Owner,
  schema: Schema,
  data: unknown,
  path?: string,
): v.InferOutput<Schema> {
  requireKnownVersion(owner);
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const fullPath = [path, v.getDotPath(result.issues[0])].filter(Boolean).join(".");
  throw new Problem(t("Problem.damaged", { ...ownerName(owner), path: fullPath || MODULE_ID }));
}

/** Runs a read of stored data, and returns undefined if that data is damaged or too new. */
export const ifReadable = <T>(read: () => T): T | undefined => orProblem(read, () => undefined);

/** Reads each document, and leaves out those whose data is damaged or too new. */
export const readEach = <D, T>(documents: readonly D[], read: (document: D) => T): T[] =>
  documents.flatMap((document) => ifReadable(() => read(document)) ?? []);

/** The module's flags for a document that is about to be created. */
export const newFlags = (data: UpdateData) => ({ flags: { [MODULE_ID]: { ...data, version: FORMAT_VERSION } } });

/** Update data that changes a document's flags and any `other` fields, and also saves the conversion of older flags. */
export function flagsUpdate(document: Owner, changes: UpdateData, other: UpdateData = {}): UpdateData {
  requireKnownVersion(document);
  const base = document.token?.baseActor;
  const migration = migrationChanges({ ...rawFlags(document) }, base ? rawFlags(base) : undefined);
  // `other` may name flags too, by dotted keys, so a spread would lose one or the other.
  return foundry.utils.mergeObject(newFlags(overlay(migration, changes)), other);
}

/** Writes update data, and throws a `Problem` if that fails. */
export const saveUpdate = (
  document: Owner & Writable,
  update: UpdateData,
  options?: { diff: boolean },
): Promise<void> => ensureWritten(ownerName(document), document.update(update as never, options));

/** Writes a `flagsUpdate`. */
export const saveFlags = (
  document: Owner & Writable,
  changes: UpdateData,
  other?: UpdateData,
  options?: { diff: boolean },
): Promise<void> => saveUpdate(document, flagsUpdate(document, changes, other), options);

/** Merges two updates. Unlike with `mergeObject`, a key that `changes` deletes is no longer set. */
function overlay(base: UpdateData, changes: UpdateData): UpdateData {
  const touched = new Set(touchedKeys(changes));
  const merged = Object.fromEntries(Object.entries(base).filter(([key]) => !touched.has(key)));
  for (const [key, value] of Object.entries(changes)) {
    const under = base[key];
    merged[key] = v.is(Keyed, under) && v.is(Keyed, value) ? overlay(under, value) : value;
  }
  return merged;
}
