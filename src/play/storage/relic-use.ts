// The stored form of what one relic did, in a cast or outside one. It is a part of a receipt.
import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { ABSORBABLE, RelicTraits } from "../../engine/relics.js";
import { RecordedOutcome, RolledDice } from "./draws.js";

export const RelicUse = v.object({
  /** The entries that it leaves have this in their ids, as they would a draw's. */
  id: v.string(),
  /** The id in the relic's state. */
  relic: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  ...v.pick(RelicTraits, ["safeDice", "unmatchedFace", "riskChange"]).entries,
  tookCorruption: v.optional(v.picklist(ABSORBABLE)),
  /** The spell points that it paid or, if negative, that were put into it. */
  points: v.optional(integer()),
  /** The spell points that were rolled for it to give back, and those that it really gave. */
  restores: v.optional(integer(0)),
  restored: v.optional(integer(0)),
  usedCharge: v.optional(v.boolean()),
  /** Only the bearer's owners may know. */
  chargesLeft: v.optional(integer(0)),
  dice: RolledDice,
  outcomes: v.array(RecordedOutcome),
});
export type RelicUse = v.InferOutput<typeof RelicUse>;
