// When an ongoing effect holds, and what it then does.
import { sum } from "./dice.js";
import type { DamageType, Modifier, RollKind, Weakness } from "./effects.js";

/** What is known of the situation in which a roll is made, or damage is taken. */
export interface Situation {
  /** The scenes that are switched on for the actor. */
  scenes: readonly string[];
  /** The types of the damage, or of the damage that a save is against. Undefined if that is not known. */
  against?: readonly DamageType[];
}

/** "depends" is for the table to decide. */
export type Fit = "holds" | "depends" | "no";

const allOf = (...fits: Fit[]): Fit => (["no", "depends"] as const).find((fit) => fits.includes(fit)) ?? "holds";

function fitIn({ against, when }: Modifier | Weakness, situation: Situation): Fit {
  const types = situation.against;
  const byType = !against || types?.includes(against) ? "holds" : types ? "no" : "depends";
  return allOf(byType, !when || situation.scenes.includes(when) ? "holds" : "depends");
}

const RANGES: readonly RollKind[] = ["melee", "missile"];

/** A roll of the kind "attack" is one whose range is not known. */
function fitTo({ rolls }: Modifier, roll: RollKind): Fit {
  if (rolls.includes(roll) || (RANGES.includes(roll) && rolls.includes("attack"))) return "holds";
  const ranges = roll === "attack" ? RANGES.filter((range) => rolls.includes(range)) : [];
  if (ranges.length === 0) return "no";
  return ranges.length === RANGES.length ? "holds" : "depends";
}

export const modifierFit = (modifier: Modifier, roll: RollKind, situation: Situation): Fit =>
  allOf(fitTo(modifier, roll), fitIn(modifier, situation));

export const weaknessHolds = (weakness: Weakness, situation: Situation): boolean =>
  fitIn(weakness, situation) === "holds";

/** Only the largest factor counts, and no weakness makes damage out of none. */
export function weakenedDamage(amount: number, weaknesses: readonly Weakness[]): number {
  const factor = Math.max(1, ...weaknesses.map(({ times = 1 }) => times));
  return amount > 0 ? amount * factor + sum(weaknesses.map(({ plus = 0 }) => plus)) : 0;
}
