import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { canvas } from "../game.js";
import type { DocumentCollection } from "./collection.js";
import type { Item } from "./item.js";
import type { TokenDocument } from "./scene.js";
import { SystemDocument } from "./system-document.js";
import type { User } from "./user.js";

export class Actor extends SystemDocument {
  static override documentName: DocumentType = "Actor";
  static override embedded = { Item: "items" };

  declare items: DocumentCollection<Item>;

  static override defaults(): Data {
    return { ...super.defaults(), img: "icons/svg/mystery-man.svg", items: [], prototypeToken: { actorLink: false } };
  }

  /** The unlinked token that this actor is made for. Such an actor has the same `id` as its base. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  override getUserLevel(user: User): number {
    if (!this.isToken) return super.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const mine = ({ actorId, actorLink, id }: TokenDocument) =>
      this.token ? id === this.token.id : actorId === this.id && (actorLink || !linked);
    return (canvas.scene?.tokens.filter(mine) ?? []).map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data: Data = {}): Promise<Data> {
    const { name, id: actorId, img } = this;
    return { name, texture: { src: img }, ...(this._source.prototypeToken as Data), actorId, ...data };
  }
}
