import type { DocumentType, PackManifest, Source } from "../../shared/protocol.js";
import { CONFIG } from "../config.js";
import { CONST, type OwnershipLevel, type Role } from "../constants.js";
import { game } from "../game.js";
import { pause } from "../utils.js";
import { Collection } from "./collection.js";
import type { ClientDocument } from "./document.js";
import type { User } from "./user.js";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

type IndexEntry = {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  sort?: number;
  folder?: string;
};

/** A locked compendium. It gives no documents to a user who may not see it. */
export class Pack {
  readonly collection: string;
  readonly metadata: PackManifest & { id: string; packageName: string };
  readonly index: Collection<IndexEntry>;
  readonly folders: Collection<Source>;
  readonly locked = true;
  readonly #sources: Source[];
  readonly #loaded = new Map<string, ClientDocument>();

  constructor(packageName: string, manifest: PackManifest, sources: Source[], folders: Source[] = []) {
    this.folders = new Collection(folders.map((folder) => [folder._id, folder]));
    this.collection = `${packageName}.${manifest.name}`;
    this.metadata = { ...manifest, id: this.collection, packageName };
    this.#sources = sources;
    this.index = new Collection(
      sources.map(({ _id, name, img, type, sort, folder }) => [
        _id,
        { _id, uuid: this.getUuid(_id), name, img, type, sort, folder } as IndexEntry,
      ]),
    );
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): DocumentType {
    return this.metadata.type as DocumentType;
  }

  get visible(): boolean {
    return game.user.isGM || this.getUserLevel(game.user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.hasRole(role as Role))
      .map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level as OwnershipLevel]);
    return Math.max(0, ...granted);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex() {
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Partial<Source> = {}): Promise<ClientDocument[]> {
    await pause();
    const wanted = (source: Source) => Object.entries(query).every(([key, value]) => source[key] === value);
    return this.visible ? this.#sources.filter(wanted).map((source) => this.#load(source)) : [];
  }

  #load(source: Source): ClientDocument {
    const { documentClass } = CONFIG[this.documentName];
    const document = this.#loaded.get(source._id) ?? new documentClass(source, { pack: this.collection });
    this.#loaded.set(source._id, document);
    return document;
  }
}
