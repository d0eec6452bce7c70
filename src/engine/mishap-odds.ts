// Exact odds for a cast on spell points, by the row of the built-in Control Failure table.
import { countTotals, FACES } from "./dice.js";
import type { Row, TableKey } from "./effects.js";
import { completeRules, failureDiceOf } from "./rules.js";
import { controlRisk, type RiskContext } from "./spell-points.js";
import { controlFailure } from "./tables/control-failure.js";
import { rangeOf } from "./tables/index.js";

export type Mishap = "shift" | "minor" | "major" | "extreme";

/** Chances from 0 to 1, which add up to 1. "none" is a cast that keeps control. */
export type MishapOdds = Record<"none" | Mishap, number>;

const MISHAP_OF_TABLE: Partial<Record<TableKey, Mishap>> = {
  "minor-chaos": "minor",
  "major-chaos": "major",
  "extreme-chaos": "extreme",
};

export function mishapOdds(cast: RiskContext & { casterLevel: number; spellLevel: number }): MishapOdds {
  const risk = controlRisk(cast.casterLevel, cast.spellLevel, cast);
  const dice = failureDiceOf(cast.spellLevel, completeRules(cast.rules));
  const waysByTotal = countTotals([{ count: dice, faces: FACES }], dice * FACES);
  const ways = { shift: 0, minor: 0, major: 0, extreme: 0 };
  for (const [index, row] of controlFailure.rows.entries()) {
    const [from, to] = rangeOf(controlFailure.rows, index);
    for (let total = from; total <= to; total++) ways[mishapOf(row)] += waysByTotal[total] ?? 0;
  }
  const chance = (mishap: Mishap) => (risk * ways[mishap]) / (100 * FACES ** dice);
  return {
    none: (100 - risk) / 100,
    shift: chance("shift"),
    minor: chance("minor"),
    major: chance("major"),
    extreme: chance("extreme"),
  };
}

const mishapOf = ({ effects: [effect] }: Row): Mishap =>
  (effect?.kind === "draw" && MISHAP_OF_TABLE[effect.table]) || "shift";
