// The world and its model, side by side, and the look-ups that lead from the model's things to the module's ids.
import { readLedger } from "../../src/play/storage/ledger.js";
import { now } from "../../src/play/time/clock.js";
import { Random } from "../support/random.js";
import { World } from "../support/world.js";
import { wordsOfEntry, wordsOfThing } from "./compare.js";
import { PUBLISHED } from "./house-rules.js";
import { asToken } from "./model-copies.js";
import { WorldTime } from "./model-time.js";
import type { Member } from "./party.js";
import { SECONDS } from "./rulebook.js";

const RECEIPTS_KEPT = 100;

/** Something that a user does to an actor, worked out from the model; nothing if there is no occasion for it. */
export type Move =
  | undefined
  | {
      name: string;
      /** Does it with the module, in this roll mode and with dice that show these faces. */
      run(): Promise<unknown>;
      mode?: string;
      faces?: number[];
      /** Further dice, which it may leave unrolled. */
      mayFollow?: number[];
      /** Does it to the model. */
      apply?(): unknown;
      /** The rules forbid it. */
      refused?: boolean;
      /** The record of the cast that it makes. */
      opens?: object;
      /** It is a single write to the actor, so the model can tell what comes of it beside another client's. */
      oneWrite?: boolean;
      /** A user's rest. Two users do not rest one actor in the same instant. */
      isRest?: boolean;
      /** It changes these of the sheet's own numbers, without the module. */
      edits?: object;
      /** If it is cut short, the user clicks again. Otherwise its first write makes it whole, or it is absent. */
      repeatable?: boolean;
      /** For a deleted caster, it only settles a ruling. */
      onlySettles?: boolean;
      /** Whether another referee's decision has left nothing for this one to decide. */
      isStale?(): boolean;
      /** Tells the model that the server did not confirm its write. */
      onUnconfirmed?(hasLanded: boolean): void;
    };

export class Table {
  readonly world: World;
  readonly random: Random;
  readonly time = new WorldTime();
  readonly users;
  /** The actors and unlinked tokens that there are. */
  party: Member[] = [];
  /** The deleted or linked casters that have left something to settle or to undo. */
  deleted: Member[] = [];
  /** The tokens that have no actor of their own, because they are linked or their actor is deleted. */
  spareTokens: Member[] = [];
  /** The last actor that was exported: its data, and its model then. */
  exported: { data: object; member: Member } | undefined;
  /** The world that actors are moved to. */
  abroad: Table;
  /** For each area's draw, its victims and their records. */
  readonly shares = new WeakMap<object, { member: Member; record: object }[]>();
  /** For each page that is open, each actor's cast that the server did not confirm. */
  readonly #unconfirmed = new WeakMap<object, Map<Member, object>>();
  /** The combat that is running. */
  fight: { id: string; round: number; kind: string } | undefined;
  holdsResults = false;
  rules = PUBLISHED;

  /** `count` is told the name of everything that is done. */
  constructor(
    seed: number,
    readonly count: (name: string) => void,
  ) {
    this.world = new World({ seed, generation: seed % 2 === 1 ? 13 : 14 });
    this.random = new Random(~seed);
    const { referee, secondReferee, player, secondPlayer } = this.world;
    this.users = [referee, secondReferee, player, secondPlayer];
  }

  isReferee({ seat }) {
    return seat.endsWith("referee");
  }

  ledgerOf({ ref }) {
    return this.world.referee.run(readLedger, ref);
  }

  writesOf({ seat }) {
    return this.world.writes.filter((write) => write.seat === seat);
  }

  unconfirmedOf({ client }) {
    return this.#unconfirmed.get(client) ?? this.#unconfirmed.set(client, new Map()).get(client);
  }

  /** The module has written to an actor. A token then no longer follows its own. */
  noteWrite(member: Member) {
    member.model.hasLedger = true;
    member.follows = undefined;
  }

  follow(token: Member) {
    token.model = asToken(token.base.model, token.follows);
  }

  /** Whether a cast can still be undone. The latest hundred, and any that are held, must be. */
  isKept(member, record): boolean {
    const isKept = this.ledgerOf(member).receipts.has(record.id);
    // Three casts made at once can be in any order.
    const isRecent = member.model.records.slice(3 - RECEIPTS_KEPT).includes(record);
    if (record.status === "dropped") return false;
    if (!isKept && (isRecent || record.status === "held")) throw new Error(`${member.name} has lost a receipt.`);
    return isKept;
  }

  /** The parts in some draws of the victims who are still there. */
  sharesIn(draws) {
    return draws.flatMap((draw) => this.shares.get(draw) ?? []).filter(({ member }) => this.party.includes(member));
  }

  /** Forgets the victims' parts in a cast that are past undoing. */
  forgetOldShares({ draws }) {
    for (const draw of draws.filter((one) => this.shares.has(one))) {
      const isLeft = ({ member, record }) => !this.party.includes(member) || this.isKept(member, record);
      this.shares.set(draw, this.shares.get(draw).filter(isLeft));
    }
  }

  /** Forgets the casts of deleted casters that no longer touch anyone else. */
  forgetWhatIsSettled() {
    for (const { model } of this.deleted) {
      const hasRuling = (record) => [...model.things].some((thing) => thing.record === record);
      for (const record of model.records) this.forgetOldShares(record);
      model.records = model.records.filter(
        (record) => record.status === "held" || hasRuling(record) || this.sharesIn(record.draws).length > 0,
      );
    }
    this.deleted = this.deleted.filter(({ model }) => model.records.length + model.things.size > 0);
  }

  /** One of the last few casts, or any, in any order. */
  pickRecord({ model }, fits) {
    const records = model.records.slice(this.random.chance(0.5) ? -4 : 0).filter(fits);
    return this.random.pick(records);
  }

  /** How a card's buttons name a draw, or one of its effects. */
  refOf(member, record, draw, effect?) {
    const { id, outcomes } = this.ledgerOf(member).receipts.get(record.id).draws[record.draws.indexOf(draw)];
    if (!effect) return `${record.id}-${id}`;
    const outcome = outcomes.filter(({ kind }) => kind !== "figure")[draw.effects.indexOf(effect)];
    return `${record.id}-${id}-${outcomes.indexOf(outcome)}`;
  }

  /** A thing of the model's, at random, with the id of the entry that stands for it. */
  find(member, fits) {
    const { model } = member;
    const thing = this.random.pick([...model.things].filter(fits));
    if (!thing) return undefined;
    const ledger = this.ledgerOf(member);
    const time = this.world.referee.run(now, ledger);
    const words = wordsOfThing(thing, model.now);
    // A mark and its costs are never folded, and end together.
    const keepsItsId = this.isKept(member, thing.record) || ["mark", "ability-loss", "insanity"].includes(thing.kind);
    for (const [id, entry] of ledger.entries) {
      if (entry.kind !== thing.kind || wordsOfEntry(entry, time) !== words) continue;
      const [cast] = id.split("-", 1);
      if (keepsItsId ? cast === thing.record.id : !ledger.receipts.has(cast) && isAbout(entry, thing))
        return { id, thing };
    }
    throw new Error(`${member.name} has no entry for ${words}.`);
  }
}

/** Once its receipt has gone, a ruling that can be reopened is known only by what it says. */
function isAbout(entry, { which, record, draw }) {
  if (which !== "area" && which !== "choice") return true;
  const { table, reach, area = false, outcomes } = entry.draw;
  const said = outcomes
    .filter(({ kind }) => kind !== "figure")
    .map(({ amount, key, lasts, skipped }) => [amount, key, lasts && lasts.amount * SECONDS[lasts.unit], skipped]);
  const meant = draw.effects.map(({ amount, key, seconds, skipped }) => [amount, key, seconds, skipped]);
  return (
    JSON.stringify([entry.spellLevel, table, reach.includes("area"), reach.includes("kin"), area, said]) ===
    JSON.stringify([record.level, draw.table, draw.area, draw.kin, draw.blast, meant])
  );
}
