import type { DocumentType } from "../../shared/protocol.js";
import type { Actor } from "./actor.js";
import { SystemDocument } from "./system-document.js";

export class Item extends SystemDocument {
  static override documentName: DocumentType = "Item";
  static override DEFAULT_ICON = "icons/svg/item-bag.svg";

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.actor !== null;
  }
}
