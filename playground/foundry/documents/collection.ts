import type { DocumentType, Source } from "../../shared/protocol.js";
import { CONFIG } from "../config.js";
import type { ClientDocument } from "./document.js";

/** A map that iterates over its values, with some of an array's methods. */
export class Collection<T> {
  protected readonly byKey: Map<string, T>;

  constructor(entries: [string, T][] = []) {
    this.byKey = new Map(entries);
  }

  get size(): number {
    return this.byKey.size;
  }

  get contents(): T[] {
    return [...this];
  }

  [Symbol.iterator] = () => this.byKey.values();
  keys = () => this.byKey.keys();
  values = () => this.byKey.values();
  entries = () => this.byKey.entries();
  has = (key: string) => this.byKey.has(key);
  get = (key: string | null | undefined) => this.byKey.get(key ?? "");
  getName = (name: string) => this.find((value) => (value as { name?: string }).name === name);
  find = (test: (value: T) => unknown) => this.contents.find(test);
  filter = (test: (value: T) => unknown) => this.contents.filter(test);
  some = (test: (value: T) => unknown) => this.contents.some(test);
  forEach = (visit: (value: T) => void) => this.contents.forEach(visit);
  map = <U>(map: (value: T) => U) => this.contents.map(map);
  reduce = <U>(add: (sum: U, value: T) => U, initial: U) => this.contents.reduce(add, initial);
  toJSON = () => this.contents;
}

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  constructor(
    readonly documentName: DocumentType,
    private readonly parent: ClientDocument | null = null,
  ) {
    super();
  }

  /** Follows the stored sources, or just those in `changed`. A document that is still there stays the same object. */
  sync(sources: Source[], changed?: Set<string>): this {
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const [id, document] of this.byKey) {
      if (ids.has(id)) continue;
      this.byKey.delete(id);
      document._discard();
    }
    const { documentClass } = CONFIG[this.documentName];
    for (const source of sources) {
      if (changed && !changed.has(source._id)) continue;
      const known = this.byKey.get(source._id);
      if (known) known._adopt(source);
      else this.byKey.set(source._id, new documentClass(source, { parent: this.parent, pack: this.parent?.pack }) as T);
    }
    return this;
  }
}
