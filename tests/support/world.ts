// A world in one process: a server, its clients, and writes that travel between them in an order that the seed picks.
import { mayWrite } from "../../playground/server/permissions.js";
import { throughJson } from "../../playground/shared/objects.js";
import { SEATS, type Seat } from "../../playground/shared/protocol.js";
import { dropIdleClaim } from "../../src/foundry/referee-order.js";
import { NEW_CLOCK } from "../../src/foundry/settings.js";
import type { Host } from "../../src/hosts/host.js";
import { useAnnouncer, type Announcement } from "../../src/play/time/notices.js";
import { trackCombats } from "../../src/play/time/timekeeping.js";
import { checkAllIcons, ICON_HOOKS } from "../../src/ui/tokens/icons.js";
import { Client, Reloaded } from "./client.js";
import { Random } from "./random.js";
import { landWrite } from "./tokens.js";
import { Ref, userAt } from "./user.js";

const SCENE = "TheOnlyScene0000";
const ALL_SEATS = Object.keys(SEATS) as Seat[];

/** Lets everything that can run without a write landing do so. */
const pause = () => new Promise((resolve) => setImmediate(resolve));

/** As the first referee to join leaves it. Worlds with different seeds are different worlds. */
const clockOfNewWorld = (seed: number) => ({
  ...NEW_CLOCK,
  id: `world ${seed}`,
  sharedSince: { calendar: 0, rounds: 0 },
  day: { count: 0, began: 0 },
});

export class World {
  readonly generation: number;
  readonly roundTime: number;
  /** What the game system does otherwise than OSE. */
  readonly traits: Partial<Host>;
  readonly random: Random;
  readonly stored = {
    documents: {
      User: Object.values(SEATS).map((user) => ({ ...user, flags: {} })),
      Actor: [],
      Scene: [{ _id: SCENE, tokens: [] }],
    },
    settings: { "core.time": 0, "core.combats": [] },
  };
  readonly clients = new Map<Seat, Client>();
  /**
   * Every write that the server has taken, in order, with the seat that it came from. Claims of a turn are left out.
   */
  readonly writes = [];
  /** The writes of icons, which are not among `writes`, and those of them that the server could not apply. */
  readonly iconWrites = [];
  readonly clashingIconWrites = [];
  readonly notifications: string[] = [];
  /** What has been announced on any client, once a test has put a list here. */
  digests: Announcement[] | undefined;
  date = Date.UTC(2026, 0);

  readonly referee = userAt(this, "referee");
  readonly secondReferee = userAt(this, "second referee");
  readonly player = userAt(this, "player");
  readonly secondPlayer = userAt(this, "second player");

  #traffic: Promise<void> | undefined;
  #uncaught: unknown[] = [];

  constructor({ generation = 13, seed = 1, seats = ALL_SEATS, roundTime = 0, traits = {} } = {}) {
    this.generation = generation;
    this.roundTime = roundTime;
    this.traits = traits;
    this.random = new Random(seed);
    this.stored.settings["chaos-magic.clock"] = clockOfNewWorld(seed);
    for (const seat of seats) this.load(seat);
  }

  get activeReferee(): Client | undefined {
    return this.clients.get("referee") ?? this.clients.get("second referee");
  }

  /** Opens a seat's page, or reloads it. */
  load(seat: Seat) {
    this.leave(seat);
    const client = new Client(this, seat);
    this.clients.set(seat, client);
    client.own(useAnnouncer)(async (digest) => void this.digests?.push(digest));
    this.watch(client.own(dropIdleClaim)());
    this.watch(client.own(trackCombats)());
    this.watch(client.own(checkAllIcons)());
  }

  leave(seat: Seat) {
    for (const abandon of this.clients.get(seat)?.unfinished ?? []) abandon(new Reloaded());
    this.clients.delete(seat);
    for (const client of this.clients.values()) {
      client.callHook("userConnected");
      this.watch(client.own(ICON_HOOKS).userConnected());
    }
  }

  addActor(source): Ref {
    const _id = this.random.id();
    const items = source.items.map((item) => ({ ...item, _id: this.random.id() }));
    this.#arrange({ action: "create", type: "Actor", parentUuid: null, entries: [{ ...source, _id, items }] });
    return new Ref(`Actor.${_id}`);
  }

  /** Adds an actor exactly as it was stored, ids and all. */
  importActor(source): Ref {
    this.#arrange({ action: "create", type: "Actor", parentUuid: null, entries: [source] });
    return new Ref(`Actor.${source._id}`);
  }

  /** An unlinked token. `stored` may give its id and delta. */
  addToken(base: Ref, name: string, stored = {}): Ref {
    const actorId = base.uuid.split(".")[1];
    const token = { _id: this.random.id(), name, actorId, actorLink: false, delta: {}, ...stored };
    this.#arrange({ action: "create", type: "Token", parentUuid: `Scene.${SCENE}`, entries: [token] });
    return new Ref(`Scene.${SCENE}.Token.${token._id}.${base.uuid}`);
  }

  /** Foundry's Duplicate. */
  duplicate(actor: Ref): Ref {
    const source = actor.on(this.activeReferee).toObject();
    return this.importActor({ ...source, _id: this.random.id(), _stats: { duplicateSource: actor.uuid } });
  }

  removeActor({ uuid }: Ref) {
    this.#arrange({ action: "delete", type: "Actor", parentUuid: null, entries: [{ _id: uuid.split(".")[1] }] });
  }

  linkToken({ uuid }: Ref, actorLink: boolean) {
    const entries = [{ _id: uuid.split(".")[3], actorLink }];
    this.#arrange({ action: "update", type: "Token", parentUuid: `Scene.${SCENE}`, entries });
  }

  removeToken({ uuid }: Ref) {
    const entries = [{ _id: uuid.split(".")[3] }];
    this.#arrange({ action: "delete", type: "Token", parentUuid: `Scene.${SCENE}`, entries });
  }

  /** Moves the world's time, as a calendar module would. */
  advanceTime(seconds: number) {
    return this.#setCore("core.time", this.stored.settings["core.time"] + seconds);
  }

  /** The round of each combat there now is, by its id. One that is left out is deleted. */
  setCombats(rounds: Record<string, number>, combatants: Ref[] = []) {
    const uuids = combatants.map(({ uuid }) => uuid);
    return this.#setCore(
      "core.combats",
      Object.entries(rounds).map(([id, round]) => ({ id, round, uuids })),
    );
  }

  /** For work that nobody awaits, so that its failure still fails the test. */
  watch(work: Promise<unknown> | undefined) {
    work?.catch((error) => this.#uncaught.push(error));
  }

  wake(): Promise<void> {
    return (this.#traffic ??= this.#carry());
  }

  /** Resolves once every write has landed everywhere, except those of a client that lags. */
  async settled() {
    await this.wake();
    if (this.#uncaught.length > 0) throw this.#uncaught.shift();
  }

  async #carry() {
    for (;;) {
      await pause();
      const moves = [];
      for (const client of this.clients.values()) {
        const [next] = client.outbox;
        if (next && (!client.lagging || next.isClaim)) moves.push(() => this.#take(client));
        if (client.inbox.length > 0) moves.push(() => client.inbox.shift()());
      }
      if (moves.length === 0) break;
      this.random.pick(moves)();
    }
    this.#traffic = undefined;
  }

  #take(sender: Client) {
    const { json, mishap, resolve, reject } = sender.outbox.shift();
    if (mishap === "reload before") return this.load(sender.seat);
    const write = JSON.parse(json);
    try {
      if (mishap === "refused" || !mayWrite(this.stored, sender.seat, write)) throw new Error("The write is refused.");
      landWrite(this.stored, write);
    } catch (error) {
      if (write.type === "ActiveEffect" && !mishap) this.clashingIconWrites.push(write);
      return sender.inbox.push(() => reject(error));
    }
    const log = write.type === "ActiveEffect" ? this.iconWrites : this.writes;
    if (write.type !== "User") log.push({ seat: sender.seat, ...write });
    if (mishap === "answer lost") sender.inbox.push(() => reject(new Error("The connection was lost.")));
    for (const client of this.clients.values()) {
      client.inbox.push(() => {
        client.receive(JSON.parse(json));
        if (client === sender) resolve(true);
      });
    }
    if (mishap === "reload after") this.load(sender.seat);
  }

  async #setCore(key: string, value: unknown) {
    await this.activeReferee.send({ action: "set", key, value });
    await this.settled();
  }

  /** Sets the stage, everywhere at once. */
  #arrange(given) {
    const write = throughJson(given);
    landWrite(this.stored, write);
    for (const client of this.clients.values()) client.receive(throughJson(write));
  }
}
