import { FACES, rollTerms, sum, type Dice, type Term } from "./dice.js";
import type { Draw } from "./draws.js";
import { MAX_CHAOS_DICE, MAX_SPELL_LEVEL, requireInteger, requireOneOf } from "./limits.js";
import { rollOnTable, type TableContext } from "./resolve.js";
import { completeRules, failureDamageOf, failureDiceOf, invocationTarget, RULE_RANGES, SACRIFICES } from "./rules.js";
import type { Rules, Sacrifice, WithRules } from "./rules.js";

export const BASE_DICE = 2;

export const CORRUPTIONS = ["none", "minor", "major"] as const;
export type Corruption = (typeof CORRUPTIONS)[number];

export interface Invocation extends TableContext, WithRules {
  spellLevel: number;
  /** The level of the caster's highest spell slot. */
  bonus: number;
  chaosDice: number;
  sacrifice?: Sacrifice;
  /** More dice that add to the total and, like a sacrifice's, match nothing. */
  safeDice?: readonly Term[];
  /** Faces that match nothing. They still add to the total. */
  unmatchedFaces?: readonly number[];
  /** The corruptions that something takes in the caster's place. */
  absorbs?: readonly Corruption[];
}

export interface InvocationResult {
  /** `safe` is present if there were safe dice, with the faces of each term. */
  faces: { base: number[]; chaos: number[]; sacrifice: number[]; safe?: number[][] };
  total: number;
  /** The lowest total that would succeed. */
  target: number;
  success: boolean;
  /** The damage for failing, without any from corruption. */
  damage: number;
  /** What the caster suffers. */
  corruption: Corruption;
  /** Present if the dice showed a corruption that `absorbs` has. */
  absorbed?: Exclude<Corruption, "none">;
  draws: Draw[];
}

export function sacrificeDice(sacrifice: Sacrifice | undefined, { sacrifices }: Rules): Term {
  const { count, faces } = sacrifice ? sacrifices[sacrifice] : { count: 0, faces: FACES };
  return { count, faces };
}

/** The corruption that follows when the commonest face came up this many times. */
export const corruptionFor = (mostAlike: number): Corruption =>
  mostAlike >= 3 ? "major" : mostAlike === 2 ? "minor" : "none";

/** How many of the faces match this one, itself included. */
export const countAlike = (faces: readonly number[], face: number, unmatchedFaces: readonly number[] = []): number =>
  unmatchedFaces.includes(face) ? 1 : faces.filter((other) => other === face).length;

/** Returns the rules that an invocation is made under. Throws a `RangeError` if it, or they, are not valid. */
export function checkedRules(invocation: Invocation): Rules {
  const { spellLevel, bonus, chaosDice, sacrifice, safeDice, unmatchedFaces, absorbs } = invocation;
  const rules = completeRules(invocation.rules);
  requireInteger("spellLevel", spellLevel, 1, MAX_SPELL_LEVEL);
  requireInteger("bonus", bonus, 0, MAX_SPELL_LEVEL);
  requireInteger("chaosDice", chaosDice, 0, MAX_CHAOS_DICE);
  if (sacrifice !== undefined) {
    requireOneOf("sacrifice", sacrifice, SACRIFICES);
    if (!rules.sacrifices[sacrifice].allowed) throw new RangeError(`The rules do not allow the sacrifice ${sacrifice}`);
  }
  if (safeDice ?? unmatchedFaces ?? absorbs) requireRelicTraits(invocation);
  return rules;
}

function requireRelicTraits({ safeDice = [], unmatchedFaces = [], absorbs = [] }: Invocation): void {
  let safeCount = 0;
  for (const { count, faces } of safeDice) {
    requireInteger("The count of safeDice", count, 1);
    requireInteger("The count of all safeDice", (safeCount += count), 1, MAX_CHAOS_DICE);
    requireInteger("The faces of safeDice", faces, ...RULE_RANGES.faces);
  }
  for (const face of unmatchedFaces) requireInteger("Each of unmatchedFaces", face, 1, FACES);
  for (const corruption of absorbs) requireOneOf("Each of absorbs", corruption, CORRUPTIONS);
}

export async function invoke(invocation: Invocation, dice: Dice): Promise<InvocationResult> {
  const rules = checkedRules(invocation);
  const { spellLevel, bonus, chaosDice, safeDice = [], unmatchedFaces, absorbs = [], marks, tables } = invocation;
  const [base = [], chaos = [], sacrifice = [], ...safe] = await rollTerms(dice, [
    { count: BASE_DICE, faces: FACES },
    { count: chaosDice, faces: FACES },
    sacrificeDice(invocation.sacrifice, rules),
    ...safeDice.map(({ count, faces }) => ({ count, faces })),
  ]);

  const matchable = [...base, ...chaos];
  const total = sum([...matchable, ...sacrifice, ...safe.flat()]) + bonus;
  const target = invocationTarget(spellLevel, rules);
  const success = total >= target;
  const rolled = corruptionFor(Math.max(...matchable.map((face) => countAlike(matchable, face, unmatchedFaces))));
  const absorbed = rolled !== "none" && absorbs.includes(rolled) && rolled;
  const corruption = absorbed ? "none" : rolled;
  const context = { spellLevel, failureDice: failureDiceOf(spellLevel, rules), marks, tables, dice };

  return {
    faces: { base, chaos, sacrifice, ...(safe.length > 0 && { safe }) },
    total,
    target,
    success,
    damage: success ? 0 : failureDamageOf(spellLevel, rules),
    corruption,
    ...(absorbed && { absorbed }),
    draws: corruption === "none" ? [] : await rollOnTable(`${corruption}-corruption`, context),
  };
}
