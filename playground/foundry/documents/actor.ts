import { type Data, getProperty, mapValues, mergeObject } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { canvas, game } from "../game.js";
import { Hooks } from "../hooks.js";
import type { ActiveEffect } from "./active-effect.js";
import type { DocumentCollection } from "./collection.js";
import type { Item } from "./item.js";
import type { TokenDocument } from "./scene.js";
import { SystemDocument } from "./system-document.js";
import { barFields, PrototypeToken } from "./token-bars.js";
import type { User } from "./user.js";

export class Actor extends SystemDocument {
  static override documentName: DocumentType = "Actor";
  static override embedded = { Item: "items", ActiveEffect: "effects" };
  static override DEFAULT_ICON = "icons/svg/mystery-man.svg";

  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defaults(): Data {
    return { ...super.defaults(), items: [], effects: [], prototypeToken: {} };
  }

  static override cleanSource(data: Data): Data {
    const source = super.cleanSource(data);
    return {
      ...source,
      prototypeToken: mergeObject({ actorLink: false, ...barFields() }, source.prototypeToken as Data),
    };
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

  get appliedEffects(): ActiveEffect[] {
    return this.effects.filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  get statuses(): Set<string> {
    return new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
  }

  allApplicableEffects() {
    return this.effects.values();
  }

  /** An edit made on a token. A bar stays between 0 and its maximum. */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override _initializeField(key: string, value: unknown): unknown {
    return key === "prototypeToken" ? new PrototypeToken(value as Data, this) : super._initializeField(key, value);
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
