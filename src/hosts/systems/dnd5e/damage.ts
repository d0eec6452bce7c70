// Resistance, immunity, vulnerability, damage modification and thresholds, by dnd5e's own calculation.
import { sum } from "../../../engine/dice.js";
import type { DamageType } from "../../../engine/effects.js";
import { readCount } from "../../shared/free-text.js";
import { actor5e } from "./documents.js";

/** Magical damage gets past a resistance to ordinary weapons. */
const MAGICAL = "mgc";

/** Damage of no type is taken in full, as is a plain number in dnd5e's own `applyDamage`. */
export function damageTaken(actor: Actor.Implementation, amount: number, type: DamageType | undefined): number {
  if (!type) return amount;
  const parts = actor5e(actor).calculateDamage([{ value: amount, type, properties: new Set([MAGICAL]) }]);
  // Another module may prevent the damage.
  return parts ? readCount(sum(parts.map(({ value }) => value))) : 0;
}
