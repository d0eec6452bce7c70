// The modifiers that bear on a roll, whether the game system makes it or the module does.
import { sum } from "../../engine/dice.js";
import type { DamageType, Modifier, RollKind } from "../../engine/effects.js";
import { modifierFit } from "../../engine/ongoing.js";
import type { Audience } from "../../foundry/audience.js";
import { cite, type Cited } from "../storage/citations.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { scenesOf, type Borne } from "./ongoing.js";
import { splitBySecrecy } from "./secrecy.js";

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
  const fitOf = (effect: Modifier) => {
    if (roll !== "unknown") return modifierFit(effect, roll, situation);
    return effect.rolls.every((kind) => kind === "reaction") ? "no" : "depends";
  };
  const { known, secret } = splitBySecrecy(ledger, "modifier", audience, (effect) => fitOf(effect) !== "no");
  const counted = known.filter(({ effect }) => fitOf(effect) === "holds");
  return { total: totalOf(counted), counted, uncounted: known.filter((borne) => !counted.includes(borne)), secret };
}

/** The modifiers in their stored form. With "byHand", those that hold could not be put into the roll. */
export const citeModifiers = ({ counted, uncounted, secret }: RollModifiers, holding?: "byHand"): Cited<Modifier>[] => [
  ...counted.map((borne) => cite(borne, holding)),
  ...uncounted.map((borne) => cite(borne, "depends")),
  ...secret.map((borne) => cite(borne, "secret")),
];

export const totalOf = (modifiers: readonly { effect: Modifier }[]): number =>
  sum(modifiers.map(({ effect }) => effect.amount));
