// The modifiers that bear on a roll, whether the game system makes it or the module does.
import { sum } from "../../engine/dice.js";
import type { DamageType, Modifier, RollKind } from "../../engine/effects.js";
import { modifierFit } from "../../engine/ongoing.js";
import { mayAllSee, type Audience } from "../../foundry/audience.js";
import type { Entry } from "../storage/entries.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { ongoingOfKind, scenesOf, type Borne } from "./ongoing.js";

export interface RollRequest {
  /** If it is "unknown", every modifier to an attack, a save or a check is for the table to count. */
  roll: RollKind | "unknown";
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
  const fitOf = ({ effect }: Borne<Modifier>) => {
    if (roll !== "unknown") return modifierFit(effect, roll, situation);
    return effect.rolls.every((kind) => kind === "reaction") ? "no" : "depends";
  };
  const bearingOn = (part: Ledger) => ongoingOfKind(part, "modifier").filter((borne) => fitOf(borne) !== "no");
  const mayBeKnown = ([, entry]: [string, Entry]) => entry.kind === "charge" || mayAllSee(audience, entry);

  const all = bearingOn(ledger);
  const entries = all.length > 0 ? new Map([...ledger.entries].filter(mayBeKnown)) : ledger.entries;
  const known = entries.size === ledger.entries.size ? all : bearingOn({ ...ledger, entries });
  const counted = known.filter((borne) => fitOf(borne) === "holds");
  return {
    total: totalOf(counted),
    counted,
    uncounted: known.filter((borne) => !counted.includes(borne)),
    secret: all.filter((borne) => !known.some((other) => isSame(borne, other))),
  };
}

export const totalOf = (modifiers: readonly { effect: Modifier }[]): number =>
  sum(modifiers.map(({ effect }) => effect.amount));

/** A secret and a known entry of one condition give the same effects. */
const isSame = (a: Borne, b: Borne) => a.entry.key === b.entry.key && a.index === b.index;
