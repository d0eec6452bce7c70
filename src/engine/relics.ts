// What a relic does. Each trait is optional, and a relic may have several.
import * as v from "valibot";
import { FACES, sum, type Dice } from "./dice.js";
import type { Rolled } from "./draws.js";
import { Amount, integer } from "./effects.js";
import type { Corruption, Invocation } from "./invocation.js";
import { MAX_CHAOS_DICE } from "./limits.js";
import { effectRoller } from "./resolve.js";
import { RULE_RANGES } from "./rules.js";
import { EffectsOffTable } from "./spell-effects.js";

export const MAX_RELIC_NUMBER = 99;
export const ABSORBABLE = ["minor", "major"] as const satisfies Corruption[];

export const RelicTraits = v.object({
  /** Dice that are added to an invocation, and match nothing. */
  safeDice: v.optional(v.object({ count: integer(...RULE_RANGES.count), faces: integer(...RULE_RANGES.faces) })),
  /** A face that matches nothing in an invocation. */
  unmatchedFace: v.optional(integer(1, FACES)),
  /** The corruptions that it takes in its bearer's place. */
  absorbs: v.optional(v.array(v.picklist(ABSORBABLE))),
  /** Percentage points that are added to the risk of a cast on spell points. */
  riskChange: v.optional(integer(-100, 100)),
  /** The most spell points that it can keep from day to day. They pay what the pool cannot. */
  stores: v.optional(integer(1, MAX_RELIC_NUMBER)),
  /** The spell points that it gives back when its bearer uses it, outside a cast. */
  restores: v.optional(Amount),
  /** How many uses it has in all. By default, there is no limit. */
  charges: v.optional(integer(1, MAX_RELIC_NUMBER)),
  /** What each use does to its bearer. L is the level of the spell, or 1 outside a cast. */
  onUse: EffectsOffTable,
});
export type RelicTraits = v.InferOutput<typeof RelicTraits>;

/** Whether a relic is one to switch into use. */
export const worksInCasts = ({ safeDice, unmatchedFace, absorbs = [], riskChange, stores }: RelicTraits): boolean =>
  [safeDice, unmatchedFace, absorbs.length, riskChange, stores].some(Boolean);

/** Whether a relic does anything outside a cast. */
export const isUsedByHand = (traits: RelicTraits): boolean =>
  traits.restores !== undefined || (!worksInCasts(traits) && Boolean(traits.onUse?.length ?? traits.charges));

/** With no more relics than this adding dice, they stay within the engine's limit. */
const MOST_WITH_DICE = MAX_CHAOS_DICE / RULE_RANGES.count[1];

/** What each relic adds to an invocation's roll. A face that an earlier relic has is left out. */
export function rollChangesOf(relics: readonly RelicTraits[]): Pick<RelicTraits, "safeDice" | "unmatchedFace">[] {
  const faces = relics.map(({ unmatchedFace }) => unmatchedFace);
  let withDice = 0;
  return relics.map(({ safeDice, unmatchedFace }, index) => ({
    ...(safeDice && withDice++ < MOST_WITH_DICE && { safeDice }),
    ...(unmatchedFace && faces.indexOf(unmatchedFace) === index && { unmatchedFace }),
  }));
}

/** The fields that these relics add to an `Invocation`. */
export function invocationTermsOf(relics: readonly RelicTraits[]) {
  const changes = rollChangesOf(relics);
  return {
    safeDice: changes.flatMap(({ safeDice }) => safeDice ?? []),
    unmatchedFaces: changes.flatMap(({ unmatchedFace }) => unmatchedFace ?? []),
    absorbs: relics.flatMap(({ absorbs = [] }) => absorbs),
  } satisfies Partial<Invocation>;
}

export const riskChangeOf = (relics: readonly RelicTraits[]): number =>
  Math.max(-100, Math.min(100, sum(relics.map(({ riskChange = 0 }) => riskChange))));

/** Leaves out each relic without which the risk would be the same, so that it is not used for nothing. */
export function relicsChangingRisk(
  relics: readonly RelicTraits[],
  riskWith: (change: number) => number,
): RelicTraits[] {
  const risk = riskWith(riskChangeOf(relics));
  const changing = relics.filter(({ riskChange }) => riskChange);
  const fewer = changing
    .map((spare) => changing.filter((other) => other !== spare))
    .findLast((others) => riskWith(riskChangeOf(others)) === risk);
  return fewer ? relicsChangingRisk(fewer, riskWith) : changing;
}

/** Rolls the points that a relic gives back. */
export async function rollRestored(amount: Amount, dice: Dice): Promise<{ points: number; dice: Rolled[] }> {
  const rolled = await effectRoller({ spellLevel: 1, dice })([{ kind: "figure", name: "points", amount }]);
  return {
    points: sum(rolled.outcomes.map((outcome) => (outcome.kind === "figure" ? outcome.amount : 0))),
    dice: rolled.dice.map((term) => ({ ...term, purpose: "points" })),
  };
}
