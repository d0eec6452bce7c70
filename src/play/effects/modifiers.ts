// The modifiers that bear on a roll, whether the game system makes it or the module does.
import { sum } from "../../engine/dice.js";
import type { DamageType, Modifier, RollKind } from "../../engine/effects.js";
import { modifierFit } from "../../engine/ongoing.js";
import { mayAllSee, type Audience } from "../../foundry/audience.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { ongoingOfKind, scenesOf, type Borne } from "./ongoing.js";

export interface RollRequest {
  roll: RollKind;
  /** The types of damage that a save is against, if they are known. */
  against?: readonly DamageType[];
  /** Who will see the roll. */
  audience: Audience;
}

export interface RollModifiers {
  /** The sum of those that are counted. */
  total: number;
  counted: Borne<Modifier>[];
  /** These depend on the scene, and are for the table to count. */
  uncounted: Borne<Modifier>[];
  /** The roll's audience may not know of these, so they stay out of it and are named to the referee alone. */
  secret: Borne<Modifier>[];
}

/** `ledger` is the whole ledger, and not only what this user may know. */
export function modifiersTo(ledger: Ledger, { roll, against, audience }: RollRequest): RollModifiers {
  const situation = { scenes: scenesOf(ledger.actor), against };
  const fitOf = ({ effect }: Borne<Modifier>) => modifierFit(effect, roll, situation);
  const bearingOn = (part: Ledger) => ongoingOfKind(part, "modifier").filter((borne) => fitOf(borne) !== "no");

  const all = bearingOn(ledger);
  const entries = new Map([...ledger.entries].filter(([, it]) => it.kind === "charge" || mayAllSee(audience, it)));
  const known = entries.size === ledger.entries.size ? all : bearingOn({ ...ledger, entries });
  const counted = known.filter((borne) => fitOf(borne) === "holds");
  return {
    total: sum(counted.map(({ effect }) => effect.amount)),
    counted,
    uncounted: known.filter((borne) => !counted.includes(borne)),
    secret: all.filter((borne) => !known.some((other) => isSame(borne, other))),
  };
}

/** A secret and a known entry of one condition give the same effects. */
const isSame = (a: Borne, b: Borne) => a.entry.key === b.entry.key && a.index === b.index;
