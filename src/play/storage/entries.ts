import * as v from "valibot";
import { durationSchema, integer, lastingFields, RULING_TOPICS, schemasByKind, STEPS } from "../../engine/effects.js";
import type { OfKind } from "../../engine/effects.js";
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { SACRIFICES } from "../../engine/rules.js";
import { audienceFields } from "./citations.js";
import { DrawSnapshot } from "./draws.js";

export const SpellLevel = integer(1, MAX_SPELL_LEVEL);

/** Who may see an entry, and when and why it was made. */
const Stamp = v.object({
  ...audienceFields,
  /** The real date, in milliseconds. */
  at: v.number(),
  /** The name of the spell or table. */
  cause: v.optional(v.string()),
  /** A note by the referee, or the name of the referee's own condition or mark. */
  note: v.optional(v.string()),
});
export type Stamp = v.InferOutput<typeof Stamp>;

/** How many equal entries were merged into this one, if more than one. */
const count = v.optional(integer(1));

const effects = lastingFields(integer(0));

/** An entry that users see. It is a lasting effect of the engine's, or one of the module's own records. */
const Affliction = v.variant(
  "kind",
  schemasByKind(
    {
      ...effects,
      /** `img` is the picture of the spell that it came from. */
      condition: { ...effects.condition, img: v.optional(v.string()) },
      mark: { ...effects.mark, deepened: v.optional(v.boolean()) },
      /** `took` is what the score really lost, and will get back. */
      "ability-loss": { ...effects["ability-loss"], took: integer(0) },
      check: { ...effects.check, spellLevel: SpellLevel },
      "spell-reward": { spellLevel: SpellLevel },
      /** Once the referee has been told that a debt is due, `due` replaces its duration. */
      debt: { ...effects.debt, due: v.optional(v.boolean()) },
      /** The actor cannot cast the spell of this name again until the entry ends. */
      wait: { spell: v.string(), lasts: durationSchema(integer(1)) },
      sacrifice: { sacrifice: v.picklist(SACRIFICES), victim: v.optional(v.string()) },
      /** An item on its way between two actors, given by their UUIDs. With no `to`, it goes to the world's items. */
      handover: {
        from: v.string(),
        to: v.optional(v.string()),
        item: v.string(),
        name: v.string(),
        /** How many of a stack. If absent, all of it. */
        amount: v.optional(integer(1)),
        /** Present once the move has begun: the id of the new item, and how many the giver keeps. */
        begun: v.optional(v.object({ copy: v.string(), kept: integer(0) })),
      },
      "pending-ruling": { topic: v.picklist([...RULING_TOPICS, ...STEPS]), spellLevel: SpellLevel, draw: DrawSnapshot },
      /** The actor's Insanity has reached the world's limit, and the referee is to say what follows. */
      "insanity-limit": {},
    },
    {
      ...Stamp.entries,
      count,
      /** When a timed effect ends, or a debt falls due, in seconds on the actor's clock. */
      endsAt: v.optional(v.number()),
      /** For a duration of days: the referee's day on which it ends at the latest. `endsAt` then leaves out rests. */
      endsOnDay: v.optional(v.number()),
      /** For what a trigger gave until dawn: the world's count of days at which it ends. */
      endsAtCount: v.optional(v.number()),
      /** The effect's own text, or that of the referee's row that it came from. */
      text: v.optional(v.string()),
    },
  ),
);
export type Affliction = v.InferOutput<typeof Affliction>;

/** Points or a use of a spell, which count on one day only. */
const Charge = v.object({
  kind: v.literal("charge"),
  use: v.picklist(["cast", "prepare", "release", "forget", "adjust"]),
  day: v.string(),
  points: integer(),
  item: v.optional(v.string()),
  /** On a "forget": the points that the lost copy held. */
  price: v.optional(integer(0)),
  /** The name of a spell with a daily limit. The count stays with the caster, even if the item does not. */
  spell: v.optional(v.string()),
  /** The real date. It puts charges in order, since a refill returns only what was spent before it. */
  at: v.optional(v.number()),
  /** The audience of the cast that made the charge. */
  ...v.partial(v.object(audienceFields)).entries,
  /** For the log: the points spent before and after a change by hand. */
  change: v.optional(v.object({ from: integer(0), to: integer(0) })),
  count,
});
export type Charge = v.InferOutput<typeof Charge>;

/** Something that stays in an actor's ledger until it is ended. */
export const Entry = v.variant("kind", [Charge, Affliction]);
export type Entry = v.InferOutput<typeof Entry>;
export type EntryOf<Kind extends Entry["kind"]> = OfKind<Entry, Kind>;

export const countOf = (entry: Entry): number => entry.count ?? 1;
