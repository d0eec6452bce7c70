// The stored form of a draw. Each outcome records what it changed.
import * as v from "valibot";
import { PURPOSES, type Draw } from "../../engine/draws.js";
import { integer, outcomeFields, schemasByKind, STEPS, TABLE_FAULTS, TABLE_KEYS } from "../../engine/effects.js";
import { CitedWeakness } from "./citations.js";

/** What an amount of damage came to for one actor. */
export const Dealt = v.object({
  /** The damage after the actor's resistances and weaknesses, if that is another amount. */
  dealt: v.optional(integer(0)),
  weaknesses: v.optional(v.array(CitedWeakness)),
});
export type Dealt = v.InferOutput<typeof Dealt>;

/** What damage really did. */
export const woundFields = {
  ...Dealt.entries,
  took: v.optional(integer(0)),
  /** The temporary hit points that it took. */
  absorbed: v.optional(integer(1)),
  /** It took the actor's last hit point. */
  downed: v.optional(v.boolean()),
};

export const RecordedOutcome = v.variant(
  "kind",
  schemasByKind(outcomeFields(integer(0)), {
    ...woundFields,
    skipped: v.optional(v.boolean()),
    /** The sheet has no number to change, so the players must apply the outcome themselves. */
    byHand: v.optional(v.boolean()),
  }),
);
export type RecordedOutcome = v.InferOutput<typeof RecordedOutcome>;

export const RolledDice = v.array(
  v.object({ faces: integer(1), results: v.array(v.number()), purpose: v.optional(v.picklist(PURPOSES)) }),
);

export const DrawSnapshot = v.object({
  table: v.picklist(TABLE_KEYS),
  roll: integer(),
  row: v.optional(v.string()),
  variant: v.optional(v.string()),
  name: v.optional(v.string()),
  /** The text of a referee's row or, with no `row`, a result that the referee typed. */
  text: v.optional(v.string()),
  title: v.optional(v.string()),
  fault: v.optional(v.picklist(TABLE_FAULTS)),
  reach: v.array(v.picklist(STEPS)),
  area: v.optional(v.boolean()),
  dice: RolledDice,
  outcomes: v.array(RecordedOutcome),
}) satisfies v.GenericSchema<unknown, Draw>;
export type DrawSnapshot = v.InferOutput<typeof DrawSnapshot>;

export const RecordedDraw = v.object({
  id: v.string(),
  ...DrawSnapshot.entries,
  /** The referee picked the row. */
  chosen: v.optional(v.boolean()),
  /** The UUIDs of the actors whom the referee ticked for an area. */
  victims: v.optional(v.array(v.string())),
});
export type RecordedDraw = v.InferOutput<typeof RecordedDraw>;
