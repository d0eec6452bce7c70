// What most tests start from.
import { SEATS } from "../../playground/shared/protocol.js";
import { party } from "../../src/foundry/documents.js";
import { readLedger, readReceipt } from "../../src/play/storage/ledger.js";
import { newDay } from "../../src/play/time/rest.js";
import { passDay } from "../../src/play/time/timekeeping.js";
import { fighter, monster, sorcerer } from "./actors.js";
import { stateOf } from "./state.js";
import { World } from "./world.js";

export const GENERATIONS = [13, 14];

/** Seeds enough for two simultaneous writes to land in either order. */
export const SEEDS = [1, 2, 3, 4, 5, 6];

/** `count` d6 that add up to `total`. */
export const d6Totalling = (count: number, total: number) =>
  Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));

/** The dice with which the sorcerer loses control of Spell 9 and comes to a table, for its d10 and so on to follow. */
const comingTo = (total: number) => [1, ...d6Totalling(9, total)];
export const MINOR = comingTo(10);
export const MAJOR = comingTo(22);
export const EXTREME = comingTo(40);

/** Dice that keep control, and a failed invocation with no two alike. */
export const KEPT = [100];
export const FAILED = [1, 2];

/** The dice with which anyone invokes a first-level spell cleanly, with one chaos die. */
export const WORKS = [3, 4, 5];

const seatOf = (id: string) => Object.keys(SEATS).find((seat) => SEATS[seat]._id === id);

function noticeInWords({ kind, actor, entry, trigger }) {
  if (!trigger) return `${kind} ${actor.name}`;
  return `${entry.key} ${actor.name}${trigger.times > 1 ? ` ×${trigger.times}` : ""}`;
}

function digestInWords({ occasion, users, isForReferees, notices }) {
  const audience = isForReferees ? "the referees" : users.map(seatOf).join(" and ");
  return `${occasion}, to ${audience}: ${notices.map(noticeInWords).join(", ")}`;
}

/** The draw that ends a cast's chain, as the referee's buttons name it. */
export const lastDraw = ({ id, receipt }) => `${id}-${receipt.draws.at(-1).id}`;

/** A world with the sorcerer in it, or another caster. */
export function stage(source = sorcerer(), options = {}) {
  const world = new World(options);
  const { referee, secondReferee, player, secondPlayer } = world;
  const caster = world.addActor(source);
  return {
    world,
    referee,
    secondReferee,
    player,
    secondPlayer,
    caster,
    state: (actor = caster) => stateOf(referee, actor),
    receiptOf: (id: string, actor = caster) => referee.run(readReceipt, referee.run(readLedger, actor), id),

    /** The player casts Spell 9, with these dice. */
    wild: (table: number[], ...faces: number[]) => player.cast(caster, "Spell 9", [...table, ...faces]),

    /** A player's fighter and a token of the referee's. */
    bystanders: () => [world.addActor(fighter()), world.addToken(world.addActor(monster("Goblin")), "Snaga")],

    /** A referee's new day for the party. */
    partyDay: (user = referee) =>
      user.run(passDay, () => Promise.all(user.run(party).map((actor) => user.client.own(newDay)(actor)))),

    /** Listens for digests on every client. The function that it gives returns those since its last call. */
    digests() {
      world.digests = [];
      return () => world.digests.splice(0).map(digestInWords);
    },

    /** Casts a riskless spell until every earlier receipt has gone, and what it left has been folded. */
    async ageReceipts(actor = caster, casts = 115, user = referee) {
      for (let cast = 0; cast < casts; cast++) await user.cast(actor, "Spell 1", [], { force: true });
    },
  };
}
