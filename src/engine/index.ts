// The package export `chaos-magic/engine`. It takes and returns plain values.
export type { Dice, Term } from "./dice.js";
export type { Draw, Marks, Rolled } from "./draws.js";
export type { Outcome, Step, TableKey } from "./effects.js";
export { invoke, type Corruption, type Invocation, type InvocationResult } from "./invocation.js";
export { mishapOdds, type MishapOdds } from "./mishap-odds.js";
export { invocationOdds, type ByCorruption, type Odds } from "./odds.js";
export {
  MAX_PASTE_LENGTH,
  MAX_PASTE_ROWS,
  parseTable,
  type FirstLine,
  type PasteCause,
  type PastedRow,
  type PastedTable,
  type PasteProblem,
} from "./paste/index.js";
export type { RuleChanges, Rules, Sacrifice, SacrificeRule } from "./rules.js";
export { castWithPoints, controlRisk, poolSize, type PointsCast, type PointsResult } from "./spell-points.js";
