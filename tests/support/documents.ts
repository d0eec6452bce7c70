// One client's documents, as far as the module reads and writes them.
import { applyChanges, diffChanges } from "../../playground/shared/changes.js";
import { deepClone } from "../../playground/shared/objects.js";
import { SEATS } from "../../playground/shared/protocol.js";
import type { Client } from "./client.js";
import { actorOfToken } from "./tokens.js";

const OWNER = 3;

export function collection(contents) {
  const get = (id) => contents.find((document) => document.id === id);
  return Object.assign([...contents], { contents, get, has: (id) => get(id) !== undefined });
}

abstract class Document {
  abstract readonly _source;

  get id() {
    return this._source._id;
  }

  get name() {
    return this._source.name;
  }

  get img() {
    return this._source.img;
  }

  get type() {
    return this._source.type;
  }

  get system() {
    return this._source.system;
  }

  get flags() {
    return this._source.flags;
  }

  toObject() {
    return deepClone(this._source);
  }
}

export class Item extends Document {
  static implementation = Item;
  readonly #given;

  /** One that is `saved` follows its actor's data. */
  constructor(source, { parent = null, saved = false } = {}) {
    super();
    this.#given = saved ? source : { flags: {}, ...source };
    this.parent = parent;
    this.saved = saved;
  }

  get _source() {
    return (this.saved && this.parent._source.items.find(({ _id }) => _id === this.#given._id)) || this.#given;
  }

  get actor() {
    return this.parent;
  }

  update(changes) {
    return this.parent.client.update("Item", this.parent.uuid, this, changes);
  }

  async delete() {
    return (await this.parent.client.write("delete", "Item", this.parent.uuid, [{ _id: this.id }])) && this;
  }
}

class ActiveEffect extends Document {
  constructor(readonly _source) {
    super();
  }
}

export class User extends Document {
  constructor(
    readonly client: Client,
    readonly _source,
  ) {
    super();
  }

  get isGM() {
    return this._source.role === SEATS.referee.role;
  }

  get active() {
    return [...this.client.world.clients.keys()].some((seat) => SEATS[seat]._id === this.id);
  }

  get isActiveGM() {
    return SEATS[this.client.world.activeReferee?.seat]?._id === this.id;
  }

  update(changes) {
    return this.client.update("User", null, this, changes);
  }
}

/** `Actor` as a client's global. The module makes unsaved actors with it. */
export const actorClassOf = (client: Client) =>
  class Unsaved extends Actor {
    static implementation = Unsaved;
    static [Symbol.hasInstance] = (value) => value instanceof Actor;

    constructor(data) {
      super(client, { flags: {}, items: [], ownership: {}, system: {}, ...data });
    }
  };

export class Actor extends Document {
  /** A token's actor, as it was last worked out from its base and its delta. */
  #synthetic;

  constructor(
    readonly client: Client,
    readonly stored,
    readonly token = null,
  ) {
    super();
  }

  get _source() {
    return this.token ? (this.#synthetic ??= actorOfToken(this.client.copy, this.stored)) : this.stored;
  }

  refresh() {
    this.#synthetic = undefined;
  }

  get id() {
    return this.token ? this.stored.actorId : this.stored._id;
  }

  get uuid() {
    return this.token ? `${this.token.uuid}.Actor.${this.id}` : `Actor.${this.id}`;
  }

  get items() {
    return collection(this._source.items.map((source) => new Item(source, { parent: this, saved: true })));
  }

  get effects() {
    return collection((this._source.effects ?? []).map((source) => new ActiveEffect(source)));
  }

  get statuses() {
    return new Set(this._source.effects?.flatMap(({ statuses = [] }) => statuses));
  }

  get _stats() {
    return this._source._stats;
  }

  testUserPermission(user) {
    return user.isGM || this._source.ownership[user.id] === OWNER;
  }

  get isOwner() {
    return this.testUserPermission(this.client.game.user);
  }

  get hasPlayerOwner() {
    return [SEATS.player, SEATS["second player"]].some(({ _id }) => this._source.ownership[_id] === OWNER);
  }

  update(changes, options?) {
    return this.client.update("Actor", this.token?.uuid ?? null, this, changes, options);
  }

  updateSource(changes) {
    applyChanges(this.stored, this.client.encode(changes));
  }

  async createEmbeddedDocuments(type, sources, { keepId = false } = {}) {
    const entries = sources.map((source) => ({ ...source, _id: keepId ? source._id : this.client.world.random.id() }));
    if (entries.some(({ _id }) => !/^[a-zA-Z0-9]{16}$/.test(_id))) throw new Error("An id has 16 letters and digits.");
    const landed = await this.client.write("create", type, this.uuid, entries);
    const collection = type === "Item" ? this.items : this.effects;
    return landed ? entries.map(({ _id }) => collection.get(_id)) : [];
  }

  async updateEmbeddedDocuments(type, updates) {
    const entries = updates.map(({ _id, ...changes }) => ({
      ...diffChanges(this.items.get(_id)._source, this.client.encode(changes)),
      _id,
    }));
    return (await this.client.write("update", type, this.uuid, entries)) ? entries : [];
  }

  async deleteEmbeddedDocuments(type, ids) {
    const entries = ids.map((_id) => ({ _id }));
    return (await this.client.write("delete", type, this.uuid, entries)) ? entries : [];
  }

  /** OSE's own check: a d20, with a card that is not drawn here. */
  async rollCheck() {
    return { total: this.client.rollDie(20) };
  }
}
