import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { game } from "../game.js";
import { ClientDocument } from "./document.js";

export class Folder extends ClientDocument {
  static override documentName: DocumentType = "Folder";

  /** The type of document that it holds. */
  declare type: string;

  static override defaults(): Data {
    return { ...super.defaults(), type: "", folder: null };
  }

  get folder(): Folder | null {
    return folderOf(this);
  }

  /** The parent first. */
  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }
}

export const folderOf = ({ _source }: ClientDocument): Folder | null =>
  game.folders.get(_source.folder as string | null) ?? null;
