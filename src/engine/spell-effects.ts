// What a spell does when it works, in the vocabulary of effects.
import * as v from "valibot";
import { ABILITIES, Amount, durationSchema, Effect, integer, type Outcome } from "./effects.js";

/** The other kinds of effect act on a table's chain of draws, which a spell is no part of. */
export const SPELL_EFFECT_KINDS = ["damage", "condition", "mark", "ability-loss", "insanity", "debt"] as const;

/** What a passed save does: it halves damage and prevents the rest, or it prevents everything. */
export const SAVE_RESULTS = ["half", "negates"] as const;

export const MAX_RADIUS_IN_FEET = 9999;
export const MAX_SAVE_MODIFIER = 20;

const fitsASpell = (effect: Effect): boolean =>
  effect.kind === "sub-roll"
    ? effect.variants.every(({ effects }) => effects.every(fitsASpell))
    : SPELL_EFFECT_KINDS.some((kind) => kind === effect.kind);

/** The effects of a spell or a relic. */
export const EffectsOffTable = v.optional(v.array(v.pipe(Effect, v.check(fitsASpell))));

const SpellSave = v.object({
  pass: v.picklist(SAVE_RESULTS),
  /** Added to each target's roll. */
  modifier: v.optional(integer(-MAX_SAVE_MODIFIER, MAX_SAVE_MODIFIER)),
  /** The ability that saves, in a game system that has no save against spells. */
  ability: v.optional(v.picklist(ABILITIES)),
});
export type SpellSave = v.InferOutput<typeof SpellSave>;

export const SpellEffects = v.object({
  /** How long the spell runs. A condition with no duration of its own lasts as long. */
  lasts: v.optional(durationSchema(Amount)),
  /** How long its caster must wait to cast it again. */
  wait: v.optional(durationSchema(integer(1))),
  /** A `debt` here is the spell's catch. */
  onCaster: EffectsOffTable,
  onTargets: EffectsOffTable,
  /** What strikes the targets in each later round of `lasts`, with a new save. */
  eachRound: EffectsOffTable,
  /** The radius of the spell's area, in feet. It helps the referee to pick targets, and strikes nobody by itself. */
  radius: v.optional(integer(1, MAX_RADIUS_IN_FEET)),
  save: v.optional(SpellSave),
});
export type SpellEffects = v.InferOutput<typeof SpellEffects>;

export const hasTargets = ({ onTargets = [], eachRound = [] }: SpellEffects): boolean =>
  onTargets.length + eachRound.length > 0;

/** What is left of a spell's outcomes for a target who passes its save. */
export const afterPassedSave = (outcomes: readonly Outcome[], { pass }: SpellSave): Outcome[] =>
  outcomes.flatMap((outcome) => {
    if (outcome.kind === "damage" && pass === "half") return { ...outcome, amount: Math.floor(outcome.amount / 2) };
    return outcome.kind === "condition" && outcome.running ? outcome : [];
  });
