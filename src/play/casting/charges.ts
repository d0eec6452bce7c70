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
  /** The points that an item's dearest prepared copy holds. That copy is the next to be released or forgotten. */
  priceOf: (item: string) => number;
  /** How often one item was cast, prepared or forgotten. */
  times: (use: Charge["use"], item: string) => number;
  /** How often a spell was cast: under its name, from any item, or from the items that hold it now. */
  castsOf(spell: string, items: readonly (string | null)[]): number;
}

const chargesToday = (ledger: Ledger) => entriesOf(ledger, "charge").filter(([, { day }]) => day === ledger.day);

const pointsOf = (charge: Charge) => charge.points * countOf(charge);

export function today(ledger: Ledger): Today {
  const { settled, prices, returnable } = settledCharges(ledger);
  const charges = [...settled.values()];
  const count = (test: (charge: Charge) => boolean) => sum(charges.filter(test).map(countOf));
  const times: Today["times"] = (use, item) => count((charge) => charge.use === use && charge.item === item);
  const setAside = sum([...prices.values()].flat());
  return {
    spent: returnable + setAside,
    setAside,
    priceOf: (item) => Math.max(0, ...(prices.get(item) ?? [])),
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
function settledCharges(ledger: Ledger) {
  const inOrder = chargesToday(ledger).sort(([, a], [, b]) => (a.at ?? 0) - (b.at ?? 0) || b.points - a.points);
  const settled = new Map<string, Charge>();
  /** What each copy that is still prepared holds, by its item. The rules may have changed from one copy to the next. */
  const prices = new Map<string, number[]>();
  let returnable = 0;
  for (const [id, charge] of inOrder) {
    const { use, item = "" } = charge;
    const copies = prices.get(item);
    if (use === "prepare") {
      prices.set(item, [...(copies ?? []), ...Array<number>(countOf(charge)).fill(charge.points)]);
    } else if (use === "cast" || use === "adjust") {
      returnable += pointsOf(charge);
    } else if (copies) {
      if (copies.length === 0) continue;
      const lost = takeCopies(copies, charge);
      // Points that are set aside count as spent only once their copy is forgotten.
      if (use === "forget") returnable += sum(lost);
    }
    settled.set(id, returnable < 0 ? { ...charge, points: pointsOf(charge) - returnable, count: undefined } : charge);
    returnable = Math.max(0, returnable);
  }
  return { settled, prices, returnable };
}

/** Takes the copies that a charge loses out of a list of prices. A charge names its price, as merging loses its order. */
function takeCopies(copies: number[], charge: Charge): number[] {
  const price = charge.price ?? -charge.points;
  return Array.from({ length: countOf(charge) }, () => copies.splice(copies.lastIndexOf(price), 1)).flat();
}

/** Stores today's charges as far as they count, since merging them loses their order. */
export function settleCharges(draft: Draft): void {
  const { settled } = settledCharges(draft);
  for (const [id] of chargesToday(draft)) if (!settled.has(id)) draft.entries.delete(id);
  for (const [id, charge] of settled) draft.entries.set(id, charge);
}
