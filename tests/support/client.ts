// One user's browser: its own copy of the documents, and its own instance of the module.
import { encodeChanges } from "../../playground/foundry/data/operators.js";
import { game as practiceGame } from "../../playground/foundry/game.js";
import { diffChanges } from "../../playground/shared/changes.js";
import { isEmpty, throughJson } from "../../playground/shared/objects.js";
import type { Seat } from "../../playground/shared/protocol.js";
import { registerSettings } from "../../src/foundry/settings.js";
import { useHost } from "../../src/hosts/active.js";
import ose from "../../src/hosts/systems/ose.js";
import { ACTOR_HOOKS } from "../../src/play/storage/arrivals.js";
import { endExpiredEffects, trackCombats, trackWorldTime } from "../../src/play/time/timekeeping.js";
import { ICON_HOOKS } from "../../src/ui/tokens/icons.js";
import { Actor } from "./documents.js";
import { globalsOf } from "./globals.js";
import { instantiate, type Instance } from "./instance.js";
import { landWrite } from "./tokens.js";
import type { World } from "./world.js";

/** What can go wrong with a write: the server refuses it, a hook cancels it, its answer is lost, or the page reloads. */
export const MISHAPS = ["refused", "cancelled", "answer lost", "reload before", "reload after"] as const;
export type Mishap = (typeof MISHAPS)[number];

export class Reloaded extends Error {}

export class Client {
  readonly copy;
  readonly game;
  readonly own: Instance;
  readonly actors = new Map<string, Actor>();
  readonly tokens = new Map<string, object>();
  /** The hooks that the module has registered as it runs, each with its listener. */
  readonly listeners = [];
  /** Writes on their way to the server, and what is on its way back. */
  readonly outbox = [];
  readonly inbox = [];
  /** Rejects whatever this client was still doing when its page went away. */
  readonly unfinished = new Set<(error: Error) => void>();

  mode: "public" | "gm" | "blind" | "self" = "public";
  /** The faces that the next dice show. Without a script they are the seed's. */
  script: number[] | undefined;
  whileRolling: (() => Promise<unknown>) | undefined;
  /** Befalls the write that follows `after` others. Icons, and a referee's claims of a turn, are not counted. */
  mishap: { kind: Mishap; after: number } | undefined;
  /** The same for the writes of icons. */
  iconMishap: Client["mishap"];
  /** Nothing but a referee's claim of a turn leaves this client while it lags. */
  lagging = false;

  constructor(
    readonly world: World,
    readonly seat: Seat,
  ) {
    this.copy = throughJson(world.stored);
    this.findActors();
    const globals = globalsOf(this);
    this.game = globals.game;
    this.own = instantiate(globals);
    this.own(useHost)({ ...this.own(ose), ...world.traits });
    this.own(registerSettings)({ rulesChange() {}, clockChange: this.own(endExpiredEffects) });
  }

  findActors() {
    const { Actor: actors, Scene: scenes } = this.copy.documents;
    const [knownActors, knownTokens] = [new Map(this.actors), new Map(this.tokens)];
    const add = (actor) => this.actors.set(actor.uuid, knownActors.get(actor.uuid) ?? actor);
    this.actors.clear();
    this.tokens.clear();
    for (const stored of actors) add(new Actor(this, stored));
    for (const stored of scenes[0].tokens) {
      const token = knownTokens.get(stored._id) ?? this.#tokenOf(stored, scenes[0]);
      this.tokens.set(stored._id, token);
      if (!token.actorLink && token.baseActor) add(new Actor(this, stored, token));
    }
  }

  #tokenOf(stored, scene) {
    const { actors } = this;
    return {
      id: stored._id,
      name: stored.name,
      uuid: `Scene.${scene._id}.Token.${stored._id}`,
      actorId: stored.actorId,
      _source: stored,
      get actorLink() {
        return stored.actorLink;
      },
      get hidden() {
        return stored.hidden ?? false;
      },
      get baseActor() {
        return actors.get(`Actor.${stored.actorId}`) ?? null;
      },
      get actor() {
        return this.actorLink ? this.baseActor : (actors.get(`${this.uuid}.Actor.${stored.actorId}`) ?? null);
      },
    };
  }

  callHook(hook: string) {
    for (const [name, listener] of [...this.listeners]) if (name === hook) listener();
  }

  encode(changes) {
    practiceGame.release = this.game.release;
    return throughJson(encodeChanges(changes));
  }

  rollDie(faces: number): number {
    const face = this.script ? this.script.shift() : this.world.random.die(faces);
    if (!(face >= 1 && face <= faces)) throw new Error(`The script has ${face} for a d${faces}.`);
    return face;
  }

  /** As in Foundry, only what differs from this client's copy is sent, and an update with no difference is dropped. */
  async update(type, parentUuid, document, changes, options = { diff: true }) {
    const diff = options.diff ? diffChanges(document._source, this.encode(changes)) : this.encode(changes);
    if (isEmpty(diff)) return undefined;
    return (await this.write("update", type, parentUuid, [{ ...diff, _id: document.id }])) && document;
  }

  write(action, type, parentUuid, entries) {
    return this.send({ action, type, parentUuid, entries, options: {} });
  }

  /** Resolves once the write has landed on this client. */
  send(write): Promise<true | undefined> {
    const isClaim = write.type === "User";
    const plan = write.type === "ActiveEffect" ? "iconMishap" : "mishap";
    const mishap = this[plan] && !isClaim && this[plan].after-- === 0 ? this[plan].kind : undefined;
    if (mishap) this[plan] = undefined;
    if (mishap === "cancelled") return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      this.outbox.push({ json: JSON.stringify(write), isClaim, mishap, resolve, reject });
      this.world.wake();
    });
  }

  receive(write) {
    const before = { ...this.copy.settings };
    const { action, type, entries } = write;
    const lookUp = () =>
      entries?.map(({ _id }) => (type === "Token" ? this.tokens.get(_id) : this.actors.get(`Actor.${_id}`)));
    const deleted = action === "delete" && lookUp();
    landWrite(this.copy, write);
    if (action === "set") return this.#followSetting(write.key, before[write.key], write.value);
    if (type === "User") return this.callHook("updateUser");
    if (type === "Token" || (type === "Actor" && action !== "update")) this.findActors();
    const target = write.parentUuid ?? `Actor.${entries[0]._id}`;
    for (const actor of this.actors.values()) {
      if (actor.token && (actor.uuid.startsWith(target) || actor.uuid.endsWith(target))) actor.refresh();
    }
    if (type === "Item" || type === "ActiveEffect") return;
    const isTokensActor = type === "Actor" && write.parentUuid;
    const documents = isTokensActor ? [this.tokens.get(write.parentUuid.split(".")[3]).actor] : deleted || lookUp();
    for (const hooks of [ACTOR_HOOKS, ICON_HOOKS]) {
      const follow = this.own(hooks)[action + type];
      for (const [index, document] of documents.entries()) this.world.watch(follow?.(document, entries[index]));
    }
  }

  /** The hooks that the module listens to. */
  #followSetting(key, before, after) {
    const { own, world } = this;
    if (key === "core.time") {
      world.watch(own(trackWorldTime)(after - before));
    } else if (key === "core.combats") {
      const deleted = before.filter(({ id }) => !after.some((combat) => combat.id === id));
      for (const combat of deleted.length > 0 ? deleted : [undefined]) world.watch(own(trackCombats)(combat));
    } else {
      world.watch(this.game.settings.registered.get(key).onChange?.());
    }
  }
}
