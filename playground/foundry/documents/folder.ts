import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { game } from "../game.js";
import { CheckedDocument, NAME, oneOf } from "./checked-document.js";
import type { ClientDocument } from "./document.js";

export class Folder extends CheckedDocument {
  static override documentName: DocumentType = "Folder";
  static override rules = { name: NAME, type: oneOf("Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene") };

  /** The type of document that it holds. */
  declare type: string;

  static override defaults(): Data {
    return { ...super.defaults(), type: "", folder: null, color: null, sorting: "a", sort: 0 };
  }

  get folder(): Folder | null {
    return folderOf(this);
  }

  /** The parent first. */
  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }
}

/** The fields of every document that a directory lists. */
export const directoryFields = (): Data => ({ folder: null, sort: 0, ownership: { default: 0 }, _stats: {} });

export const folderOf = ({ _source }: ClientDocument): Folder | null =>
  game.folders.get(_source.folder as string | null) ?? null;
