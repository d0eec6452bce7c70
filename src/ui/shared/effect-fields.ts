// How each kind of effect is edited. Lists of effects and the "Add an effect" dialog both build their forms from this.
import { amountText, parseAmount } from "../../engine/amounts.js";
import { ABILITIES, DAMAGE_TYPES, RULING_TOPICS, STEPS, TABLE_KEYS, TIME_UNITS } from "../../engine/effects.js";
import type { Ability, Amount, Duration, Effect, OfKind, TableKey, TimeUnit } from "../../engine/effects.js";
import { SPELL_EFFECT_KINDS } from "../../engine/spell-effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { t } from "../../foundry/i18n.js";
import { outcomeName } from "../wording/effects.js";
import { tableName } from "../wording/rows.js";
import { selectOptions, type Option } from "./fields.js";

/** A sub-roll is edited as the effects in it, and a figure only feeds its row's text. */
export type EditableEffect = Exclude<Effect, { kind: "sub-roll" | "figure" }>;
type Kind = EditableEffect["kind"];

/** What an effect belongs to. One that the referee puts on an actor directly has numbers, where the others have dice. */
export type EffectOwner = "actor" | "row" | "spell";

/** The option for a condition or mark of the referee's own, in place of a built-in key. */
export const OWN = "own";

/** Returns the text in a field, by its name. */
export type FieldReader = (name: string) => string;

type FieldName = keyof ReturnType<typeof fieldViews>;

interface EffectForm<E> {
  fields: FieldName[];
  /** The further fields of a condition or mark of the referee's own. */
  ownFields?: FieldName[];
  /** The referee can also put it on an actor directly. */
  canAddDirectly?: true;
  /** `own` is the key and label for a condition or mark of the referee's own. */
  read(field: FieldReader, own: { key: string; label?: string }): E;
}

const EFFECT_FORMS: { [K in Kind]: EffectForm<OfKind<Effect, K>> } = {
  damage: {
    fields: ["amount", "type"],
    read: (field) => ({
      kind: "damage",
      amount: amountIn(field("amount")),
      ...filled({ type: DAMAGE_TYPES.find((type) => type === field("type")) }),
    }),
  },
  condition: {
    fields: ["condition", "lasts", "unit"],
    ownFields: ["label", "description", "untilCheck", "burns", "hindersCasting"],
    canAddDirectly: true,
    read(field, own) {
      const lasts = durationIn(field, "lasts", "unit");
      const builtIn = builtInEffect("condition", field("condition"));
      if (builtIn) return { ...builtIn, lasts };
      const rules = filled({
        untilCheck: ABILITIES.find((ability) => ability === field("untilCheck")),
        burns: Number(field("burns")),
        hindersCasting: field("hindersCasting") !== "",
      });
      return { kind: "condition", ...own, ...filled({ text: field("description") }), lasts, ...rules };
    },
  },
  mark: {
    fields: ["mark"],
    ownFields: ["label"],
    canAddDirectly: true,
    read: (field, own) => builtInEffect("mark", field("mark")) ?? { kind: "mark", ...own },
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
    read: (field, { label }) => ({
      kind: "debt",
      label,
      ...filled({ text: field("description") }),
      lasts: durationIn(field, "due", "dueUnit"),
    }),
  },
  shift: { fields: ["levels"], read: (field) => ({ kind: "shift", levels: Number(field("levels")) }) },
  draw: {
    fields: ["table", "reach"],
    read: (field) => ({
      kind: "draw",
      table: oneOf(TABLE_KEYS, field("table")),
      on: STEPS.find((step) => step === field("reach")),
    }),
  },
  ruling: { fields: ["topic"], read: (field) => ({ kind: "ruling", topic: oneOf(RULING_TOPICS, field("topic")) }) },
};

const KINDS = Object.keys(EFFECT_FORMS) as [Kind, ...Kind[]];

export const canAddDirectly = (kind: string): boolean =>
  KINDS.some((own) => own === kind && EFFECT_FORMS[own].canAddDirectly);

const KINDS_BY_OWNER: Record<EffectOwner, readonly Kind[]> = {
  actor: KINDS.filter(canAddDirectly),
  row: KINDS,
  spell: SPELL_EFFECT_KINDS,
};

/** The dice that are offered for a condition's damage in each round. */
const BURNING_DICE = [2, 3, 4, 6, 8, 10, 12, 20];

/** The values that the fields start with. */
type Initial = Partial<
  Record<"kind" | "key" | "label" | "text" | "type" | "ability" | "untilCheck" | "table" | "on" | "topic", string> & {
    amount: Amount;
    lasts: Duration<Amount>;
    levels: number;
    burns: number;
    hindersCasting: boolean;
  }
>;

export const unitOptions = (current: TimeUnit): Option[] =>
  selectOptions(current, TIME_UNITS, (unit) => t(`Editor.units.${unit}`));

export const abilityName = (ability: Ability): string => t(`Ability.${ability}`);

/** Every field, in order. An effect on an actor has a note in place of the fields that describe it. */
function fieldViews(old: Initial, owner: EffectOwner) {
  const byHand = owner === "actor";
  const select = <Value extends string>(label: string, ...args: Parameters<typeof selectOptions<Value>>) => ({
    label,
    options: selectOptions(...args),
  });
  const optional: typeof select = (label, ...args) => ({
    label,
    options: [{ value: "", label: t("Item.none") }, ...selectOptions(...args)],
  });
  const keyed = (kind: "condition" | "mark") => ({
    ...select(t("Editor.which"), old.key, [OWN], () => t("Editor.own")),
    groups: builtInOptions(kind, old.key),
  });
  const amount = (value: Amount | undefined, max: number) => ({
    value: value === undefined ? "" : amountText(value),
    ...(byHand ? { type: "number", min: 1, max } : { type: "text", "data-chaos-amount": "" }),
  });
  const duration = (label: string, placeholder: string) => ({
    label,
    input: { ...amount(old.lasts?.amount, 99999), placeholder },
  });
  const placeholder = owner === "row" ? t("RowEditor.asTheRow") : "";
  const dice = [...new Set([...BURNING_DICE, ...(old.burns ? [old.burns] : [])])].map(String);
  return {
    condition: keyed("condition"),
    mark: keyed("mark"),
    ability: select(t("Editor.ability"), old.ability, ABILITIES, abilityName),
    label: !byHand && {
      label: t("RowEditor.name"),
      input: { type: "text", value: old.label, maxlength: 80, placeholder },
    },
    description: !byHand && { label: t("Editor.text"), textarea: { value: old.text, placeholder } },
    amount: { label: t("Editor.amount"), input: { ...amount(old.amount ?? 1, 99), pattern: ".*\\S.*", required: "" } },
    type: optional(t("Editor.damageType"), old.type, DAMAGE_TYPES, (type) => t(`DamageType.${type}`)),
    lasts: duration(t("Editor.lasts"), t(owner === "spell" ? "Editor.asTheSpell" : "Editor.untilEnded")),
    lossLasts: duration(t("Editor.lasts"), t("Editor.untilEnded")),
    unit: { label: t("Editor.unit"), options: unitOptions(old.lasts?.unit ?? "minutes") },
    due: duration(t("Editor.due"), t("Editor.noDate")),
    dueUnit: { label: t("Editor.unit"), options: unitOptions(old.lasts?.unit ?? "days") },
    untilCheck: !byHand && optional(t("Editor.untilCheck"), old.untilCheck, ABILITIES, abilityName),
    burns: !byHand && optional(t("Editor.burns"), String(old.burns), dice, (faces) => t("Editor.die", { faces })),
    hindersCasting: !byHand && {
      label: t("Editor.hindersCasting"),
      input: { type: "checkbox", ...(old.hindersCasting && { checked: "" }) },
    },
    levels: {
      label: t("RowEditor.levels"),
      input: { type: "number", value: old.levels ?? 1, min: -99, max: 99, required: "" },
    },
    table: select(t("RollTable.table"), old.table ?? "minor-chaos", TABLE_KEYS, tableName),
    reach: select(t("RollTable.actor"), old.on, ["caster", ...STEPS], (reach) => t(`RowEditor.reach.${reach}`)),
    topic: select(t("Editor.which"), old.topic, RULING_TOPICS, (topic) => t(`RowEditor.rulings.${topic}`)),
  };
}

/** The options for an effect's kind, and its fields as the `effect-fields` template draws them. */
export function effectFormView(old: Initial, owner: EffectOwner) {
  const kinds = KINDS_BY_OWNER[owner];
  const usersOf = (name: string) =>
    kinds.flatMap((kind) => {
      const { fields, ownFields = [] } = EFFECT_FORMS[kind];
      if (fields.some((field) => field === name)) return kind;
      return ownFields.some((field) => field === name) ? ownVariantOf(kind) : [];
    });
  return {
    kinds: selectOptions(old.kind, kinds, (kind) => t(`Editor.kinds.${kind}`)),
    fields: Object.entries(fieldViews(old, owner)).flatMap(([name, view]) => {
      const users = usersOf(name);
      return view && users.length > 0 ? { ...view, name, kinds: users.join(" ") } : [];
    }),
  };
}

/** What `data-chaos-kinds` calls a condition or mark of the referee's own. */
const ownVariantOf = (kind: string) => `${OWN}-${kind}`;

/** A checkbox that is not ticked reads as empty. */
export const fieldReader =
  (within: Element): FieldReader =>
  (name) =>
    within.querySelector<HTMLInputElement>(`[name=${name}]:not([type=checkbox]:not(:checked))`)?.value.trim() ?? "";

export const readEffect = (field: FieldReader, own: { key: string; label?: string }): EditableEffect =>
  EFFECT_FORMS[oneOf(KINDS, field("kind"))].read(field, own);

/** Disables the fields of the other kinds, which hides them and keeps them from being validated. */
export function showFieldsOfKind(within: Element, kind: string): void {
  const shown = fieldReader(within)(kind) === OWN ? [kind, ownVariantOf(kind)] : [kind];
  for (const group of within.querySelectorAll<HTMLFieldSetElement>("fieldset[data-chaos-kinds]")) {
    group.disabled = !group.dataset.chaosKinds?.split(" ").some((user) => shown.includes(user));
  }
}

const oneOf = <Choice extends string>(choices: readonly [Choice, ...Choice[]], text: string): Choice =>
  choices.find((choice) => choice === text) ?? choices[0];

const amountIn = (text: string): Amount => parseAmount(text) ?? Number(text);

/** Reads a duration from the two fields with these names. Returns undefined if the first is blank. */
export const durationIn = (field: FieldReader, amount: string, unit: string): Duration<Amount> | undefined =>
  field(amount) ? { amount: amountIn(field(amount)), unit: oneOf(TIME_UNITS, field(unit)) } : undefined;

/** Leaves out the values that are blank, so that they are not stored. */
const filled = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as Partial<Values>;

const flatten = (effect: Effect): Effect[] =>
  effect.kind === "sub-roll" ? effect.variants.flatMap(({ effects }) => effects.flatMap(flatten)) : [effect];

/** The conditions or the marks that a built-in table gives. */
const builtInEffects = <K extends "condition" | "mark">(kind: K, table: TableKey) =>
  TABLES[table].rows
    .flatMap(({ effects }) => effects.flatMap(flatten))
    .filter((effect): effect is OfKind<Effect, K> => effect.kind === kind);

const builtInEffect = <K extends "condition" | "mark">(kind: K, key: string) =>
  TABLE_KEYS.flatMap((table) => builtInEffects(kind, table)).find(
    (effect: Effect) => "key" in effect && effect.key === key,
  );

/** Returns the key of a referee's own condition or mark, and undefined for any other effect. */
export const ownKeyOf = ({ kind, key }: { kind: string; key?: string }): string | undefined =>
  (kind === "condition" || kind === "mark") && key && !builtInEffect(kind, key) ? key : undefined;

/** An option group for each built-in table that gives any conditions, or any marks. */
const builtInOptions = (kind: "condition" | "mark", current: string | undefined) =>
  TABLE_KEYS.flatMap((table) => {
    const keys = builtInEffects(kind, table).map(({ key }) => key);
    const options = selectOptions(current, keys, (key) => outcomeName({ kind, key }) ?? key);
    return keys.length > 0 ? { label: tableName(table), options } : [];
  });
