import { rollTerm, sum, type Dice } from "./dice.js";
import type { Draw } from "./draws.js";
import type { Outcome } from "./effects.js";
import { MAX_SPELL_LEVEL, requireInteger } from "./limits.js";
import { rollOnTable, type TableContext } from "./resolve.js";
import { completeRules, failureDiceOf, spellCost, type WithRules } from "./rules.js";

export interface RiskContext extends WithRules {
  /** Percentage points that are added to the risk, as by a relic. The risk stays between its floor and 100. */
  riskChange?: number;
}

export interface PointsCast extends TableContext, RiskContext {
  casterLevel: number;
  spellLevel: number;
  /** The points that the caster has left. */
  points: number;
  /** Casts even if the level or the points are too low. */
  force?: boolean;
}

export interface PointsResult {
  cost: number;
  /** The chance of losing control, per cent. */
  risk: number;
  /** The d100; absent where there was no risk. */
  controlRoll?: number;
  lostControl: boolean;
  effectiveLevel: number;
  draws: Draw[];
}

/** The pool that a day's slots give; `slots[0]` is the number of 1st-level slots. */
export function poolSize(slots: readonly number[], options: WithRules = {}): number {
  const rules = completeRules(options.rules);
  requireInteger("The number of slot levels", slots.length, 0, MAX_SPELL_LEVEL);
  for (const count of slots) requireInteger("A number of slots", count, 0);
  return sum(slots.map((count, index) => count * spellCost(index + 1, rules)));
}

/** The caster level from which a spell can be cast with points. */
export function minimumLevel(spellLevel: number): number {
  requireInteger("spellLevel", spellLevel, 1, MAX_SPELL_LEVEL);
  return 2 * spellLevel - 1;
}

/** The chance of losing control, per cent. */
export function controlRisk(
  casterLevel: number,
  spellLevel: number,
  { rules, riskChange = 0 }: RiskContext = {},
): number {
  requireInteger("casterLevel", casterLevel, 1);
  requireInteger("riskChange", riskChange, -100, 100);
  const { riskStart, riskStep, riskFloor } = completeRules(rules);
  const levelsToSpare = Math.max(0, casterLevel - minimumLevel(spellLevel));
  const risk = Math.max(riskFloor, riskStart - riskStep * levelsToSpare);
  return Math.min(100, Math.max(riskFloor, risk + riskChange));
}

/** The level at which the spell works, after any shifts. */
export function shiftedLevel(casterLevel: number, outcomes: readonly Outcome[]): number {
  return Math.max(1, casterLevel + sum(outcomes.map((outcome) => (outcome.kind === "shift" ? outcome.levels : 0))));
}

/** Why a spell cannot be cast with points, or undefined if it can. Level is tested first. */
export function pointsRefusal({ casterLevel, spellLevel, points, rules }: PointsCast): "level" | "points" | undefined {
  requireInteger("casterLevel", casterLevel, 1);
  requireInteger("points", points, 0);
  if (casterLevel < minimumLevel(spellLevel)) return "level";
  return points < spellCost(spellLevel, completeRules(rules)) ? "points" : undefined;
}

export function castWithPoints(cast: PointsCast & { force: true }, dice: Dice): Promise<PointsResult>;
export function castWithPoints(cast: PointsCast, dice: Dice): Promise<{ refused: "level" | "points" } | PointsResult>;
export async function castWithPoints(
  cast: PointsCast,
  dice: Dice,
): Promise<{ refused: "level" | "points" } | PointsResult> {
  const { casterLevel, spellLevel, points, force = false, marks, tables } = cast;
  const rules = completeRules(cast.rules);
  const risk = controlRisk(casterLevel, spellLevel, cast);
  const refused = pointsRefusal(cast);
  if (refused && !force) return { refused };

  const [controlRoll] = await rollTerm(dice, { count: risk > 0 ? 1 : 0, faces: 100 });
  const lostControl = controlRoll !== undefined && controlRoll <= risk;
  const context = { spellLevel, failureDice: failureDiceOf(spellLevel, rules), marks, tables, dice };
  const draws = lostControl ? await rollOnTable("control-failure", context) : [];

  return {
    cost: Math.min(spellCost(spellLevel, rules), points),
    risk,
    ...(controlRoll !== undefined && { controlRoll }),
    lostControl,
    effectiveLevel: shiftedLevel(
      casterLevel,
      draws.flatMap(({ outcomes }) => outcomes),
    ),
    draws,
  };
}
