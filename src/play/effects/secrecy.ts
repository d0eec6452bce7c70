// Which of an actor's ongoing effects an audience may know of.
import type { OfKind, Ongoing } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { knownToBoth, mayAllSee, type Audience } from "../../foundry/audience.js";
import type { Cited } from "../storage/citations.js";
import { castOf } from "../storage/ids.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { ongoingOfKind, type Borne } from "./ongoing.js";

/** The effects of one kind that pass a test, apart by whether all of an audience may know of them. */
export function splitBySecrecy<Kind extends Ongoing["kind"]>(
  ledger: Ledger,
  kind: Kind,
  audience: Audience,
  applies: (effect: OfKind<Ongoing, Kind>) => boolean,
): Record<"known" | "secret", Borne<OfKind<Ongoing, Kind>>[]> {
  const applying = (part: Ledger) => ongoingOfKind(part, kind).filter(({ effect }) => applies(effect));
  const all = applying(ledger);
  if (all.length === 0) return { known: [], secret: [] };
  const entries = new Map([...ledger.entries].filter(([, it]) => it.kind === "charge" || mayAllSee(audience, it)));
  const known = entries.size === ledger.entries.size ? all : applying({ ...ledger, entries });
  return { known, secret: all.filter((borne) => !known.some((other) => isSame(borne, other))) };
}

/** A secret and a known entry of one condition give the same effects, unless one was edited. */
const isSame = (a: Borne, b: Borne) =>
  a.entry.kind === b.entry.kind && a.entry.key === b.entry.key && a.index === b.index && isSameData(a.effect, b.effect);

/** Who may know now of an effect that was cited earlier. Its entry may since have been hidden, edited or ended. */
export function presentAudience(ledger: Ledger, { id, entry, effect }: Cited): Audience {
  const alike = entriesOf(ledger, entry.kind).filter(([, { key }]) => key === entry.key);
  // An edit gives an entry another id, under the same cast.
  const [, present] =
    alike.find(([other]) => other === id) ?? alike.find(([other]) => castOf(other) === castOf(id)) ?? [];
  const own: Audience = present ?? { ...entry, hidden: entry.hidden ?? ledger.receipts.get(castOf(id))?.hidden };
  return effect.stage === "deepened" ? alike.reduce((known, [, draw]) => knownToBoth(known, draw), own) : own;
}
