import type { DocumentType } from "../../shared/protocol.js";
import type { Actor } from "./actor.js";
import { Collection } from "./collection.js";
import { SystemDocument } from "./system-document.js";

export class Item extends SystemDocument {
  static override documentName: DocumentType = "Item";
  static override DEFAULT_ICON = "icons/svg/item-bag.svg";

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  /** Always empty: only actors hold effects here. */
  get effects(): Collection<never> {
    return new Collection();
  }

  get isOwned(): boolean {
    return this.actor !== null;
  }
}
