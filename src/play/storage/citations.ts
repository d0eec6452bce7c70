// The stored form of an ongoing effect that bore on a roll, on damage or on a cast. It is a copy, so that what a card
// says stays true after the condition has ended.
import * as v from "valibot";
import { Modifier, Ongoing, Weakness, type Trigger } from "../../engine/effects.js";
import { CHAT_MODES } from "../../foundry/compat.js";

export const audienceFields = {
  mode: v.picklist(CHAT_MODES),
  user: v.string(),
  also: v.optional(v.array(v.string())),
  hidden: v.optional(v.boolean()),
};

/**
 * Why an effect did not count. "byHand" holds, but the module could not put it in. "depends" is for the table to judge.
 * "secret" stayed out, because the audience may not know of it.
 */
export const REASONS_LEFT_OUT = ["byHand", "depends", "secret"] as const;

const Citation = v.object({
  /** The id of the condition or mark, and as much of it as gives its name and who may know of it. */
  id: v.string(),
  entry: v.object({
    kind: v.picklist(["condition", "mark"]),
    key: v.string(),
    note: v.optional(v.string()),
    text: v.optional(v.string()),
    ...audienceFields,
  }),
  leftOut: v.optional(v.picklist(REASONS_LEFT_OUT)),
});
export type Citation = v.InferOutput<typeof Citation>;

export interface Cited<Effect extends Ongoing = Ongoing> extends Citation {
  effect: Effect;
}

export const CitedModifier = v.object({ ...Citation.entries, effect: Modifier });
export const CitedWeakness = v.object({ ...Citation.entries, effect: Weakness });
export const CitedTrigger = v.object({
  ...Citation.entries,
  effect: v.custom<Trigger>((effect) => v.is(Ongoing, effect) && (effect as Ongoing).kind === "trigger"),
});

export function cite<Effect extends Ongoing>(
  { id, entry, effect }: Cited<Effect>,
  leftOut?: Citation["leftOut"],
): Cited<Effect> {
  return { id, entry: v.parse(Citation.entries.entry, entry), effect, leftOut };
}
