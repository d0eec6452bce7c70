// How each kind of effect is edited: which fields it has, how they are read, and what is refused.
import { parseAmount } from "../../engine/amounts.js";
import type { Line } from "../../engine/effect-lines.js";
import { ABILITIES, DAMAGE_TYPES, MARK_STAGES, MOMENTS, ROLL_KINDS } from "../../engine/effects.js";
import { RULING_TOPICS, STEPS, TABLE_KEYS, TIME_UNITS } from "../../engine/effects.js";
import type { Amount, Duration, OfKind, Ongoing, UnrolledOutcome } from "../../engine/effects.js";
import { SPELL_EFFECT_KINDS } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { builtInEffect, OWN, storedPhrase } from "./built-in-effects.js";
import type { EffectOwner, FieldName } from "./effect-field-views.js";

/** What an editor can hold. A sub-roll is edited as the effects in it. */
export type EditedEffect = Line["effect"] | Ongoing;

/** A figure only feeds its row's text, and has no form. */
type Kind = Exclude<EditedEffect["kind"], "figure">;

/** Returns the text in a field, by its name. */
export type FieldReader = (name: string) => string;

/** What an effect takes from its editor, besides its fields. */
interface EffectParts {
  /** For a condition or mark of the referee's own. */
  own: { key: string; label: string; ongoing?: Ongoing[] };
  /** For a trigger. */
  results: UnrolledOutcome[];
}

interface EffectForm<E> {
  /** "nested" is the list of effects under this one. */
  fields: (FieldName | "nested")[];
  /** Further fields, for as long as one of the others has this value. */
  more?: { if: [name: FieldName, value: string]; fields: (FieldName | "nested")[] };
  /** The referee can also put it on an actor directly. */
  canAddDirectly?: true;
  read(field: FieldReader, parts: EffectParts): E;
  /** Why the effect cannot be saved, by the name of the field that is to say so. */
  problems?(effect: E, owner: EffectOwner): Record<string, string | false | undefined>;
}

/** A row lends its name to a condition or mark that has none. Nothing else does. */
const nameProblem = ({ label }: { label?: string }, owner: EffectOwner) => ({
  label: label === "" && owner !== "row" && t("Editor.problems.unnamed"),
});

const EFFECT_FORMS: { [K in Kind]: EffectForm<OfKind<EditedEffect, K>> } = {
  damage: {
    fields: ["amount", "type"],
    read: (field) => ({
      kind: "damage",
      amount: amountIn(field("amount")),
      ...filled({ type: anyOf(DAMAGE_TYPES, field("type")) }),
    }),
  },
  condition: {
    fields: ["condition", "lasts", "unit"],
    more: {
      if: ["condition", OWN],
      fields: ["label", "description", "untilCheck", "burns", "hindersCasting", "nested"],
    },
    canAddDirectly: true,
    read(field, { own }) {
      const lasts = durationIn(field, "lasts", "unit");
      const builtIn = builtInEffect("condition", field("condition"));
      if (builtIn) return { ...builtIn, lasts };
      const rules = filled({
        untilCheck: anyOf(ABILITIES, field("untilCheck")),
        burns: Number(field("burns")),
        hindersCasting: field("hindersCasting") !== "",
      });
      return { kind: "condition", ...own, ...filled({ text: field("description") }), lasts, ...rules };
    },
    problems: nameProblem,
  },
  mark: {
    fields: ["mark"],
    more: { if: ["mark", OWN], fields: ["label", "nested"] },
    canAddDirectly: true,
    read: (field, { own }) => builtInEffect("mark", field("mark")) ?? { kind: "mark", ...own },
    problems: nameProblem,
  },
  "ability-loss": {
    fields: ["ability", "amount", "lossLasts", "unit"],
    canAddDirectly: true,
    read: (field) => ({
      kind: "ability-loss",
      ability: oneOf(ABILITIES, field("ability")),
      amount: amountIn(field("amount")),
      lasts: durationIn(field, "lossLasts", "unit"),
    }),
  },
  insanity: {
    fields: ["amount"],
    canAddDirectly: true,
    read: (field) => ({ kind: "insanity", amount: amountIn(field("amount")) }),
  },
  check: {
    fields: ["ability"],
    read: (field) => ({ kind: "check", ability: oneOf(ABILITIES, field("ability")), reward: "random-spell" }),
  },
  debt: {
    fields: ["label", "description", "due", "dueUnit"],
    read: (field, { own: { label } }) => ({
      kind: "debt",
      label,
      ...filled({ text: field("description") }),
      lasts: durationIn(field, "due", "dueUnit"),
    }),
    problems: ({ label, text }, owner) => ({ label: !label && !text && owner !== "row" && t("Editor.problems.debt") }),
  },
  shift: { fields: ["levels"], read: (field) => ({ kind: "shift", levels: Number(field("levels")) }) },
  draw: {
    fields: ["table", "reach"],
    read: (field) => ({ kind: "draw", table: oneOf(TABLE_KEYS, field("table")), on: anyOf(STEPS, field("reach")) }),
  },
  ruling: { fields: ["topic"], read: (field) => ({ kind: "ruling", topic: oneOf(RULING_TOPICS, field("topic")) }) },

  modifier: {
    fields: ["bonus", "rolls", "saveType", "scene", "stage"],
    read(field) {
      const ticked = ROLL_KINDS.filter((roll) => field(roll));
      // "attack" already covers both ranges.
      const rolls = ticked.filter((roll) => !ticked.includes("attack") || (roll !== "melee" && roll !== "missile"));
      const limits = filled({ against: anyOf(DAMAGE_TYPES, field("saveType")), ...limitsIn(field) });
      return { kind: "modifier", rolls, amount: Number(field("bonus")), ...limits };
    },
    problems: ({ amount, rolls, against }) => ({
      bonus: amount === 0 && t("Editor.problems.noAmount"),
      attack: rolls.length === 0 && t("Editor.problems.noRolls"),
      saveType: against && rolls.some((roll) => roll !== "save") && t("Editor.problems.notASave"),
    }),
  },
  weakness: {
    fields: ["times", "plus", "damageType", "scene", "stage"],
    read: (field) => ({
      kind: "weakness",
      ...filled({ times: Number(field("times")), plus: Number(field("plus")) }),
      ...filled({ against: anyOf(DAMAGE_TYPES, field("damageType")), ...limitsIn(field) }),
    }),
    problems: ({ times, plus }) => ({ plus: !times && !plus && t("Editor.problems.noWeakness") }),
  },
  trigger: {
    fields: ["at", "chance", "scene", "reminder", "stage", "nested"],
    more: { if: ["at", "cast"], fields: ["spoils"] },
    read: (field, { results }) => ({
      kind: "trigger",
      at: oneOf(MOMENTS, field("at")),
      ...filled({
        chance: Number(field("chance")),
        reminder: storedPhrase("reminder", field("reminder")),
        spoils: field("at") === "cast" && field("spoils") !== "",
        effects: results.length > 0 ? results : undefined,
        ...limitsIn(field),
      }),
    }),
    problems: ({ at, when, reminder, spoils, effects }) => ({
      scene: at === "event" && !when && !reminder && t("Editor.problems.noEvent"),
      reminder: !reminder && !spoils && !effects && t("Editor.problems.noResult"),
    }),
  },
  sign: { fields: ["stage"], read: (field) => ({ kind: "sign", ...filled({ stage: limitsIn(field).stage }) }) },
};

const KINDS = Object.keys(EFFECT_FORMS) as [Kind, ...Kind[]];
const ONGOING_KINDS: readonly Kind[] = ["modifier", "weakness", "trigger", "sign"] satisfies Ongoing["kind"][];

export const canAddDirectly = (kind: string): boolean =>
  KINDS.some((own) => own === kind && EFFECT_FORMS[own].canAddDirectly);

export const KINDS_BY_OWNER: Record<EffectOwner, readonly Kind[]> = {
  actor: KINDS.filter(canAddDirectly),
  row: KINDS.filter((kind) => !ONGOING_KINDS.includes(kind)),
  spell: SPELL_EFFECT_KINDS,
  relic: SPELL_EFFECT_KINDS,
  carrier: ONGOING_KINDS,
  trigger: ["damage", "condition", "ability-loss", "insanity"],
};

const formOf = (kind: string): EffectForm<EditedEffect> => EFFECT_FORMS[oneOf(KINDS, kind)];

/** The fields of a kind: those that its values now call for or, without `field`, all that it can have. */
export function fieldsOf(kind: string, field?: FieldReader): string[] {
  const { fields, more } = formOf(kind);
  return more && (!field || field(more.if[0]) === more.if[1]) ? [...fields, ...more.fields] : fields;
}

export const readEffect = (field: FieldReader, parts: EffectParts): EditedEffect =>
  formOf(field("kind")).read(field, parts);

export const problemsOf = (effect: EditedEffect, owner: EffectOwner): Record<string, string | undefined> =>
  filled(formOf(effect.kind).problems?.(effect, owner) ?? {}) as Record<string, string>;

/** Finds the parts of one effect's editor, or of a form, and passes over those of the effects that are listed in it. */
export function partsOf<Part extends Element>(within: Element, selector: string): Part[] {
  const editorOf = (element: Element) => element.closest("[data-chaos-effect]");
  return [...within.querySelectorAll<Part>(selector)].filter((part) => editorOf(part) === editorOf(within));
}

/** A checkbox that is not ticked reads as empty. */
export const fieldReader =
  (within: Element): FieldReader =>
  (name) =>
    partsOf<HTMLInputElement>(within, `[name=${name}]:not([type=checkbox]:not(:checked))`)[0]?.value.trim() ?? "";

const anyOf = <Choice extends string>(choices: readonly Choice[], text: string) =>
  choices.find((choice) => choice === text);

const oneOf = <Choice extends string>(choices: readonly [Choice, ...Choice[]], text: string): Choice =>
  anyOf(choices, text) ?? choices[0];

const amountIn = (text: string): Amount => parseAmount(text) ?? Number(text);

/** Returns undefined for a blank, and for an amount that this owner can have. */
export function amountProblem(text: string, owner?: EffectOwner): string | undefined {
  if (text.trim() !== "" && parseAmount(text) === undefined) return t("RowEditor.notAnAmount");
  return owner === "trigger" && /l/i.test(text) ? t("Editor.problems.noLevel") : undefined;
}

/** Reads a duration from the two fields with these names. Returns undefined if the first is blank. */
export const durationIn = (field: FieldReader, amount: string, unit: string): Duration<Amount> | undefined =>
  field(amount) ? { amount: amountIn(field(amount)), unit: oneOf(TIME_UNITS, field(unit)) } : undefined;

const limitsIn = (field: FieldReader) => ({
  when: storedPhrase("when", field("scene")),
  stage: anyOf(MARK_STAGES, field("stage")),
});

/** Leaves out the values that are blank, so that they are not stored. */
const filled = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as Partial<Values>;
