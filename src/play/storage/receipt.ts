import * as v from "valibot";
import { sum } from "../../engine/dice.js";
import { integer } from "../../engine/effects.js";
import { SACRIFICES } from "../../engine/rules.js";
import { audienceFields } from "./citations.js";
import { RecordedDraw, woundFields } from "./draws.js";
import { SpellLevel } from "./entries.js";
import { RelicUse } from "./relic-use.js";
import { Share, SpellRules, Strike, Target } from "./strikes.js";
import { RecordedTrigger } from "./triggers.js";

/** What a spell is cast from. Spell points handle the first, and invocations the rest. */
const Source = v.picklist(["points", "slot", "set-aside", "tradition", "scroll"]);
export type Source = v.InferOutput<typeof Source>;

const Spell = v.object({
  name: v.string(),
  item: v.string(),
  source: v.union([Source, v.literal("system")]),
  /** The spell's picture, for its card and for what it leaves. */
  img: v.optional(v.string()),
});

const faces = v.array(integer(1));

const Roll = v.variant("rule", [
  v.object({
    rule: v.literal("points"),
    casterLevel: integer(1),
    cost: integer(0),
    risk: integer(0),
    controlRoll: v.optional(integer(1)),
    lostControl: v.boolean(),
  }),
  v.object({
    rule: v.literal("invocation"),
    bonus: integer(0),
    faces: v.object({ base: faces, chaos: faces, sacrifice: faces, safe: v.optional(v.array(faces)) }),
    total: integer(),
    /** Absent on a cast from before house rules, which needed the published total. */
    target: v.optional(integer(1)),
    success: v.boolean(),
    damage: integer(0),
    corruption: v.picklist(["none", "minor", "major"]),
    sacrifice: v.optional(v.picklist(SACRIFICES)),
    victim: v.optional(v.string()),
  }),
  /** The game system cast the spell, and the module rolled only the caster's triggers. */
  v.object({ rule: v.literal("system") }),
  /** A relic was used, or had points stored in it, outside a cast. */
  v.object({ rule: v.literal("relic") }),
  /** A table that the referee rolled by hand. */
  v.object({ rule: v.literal("table") }),
  /** A trigger that was fired outside a cast. With `inDigest`, its result is in a digest's line, and it has no card. */
  v.object({ rule: v.literal("trigger"), inDigest: v.optional(v.boolean()) }),
  /** This actor was a victim of another caster's area, or a target of their spell. */
  v.object({ rule: v.literal("victim") }),
]);

/** The record of a cast, with the changes that it really made. */
export const Receipt = v.object({
  at: v.number(),
  day: v.string(),
  /** A held cast has paid only its up-front price. The rest waits for the referee. */
  status: v.picklist(["held", "applied", "undone"]),
  /** The id of the spell that loses a prepared copy. */
  forgets: v.optional(v.string()),
  ...audienceFields,
  spellLevel: SpellLevel,
  /** The d6 for Control Failure, if the world's rules made that another number than the spell's level. */
  failureDice: v.optional(integer(1)),
  spell: v.optional(Spell),
  roll: Roll,
  forced: v.optional(v.boolean()),
  /** The cast was made by the actor that this one is a copy of, so it touches nobody else. */
  copied: v.optional(v.boolean()),
  /** The game system's own card was not posted: the spell has effects, or that card would reach another audience. */
  hostCardWithheld: v.optional(v.boolean()),
  /** The spell points that were left after the cast. Only the caster's owners may know. */
  pointsLeft: v.optional(integer(0)),
  /** What a blood sacrifice took from maximum and from current hit points. */
  bloodPaid: v.optional(v.object({ max: integer(0), value: integer(0) })),
  ...woundFields,
  /** The hit points that the failure really took; null if the sheet has none. */
  took: v.optional(v.nullable(integer(0))),
  /** The chain of draws. Each was called for by the one before. */
  draws: v.array(RecordedDraw),
  /** The caster's triggers, if the spell would have taken effect; or the one that was fired outside a cast. */
  triggers: v.optional(v.array(RecordedTrigger)),
  relics: v.optional(v.array(RelicUse)),
  /** A trigger has spoiled the spell. Its targets are kept, for the referee alone, in case that is overruled. */
  spoiled: v.optional(v.object({ targets: v.optional(v.array(Target)) })),
  /** These three are present if a spell with effects worked. A target's receipt has only `shares`. */
  rules: v.optional(SpellRules),
  strikes: v.optional(v.array(Strike)),
  shares: v.optional(v.array(Share)),
});
export type Receipt = v.InferOutput<typeof Receipt>;

export interface Cast {
  id: string;
  receipt: Receipt;
}

/** False for a victim's share of another's cast, and for a duplicate's copy of its original's. */
export const isOwnCast = ({ roll, copied }: Receipt): boolean => roll.rule !== "victim" && !copied;

/** A part of a receipt that holds outcomes for its actor. Their entries' ids hold its id. */
export type ReceiptPart = RecordedDraw | RelicUse | RecordedTrigger | Share;

export function resultsOf({ draws, relics = [], triggers = [], shares = [] }: Receipt): ReceiptPart[] {
  return [...draws, ...relics, ...triggers, ...shares];
}

/** The UUIDs of a spell's targets, in all of its rounds. */
export const targetsOf = ({ strikes = [] }: Receipt): string[] =>
  strikes.flatMap(({ targets }) => targets.map(({ actor }) => actor));

/** The strikes that wait for the referee. */
export const openStrikes = ({ status, strikes = [] }: Receipt): Strike[] =>
  status === "applied" ? strikes.filter(({ closed }) => !closed) : [];

export const hasFailed = ({ roll }: Pick<Receipt, "roll">): boolean => roll.rule === "invocation" && !roll.success;

export const tookEffect = (receipt: Receipt): boolean =>
  receipt.spell !== undefined && receipt.roll.rule !== "victim" && !hasFailed(receipt) && !receipt.spoiled;

/** The spell points that relics paid, less any that were put into them. */
export const pointsFromRelics = ({ relics = [] }: Receipt): number => sum(relics.map(({ points = 0 }) => points));
