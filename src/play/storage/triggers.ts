// The stored form of a trigger that bore on a cast.
import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { CitedTrigger } from "./citations.js";
import { RecordedOutcome, RolledDice } from "./draws.js";

export const RecordedTrigger = v.object({
  /** The entries that it leaves have this in their ids, as they would a draw's. */
  id: v.string(),
  /** A trigger that was left out is not rolled. */
  source: CitedTrigger,
  /** The d6, if the trigger has a chance. */
  face: v.optional(integer(1)),
  struck: v.boolean(),
  dice: RolledDice,
  outcomes: v.array(RecordedOutcome),
});
export type RecordedTrigger = v.InferOutput<typeof RecordedTrigger>;

export const spoilsSpell = ({ struck, source }: RecordedTrigger): boolean => struck && source.effect.spoils === true;
