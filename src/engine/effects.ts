// The vocabulary of effects, and the tables that hold them. Each kind of effect is defined here and nowhere else: the
// stored schemas are built from these fields, and the compiler then names each table that lacks a new kind.
import * as v from "valibot";

export const TABLE_KEYS = [
  "control-failure",
  "minor-chaos",
  "major-chaos",
  "extreme-chaos",
  "minor-corruption",
  "major-corruption",
] as const;
export type TableKey = (typeof TABLE_KEYS)[number];

export const CORRUPTION_TABLES = ["minor-corruption", "major-corruption"] as const satisfies TableKey[];
export const isCorruption = (table: TableKey): boolean => CORRUPTION_TABLES.some((key) => key === table);

export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const TIME_UNITS = ["rounds", "minutes", "turns", "hours", "dawns", "days", "weeks", "months"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** What a creature may resist, in a game system that has resistances. */
export const DAMAGE_TYPES = [
  ...(["bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "lightning"] as const),
  ...(["thunder", "poison", "necrotic", "radiant", "psychic", "force"] as const),
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What a row can ask the referee to decide. */
export const RULING_TOPICS = ["choice", "attackers", "servants", "maw", "skin"] as const;

/** How a result moves away from the caster: to everyone within 25 ft, or to the nearest kin. */
export const STEPS = ["area", "kin"] as const;
export type Step = (typeof STEPS)[number];

export const integer = (min = -Infinity, max = Infinity) =>
  v.custom<number>((value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max);

/** A fixed number, or a multiple of the spell's level, rounded down. */
const Scaled = v.union([integer(), v.object({ perLevel: v.number() })]);
export type Scaled = v.InferOutput<typeof Scaled>;

/** The sum of the dice is multiplied by `times`, and then `plus` is added. */
const DiceAmount = v.object({
  dice: Scaled,
  faces: integer(1),
  times: v.optional(integer(1)),
  plus: v.optional(integer()),
});

export const Amount = v.union([Scaled, DiceAmount]);
export type Amount = v.InferOutput<typeof Amount>;

export interface Duration<N = number> {
  amount: N;
  unit: TimeUnit;
}

export const durationSchema = <N extends v.GenericSchema>(amount: N) =>
  v.object({ amount, unit: v.picklist(TIME_UNITS) });

/** The rolls that a modifier can change. "attack" covers "melee" and "missile". */
export const ROLL_KINDS = ["attack", "melee", "missile", "save", "check", "reaction"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** When a trigger fires. The module cannot sense an "event", so a user's click fires that. */
export const MOMENTS = ["fight", "round", "day", "month", "cast", "event"] as const;
export type Moment = (typeof MOMENTS)[number];

export const MARK_STAGES = ["first", "deepened"] as const;

export const MAX_MODIFIER = 20;

/** A trigger's chance is on a die with this many faces. */
export const CHANCE_FACES = 6;

/** On a mark: it holds only until the mark deepens, or only from then on. By default, it holds at both stages. */
const stage = v.optional(v.picklist(MARK_STAGES));
/** A scene that it depends on, such as being in sunlight: the key of a built-in one, or the referee's own words. */
const when = v.optional(v.string());
/** It holds only against this type of damage. */
const against = v.optional(v.picklist(DAMAGE_TYPES));

/** A penalty or bonus. A negative amount always works against its bearer, on a roll-under check too. */
export const Modifier = v.object({
  kind: v.literal("modifier"),
  rolls: v.pipe(v.array(v.picklist(ROLL_KINDS)), v.nonEmpty()),
  amount: integer(-MAX_MODIFIER, MAX_MODIFIER),
  against,
  when,
  stage,
});
export type Modifier = v.InferOutput<typeof Modifier>;

/** Damage that its bearer takes is multiplied by `times`, and then `plus` is added. */
export const Weakness = v.object({
  kind: v.literal("weakness"),
  times: v.optional(integer(2, 9)),
  plus: v.optional(integer(1, MAX_MODIFIER)),
  against,
  when,
  stage,
});
export type Weakness = v.InferOutput<typeof Weakness>;

const PlainTrigger = v.object({
  kind: v.literal("trigger"),
  at: v.picklist(MOMENTS),
  /** It has its result on a d6 of this number or less. By default, it always has. */
  chance: v.optional(integer(1, CHANCE_FACES - 1)),
  /** What the table is to remember: the key of a built-in reminder, or the referee's own words. */
  reminder: v.optional(v.string()),
  /** At a cast: the spell is paid for, and does nothing. */
  spoils: v.optional(v.boolean()),
  when,
  stage,
});
/** Something that happens to its bearer at a moment. The dice in its effects are rolled each time. */
export interface Trigger extends v.InferOutput<typeof PlainTrigger> {
  effects?: UnrolledOutcome[];
}

/** Others can see the condition or mark. */
const Sign = v.object({ kind: v.literal("sign"), stage });

/** An effect that holds for as long as the condition or mark that has it. */
export type Ongoing = Modifier | Weakness | Trigger | v.InferOutput<typeof Sign>;
export const Ongoing: v.GenericSchema<unknown, Ongoing> = v.variant("kind", [
  Modifier,
  Weakness,
  v.object({ ...PlainTrigger.entries, effects: v.optional(v.array(v.lazy(() => UnrolledOutcome))) }),
  Sign,
]);

/** The fields of each effect that stays on the actor. The resolver rolls the dice in `amount` and in `lasts`. */
export function lastingFields<N extends v.GenericSchema>(amount: N) {
  const ability = v.picklist(ABILITIES);
  /** Without a duration, the effect stays until something ends it. */
  const lasts = v.optional(durationSchema(amount));
  /** The name of a referee's own condition or mark. If empty, the row's name is used. */
  const label = v.optional(v.string());
  /** An effect's own words, in the syntax of a referee's row. The resolver rolls the dice in them. */
  const text = v.optional(v.string());
  /** A built-in condition or mark stores none: its key finds them, in `tables/ongoing.ts`. */
  const ongoing = v.optional(v.array(Ongoing));
  return {
    condition: {
      key: v.string(),
      label,
      text,
      lasts,
      ongoing,
      /** The condition is a spell that is still running. No save prevents it. */
      running: v.optional(v.boolean()),
      /** The condition has the duration of its spell, and ends if that is ended early. */
      endsWithSpell: v.optional(v.boolean()),
      /** A passed check on this ability ends the condition. */
      untilCheck: v.optional(ability),
      /** The number of faces of a damage die that is rolled each round. */
      burns: v.optional(integer(1)),
      hindersCasting: v.optional(v.boolean()),
    },
    /** Permanent. A second draw deepens it or, with `instead`, gives the first of those marks that the actor lacks. */
    mark: { key: v.string(), label, ongoing, instead: v.optional(v.array(v.string())) },
    "ability-loss": { ability, amount, lasts },
    insanity: { amount },
    check: { ability, reward: v.literal("random-spell") },
    /** Something that the referee is to bring into play. It falls due after `lasts`, and stays until it is settled. */
    debt: { label, text, lasts },
  };
}

/** The fields of every outcome: the lasting effects, and those that act once. */
export const outcomeFields = <N extends v.GenericSchema>(amount: N) => ({
  ...lastingFields(amount),
  damage: { amount, type: v.optional(v.picklist(DAMAGE_TYPES)) },
  ruling: { topic: v.picklist(RULING_TOPICS) },
  /** A number that only the row's text uses. */
  figure: { name: v.string(), amount },
  /** Caster levels gained for this spell, or lost if negative. */
  shift: { levels: integer() },
});

type FieldsByKind = Record<string, v.ObjectEntries>;

type SchemaByKind<Kinds extends FieldsByKind, Shared extends v.ObjectEntries> = {
  [Kind in keyof Kinds & string]: v.ObjectSchema<
    { kind: v.LiteralSchema<Kind, undefined> } & Kinds[Kind] & Shared,
    undefined
  >;
}[keyof Kinds & string];

/** Makes an object schema for each kind, with its own fields and the shared ones, as options for `v.variant`. */
export const schemasByKind = <Kinds extends FieldsByKind, Shared extends v.ObjectEntries>(
  kinds: Kinds,
  shared: Shared,
) =>
  Object.entries(kinds).map(([kind, fields]) =>
    v.object({ kind: v.literal(kind), ...fields, ...shared }),
  ) as unknown as SchemaByKind<Kinds, Shared>[];

export type OfKind<Union, Kind> = Extract<Union, { kind: Kind }>;

/** Something that happens to an actor, with its dice rolled. */
export const Outcome = v.variant("kind", schemasByKind(outcomeFields(integer(0)), {}));
export type Outcome = v.InferOutput<typeof Outcome>;

const UnrolledOutcome = v.variant("kind", schemasByKind(outcomeFields(Amount), {}));
export type UnrolledOutcome = v.InferOutput<typeof UnrolledOutcome>;

/** A roll on a table. A row makes one at most. */
const TableDraw = v.object({
  kind: v.literal("draw"),
  table: v.picklist(TABLE_KEYS),
  on: v.optional(v.picklist(STEPS)),
});
export interface TableDraw extends v.InferOutput<typeof TableDraw> {
  /** A referee's table that is rolled in place of `table`, because a row links to it. */
  nested?: () => Table;
}

/** One of the results of a sub-roll. Its key, unless empty, names a text of its own. */
export interface Variant {
  key: string;
  effects: readonly Effect[];
}

/** A d6 picks one of the variants, which share its faces in equal runs. */
export interface SubRoll {
  kind: "sub-roll";
  /** A variant is passed over if the caster already has its mark, and that mark has `instead`. */
  variants: readonly Variant[];
  /** Applies when every variant is passed over. */
  exhausted?: Variant;
}

/** Anything that a row can do. */
export type Effect = UnrolledOutcome | SubRoll | TableDraw;
export const Effect: v.GenericSchema<unknown, Effect> = v.variant("kind", [
  UnrolledOutcome,
  TableDraw,
  v.object({
    kind: v.literal("sub-roll"),
    variants: v.array(v.object({ key: v.string(), effects: v.array(v.lazy(() => Effect)) })),
  }),
]);

/** What an effect's number counts. */
export type Subject = "damage" | "insanity" | Ability | TimeUnit;

/** The words for each subject in the language of a row's text. They tell which number in it is which effect's. */
export type Nouns = Record<Subject, readonly string[]>;

export interface Row {
  key: string;
  effects: readonly Effect[];
  /** The highest total that gives this row. By default, the row's position in the table. */
  upTo?: number;
  /** The lowest total that gives this row. By default, one more than the previous row's highest. */
  from?: number;
  /** The wording of a row that the referee has edited. Without `text`, the built-in text for `key` is used. */
  words?: { name: string; text?: string; nouns?: Nouns };
  /** The row's effects apply to everyone within 25 ft. */
  area?: boolean;
  /** The effects of a second draw. A third draw passes to the next row. */
  deepened?: readonly Effect[];
}

/** Why a table gave no result. With any of the first three, the built-in table is rolled instead. */
export const TABLE_FAULTS = ["deleted", "empty", "formula", "gap", "loop"] as const;
export type TableFault = (typeof TABLE_FAULTS)[number];

export interface Table {
  /** The amounts that are added up to pick a row. */
  roll: readonly Amount[];
  rows: readonly Row[];
  /** The name of a nested table. */
  title?: string;
  /** What is wrong with the referee's table, where this built-in one replaces it. */
  fault?: TableFault;
}
