// What a relic does. Each trait is optional, and a relic may have several.
import * as v from "valibot";
import { FACES } from "./dice.js";
import { Amount, integer } from "./effects.js";
import { RULE_RANGES } from "./rules.js";
import { EffectsOffTable } from "./spell-effects.js";

export const MAX_RELIC_NUMBER = 99;

export const RelicTraits = v.object({
  /** Dice that are added to an invocation, and match nothing. */
  safeDice: v.optional(v.object({ count: integer(...RULE_RANGES.count), faces: integer(...RULE_RANGES.faces) })),
  /** A face that matches nothing in an invocation. */
  unmatchedFace: v.optional(integer(1, FACES)),
  /** The corruptions that it takes in its bearer's place. */
  absorbs: v.optional(v.array(v.picklist(["minor", "major"]))),
  /** Percentage points that are added to the risk of a cast on spell points. */
  riskChange: v.optional(integer(-100, 100)),
  /** The most spell points that it can keep from day to day. They pay for a cast before the pool does. */
  stores: v.optional(integer(1, MAX_RELIC_NUMBER)),
  /** The spell points that it gives back when its bearer uses it, outside a cast. */
  restores: v.optional(Amount),
  /** How many uses it has in all. By default, there is no limit. */
  charges: v.optional(integer(1, MAX_RELIC_NUMBER)),
  /** What each use does to its bearer. L is the level of the spell, or 1 outside a cast. */
  onUse: EffectsOffTable,
});
export type RelicTraits = v.InferOutput<typeof RelicTraits>;
