// Which of an actor's ongoing effects an audience may know of.
import type { OfKind, Ongoing } from "../../engine/effects.js";
import { mayAllSee, type Audience } from "../../foundry/audience.js";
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

/** A secret and a known entry of one condition give the same effects. */
const isSame = (a: Borne, b: Borne) => a.entry.key === b.entry.key && a.index === b.index;
