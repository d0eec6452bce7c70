// The stored form of what a spell's effects did. A strike is one round's fall of a spell on its targets, and is on the
// caster's receipt. A share is what the spell did to one actor, and is on that actor's receipt.
import * as v from "valibot";
import { durationSchema, integer, Outcome } from "../../engine/effects.js";
import { SpellEffects } from "../../engine/spell-effects.js";
import { CitedModifier } from "./citations.js";
import { RecordedOutcome, RolledDice } from "./draws.js";

const flag = v.optional(v.boolean());

/** What became of a target, as far as anyone who sees the card may know. */
const Result = v.object({
  /** Absent if the spell allows no save. */
  passed: flag,
  damage: v.optional(integer(0)),
  undone: flag,
});
export type Result = v.InferOutput<typeof Result>;

export const Target = v.object({
  /** A UUID. */
  actor: v.string(),
  name: v.string(),
  /** Its token is hidden from the players. */
  hidden: flag,
  /** A copy of the result in the target's share, so that the line still reads once its token is deleted. */
  result: v.optional(Result),
});
export type Target = v.InferOutput<typeof Target>;

export const Strike = v.object({
  /** The round of the spell, from 1. */
  round: integer(1),
  dice: RolledDice,
  /** What befalls a target who fails the save. */
  outcomes: v.array(Outcome),
  targets: v.array(Target),
  /** Nothing is left for the referee to do. */
  closed: flag,
});
export type Strike = v.InferOutput<typeof Strike>;

export const Share = v.object({
  /** `CASTERS_SHARE`, or a strike's `shareId`. */
  id: v.string(),
  dice: v.optional(RolledDice),
  outcomes: v.array(RecordedOutcome),
  passed: flag,
  /** Only the actor's owners may know these numbers. Absent if nothing was rolled. */
  save: v.optional(v.object({ total: integer(), target: integer(), modifiers: v.optional(v.array(CitedModifier)) })),
  /** The referee has changed the result of the save. */
  turned: flag,
  hidden: flag,
  undone: flag,
});
export type Share = v.InferOutput<typeof Share>;

/** What the cast needs later of its spell's effects. The item may have been edited or given away by then. */
export const SpellRules = v.object({
  ...v.pick(SpellEffects, ["save", "radius", "wait", "eachRound"]).entries,
  lasts: v.optional(durationSchema(integer(0))),
  /** The number that saves must reach, in a game system in which the caster sets it. */
  difficulty: v.optional(integer()),
  /** The world clock's reading when the spell began. Absent once it has been ended early. */
  began: v.optional(v.number()),
});
export type SpellRules = v.InferOutput<typeof SpellRules>;

/** The id of the share that holds a spell's effects on its own caster. */
export const CASTERS_SHARE = "caster";

export const shareId = ({ round }: Pick<Strike, "round">): string => `round${round}`;

/** The round of a share's strike. Returns NaN for any other id. */
export const roundOf = (id: string): number => Number(/^round(\d+)$/.exec(id)?.[1]);
