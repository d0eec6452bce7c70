// How each kind of effect is edited. The row editor and the "Add an effect" dialog both build their forms from this.
import { amountText, parseAmount } from "../../engine/amounts.js";
import { ABILITIES, RULING_TOPICS, STEPS, TABLE_KEYS, TIME_UNITS } from "../../engine/effects.js";
import type { Amount, Duration, Effect, OfKind, TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { t } from "../../foundry/i18n.js";
import { outcomeName } from "../wording/effects.js";
import { tableName } from "../wording/rows.js";
import { selectOptions } from "./fields.js";

/** A sub-roll is edited as the effects in it, and a figure only feeds its row's text. */
export type EditableEffect = Exclude<Effect, { kind: "sub-roll" | "figure" }>;
type Kind = EditableEffect["kind"];

/** The option for a condition or mark of the referee's own, in place of a built-in key. */
export const OWN = "own";

/** Returns the text in a field, by its name. */
export type FieldReader = (name: string) => string;

interface EffectForm<E> {
  fields: (keyof ReturnType<typeof fieldViews>)[];
  /** The referee can also put it on an actor directly. */
  canAddDirectly?: true;
  /** `own` is the key and label for a condition or mark of the referee's own. */
  read(field: FieldReader, own: { key: string; label?: string }): E;
}

const EFFECT_FORMS: { [K in Kind]: EffectForm<OfKind<Effect, K>> } = {
  damage: { fields: ["amount"], read: (field) => ({ kind: "damage", amount: amountIn(field("amount")) }) },
  condition: {
    fields: ["condition", "label", "lasts", "unit"],
    canAddDirectly: true,
    read: (field, own) => ({
      ...(builtInEffect("condition", field("condition")) ?? { kind: "condition", ...own }),
      lasts: durationIn(field),
    }),
  },
  mark: {
    fields: ["mark", "label"],
    canAddDirectly: true,
    read: (field, own) => builtInEffect("mark", field("mark")) ?? { kind: "mark", ...own },
  },
  "ability-loss": {
    fields: ["ability", "amount", "lasts", "unit"],
    canAddDirectly: true,
    read: (field) => ({
      kind: "ability-loss",
      ability: oneOf(ABILITIES, field("ability")),
      amount: amountIn(field("amount")),
      lasts: durationIn(field),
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
    fields: ["label", "lasts", "unit"],
    read: (field, { label }) => ({ kind: "debt", label, lasts: durationIn(field) }),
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

/** The values that the fields start with. */
type Initial = Partial<
  Record<"kind" | "key" | "label" | "ability" | "table" | "on" | "topic", string> & {
    amount: Amount;
    lasts: Duration<Amount>;
    levels: number;
  }
>;

/** Every field, in order. A row's amounts may be dice, but those of an effect that is added by hand are numbers. */
function fieldViews(old: Initial, byHand: boolean) {
  const select = <Value extends string>(label: string, ...args: Parameters<typeof selectOptions<Value>>) => ({
    label,
    options: selectOptions(...args),
  });
  const keyed = (kind: "condition" | "mark") => ({
    ...select(t("Editor.which"), old.key, [OWN], () => t("Editor.own")),
    groups: builtInOptions(kind, old.key),
  });
  const amount = (value: Amount | undefined, max: number) => ({
    value: value === undefined ? "" : amountText(value),
    ...(byHand ? { type: "number", min: 1, max } : { type: "text", "data-chaos-amount": "" }),
  });
  const placeholder = t("RowEditor.asTheRow");
  return {
    condition: keyed("condition"),
    mark: keyed("mark"),
    ability: select(t("Editor.ability"), old.ability, ABILITIES, (ability) => t(`Ability.${ability}`)),
    label: !byHand && {
      label: t("RowEditor.name"),
      input: { type: "text", value: old.label, maxlength: 80, placeholder },
    },
    amount: { label: t("Editor.amount"), input: { ...amount(old.amount ?? 1, 99), pattern: ".*\\S.*", required: "" } },
    lasts: {
      label: t("Editor.lasts"),
      input: { ...amount(old.lasts?.amount, 99999), placeholder: t("Editor.untilEnded") },
    },
    unit: select(t("Editor.unit"), old.lasts?.unit ?? "minutes", TIME_UNITS, (unit) => t(`Editor.units.${unit}`)),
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
export function effectFormView(old: Initial, { byHand }: { byHand: boolean }) {
  const kinds = byHand ? KINDS.filter(canAddDirectly) : KINDS;
  return {
    kinds: selectOptions(old.kind, kinds, (kind) => t(`Editor.kinds.${kind}`)),
    fields: Object.entries(fieldViews(old, byHand)).flatMap(([name, view]) => {
      const users = kinds.filter((kind) => EFFECT_FORMS[kind].fields.some((field) => field === name));
      return view && users.length > 0 ? { ...view, name, kinds: users.join(" ") } : [];
    }),
  };
}

export const fieldReader =
  (within: Element): FieldReader =>
  (name) =>
    within.querySelector<HTMLInputElement>(`[name=${name}]`)?.value.trim() ?? "";

export const readEffect = (field: FieldReader, own: { key: string; label?: string }): EditableEffect =>
  EFFECT_FORMS[oneOf(KINDS, field("kind"))].read(field, own);

/** Disables the fields of the other kinds, which hides them and keeps them from being validated. */
export function showFieldsOfKind(within: Element, kind: string): void {
  for (const group of within.querySelectorAll<HTMLFieldSetElement>("fieldset[data-chaos-kinds]")) {
    group.disabled = !group.dataset.chaosKinds?.split(" ").includes(kind);
  }
}

const oneOf = <Choice extends string>(choices: readonly [Choice, ...Choice[]], text: string): Choice =>
  choices.find((choice) => choice === text) ?? choices[0];

const amountIn = (text: string): Amount => parseAmount(text) ?? Number(text);

const durationIn = (field: FieldReader) =>
  field("lasts") ? { amount: amountIn(field("lasts")), unit: oneOf(TIME_UNITS, field("unit")) } : undefined;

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
