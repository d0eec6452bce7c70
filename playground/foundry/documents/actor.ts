import { type Data, mapValues } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { canvas, game } from "../game.js";
import type { DocumentCollection } from "./collection.js";
import type { Item } from "./item.js";
import type { TokenDocument } from "./scene.js";
import { SystemDocument } from "./system-document.js";
import type { User } from "./user.js";

export class Actor extends SystemDocument {
  static override documentName: DocumentType = "Actor";
  static override embedded = { Item: "items" };
  static override DEFAULT_ICON = "icons/svg/mystery-man.svg";

  declare items: DocumentCollection<Item>;

  static override defaults(): Data {
    return { ...super.defaults(), items: [], prototypeToken: { actorLink: false } };
  }

  /** The unlinked token that this actor is made for. Such an actor has the same `id` as its base. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    return mapValues(game.model.Item ?? {}, (_, type) => this.items.filter((item) => item.type === type));
  }

  allApplicableEffects() {
    return this.effects.values();
  }

  override toObject(source = true): Data {
    const data = super.toObject(source);
    return source ? data : { ...data, items: this.items.map((item) => item.toObject(false)) };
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
