import { sum } from "../../engine/dice.js";
import type { Draft } from "../storage/draft.js";
import { countOf, type Charge } from "../storage/entries.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";

/** What an actor has used up since the last new day. */
export interface Today {
  spent: number;
  /** The part of `spent` that keeps Chaos spells prepared. No refill returns it. */
  setAside: number;
  /** The points that one prepared copy of an item holds. */
  priceOf: (item: string) => number;
  /** How often one item was cast, prepared or forgotten. */
  times: (use: Charge["use"], item: string) => number;
  /** How often a spell was cast: under its name, from any item, or from the items that hold it now. */
  castsOf(spell: string, items: readonly (string | null)[]): number;
}

const chargesToday = (ledger: Ledger) => entriesOf(ledger, "charge").filter(([, { day }]) => day === ledger.day);

const pointsOf = (charge: Charge) => charge.points * countOf(charge);

export function today(ledger: Ledger): Today {
  const charges = [...settledCharges(ledger).values()];
  const count = (test: (charge: Charge) => boolean) => sum(charges.filter(test).map(countOf));
  const times: Today["times"] = (use, item) => count((charge) => charge.use === use && charge.item === item);
  const prices = new Map(charges.filter(({ use }) => use === "prepare").map(({ item = "", points }) => [item, points]));
  const setAside = sum(Array.from(prices, ([item, price]) => price * Math.max(0, copiesSetAside({ times }, item))));
  return {
    spent: Math.max(setAside, sum(charges.map(pointsOf))),
    setAside,
    priceOf: (item) => prices.get(item) ?? 0,
    times,
    castsOf: (name, items) =>
      count(({ use, spell, item = "" }) => use === "cast" && (spell === name || items.includes(item))),
  };
}

/** The copies of a Chaos spell that points are still set aside for. */
export const copiesSetAside = ({ times }: Pick<Today, "times">, item: string): number =>
  times("prepare", item) - times("release", item) - times("forget", item);

export const pointsLeft = (pool: number, { spent }: Pick<Today, "spent">): number =>
  Math.min(pool, Math.max(0, pool - spent));

/** Adds a charge for the current day. It sorts after the others, even if this computer's clock is behind. */
export function addCharge(draft: Draft, id: string, fields: Pick<Charge, "use" | "points"> & Partial<Charge>): void {
  const at = chargesToday(draft).reduce((latest, [, { at = 0 }]) => Math.max(latest, at + 1), Date.now());
  draft.entries.set(id, { kind: "charge", day: draft.day, at, ...fields });
}

/**
 * Today's charges as far as they count. A refill returns only points that were spent before it, so it shrinks if their
 * cast is undone. A copy is lost only once, though users who act at once may each write that it is.
 */
function settledCharges(ledger: Ledger): Map<string, Charge> {
  const inOrder = chargesToday(ledger).sort(([, a], [, b]) => (a.at ?? 0) - (b.at ?? 0) || b.points - a.points);
  const settled = new Map<string, Charge>();
  const prepared = new Map<string, { price: number; copies: number }>();
  let returnable = 0;
  for (const [id, charge] of inOrder) {
    const { use, item = "" } = charge;
    const spell = prepared.get(item);
    if (use === "prepare") {
      prepared.set(item, { price: charge.points, copies: (spell?.copies ?? 0) + countOf(charge) });
    } else if (use === "cast" || use === "adjust") {
      returnable += pointsOf(charge);
    } else if (spell) {
      if (spell.copies <= 0) continue;
      spell.copies -= countOf(charge);
      // Points that are set aside count as spent only once their copy is forgotten.
      if (use === "forget") returnable += spell.price * countOf(charge);
    }
    settled.set(id, returnable < 0 ? { ...charge, points: pointsOf(charge) - returnable, count: undefined } : charge);
    returnable = Math.max(0, returnable);
  }
  return settled;
}

/** Stores today's charges as far as they count, since merging them loses their order. */
export function settleCharges(draft: Draft): void {
  const settled = settledCharges(draft);
  for (const [id] of chargesToday(draft)) if (!settled.has(id)) draft.entries.delete(id);
  for (const [id, charge] of settled) draft.entries.set(id, charge);
}
