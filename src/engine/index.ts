// The public face: `chaos-magic/engine`. Plain values in, plain values out.
export type { Dice, Term } from "./dice.js";
export type { Draw, Marks, Outcome, Rolled, Step, TableKey } from "./effects.js";
export { invoke, type Corruption, type Invocation, type InvocationResult, type Sacrifice } from "./invocation.js";
export { invocationOdds, type ByCorruption, type Odds } from "./odds.js";
export {
  MAX_PASTE_LENGTH,
  MAX_PASTE_ROWS,
  parseTable,
  type PasteCause,
  type PastedRow,
  type PastedTable,
  type PasteProblem,
} from "./paste/index.js";
export { castWithPoints, controlRisk, poolSize, type PointsCast, type PointsResult } from "./spell-points.js";
