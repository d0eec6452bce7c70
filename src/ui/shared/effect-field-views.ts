// Each field that an effect can have, as the `effect-fields` template draws it.
import { amountText } from "../../engine/amounts.js";
import { ABILITIES, CHANCE_FACES, DAMAGE_TYPES, MARK_STAGES, MAX_MODIFIER, MOMENTS } from "../../engine/effects.js";
import { ROLL_KINDS, RULING_TOPICS, STEPS, TABLE_KEYS, TIME_UNITS } from "../../engine/effects.js";
import type { Ability, Amount, DamageType, Duration, RollKind, TimeUnit } from "../../engine/effects.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { reminderText, sceneText } from "../wording/ongoing.js";
import { tableName } from "../wording/rows.js";
import { builtInOptions, builtInPhrases, OWN, type PhraseField } from "./built-in-effects.js";
import { selectOptions, type Option } from "./fields.js";

/**
 * What an effect belongs to. A carrier is a condition or a mark. An effect that the referee puts on an actor directly
 * has numbers, where the others have dice.
 */
export type EffectOwner = "actor" | "row" | "spell" | "relic" | "carrier" | "trigger";

type TextValue = "kind" | "key" | "label" | "text" | "type" | "ability" | "untilCheck" | "table" | "on" | "topic";
type OngoingTextValue = "against" | "when" | "stage" | "reminder";

/** The values that the fields start with. */
type FieldValues = Partial<
  Record<TextValue | OngoingTextValue | "at", string> &
    Record<"levels" | "burns" | "times" | "plus" | "chance", number> &
    Record<"hindersCasting" | "spoils", boolean> & { amount: Amount; lasts: Duration<Amount>; rolls: RollKind[] }
>;

export type FieldName = keyof ReturnType<typeof fieldViews>;

/** The dice that are offered for a condition's damage in each round. */
const BURNING_DICE = [2, 3, 4, 6, 8, 10, 12, 20];
const WEAKNESS_FACTORS = ["2", "3", "4", "5", "6", "7", "8", "9"];
const CHANCES = Array.from({ length: CHANCE_FACES - 1 }, (_, index) => String(index + 1));

export const unitOptions = (current: TimeUnit): Option[] =>
  selectOptions(current, TIME_UNITS, (unit) => t(`Editor.units.${unit}`));

export const abilityName = (ability: Ability): string => t(`Ability.${ability}`);

const typeName = (type: DamageType) => t(`DamageType.${type}`);

const select = <Value extends string>(label: string, ...args: Parameters<typeof selectOptions<Value>>) => ({
  label,
  options: selectOptions(...args),
});

/** Puts an option with no value first. */
const orBlank = (label: string, view: ReturnType<typeof select>) => ({
  ...view,
  options: [{ value: "", label }, ...view.options],
});

const checkbox = (label: string, isTicked = false) => ({
  label,
  input: { type: "checkbox", ...(isTicked && { checked: "" }) },
});

/** Every field, in order. An effect on an actor has a note in place of the fields that describe it. */
export function fieldViews(old: FieldValues, owner: EffectOwner) {
  const byHand = owner === "actor";
  const optional: typeof select = (...args) => orBlank(t("Item.none"), select(...args));
  const keyed = (kind: "condition" | "mark") => ({
    label: t("Editor.which"),
    options: [{ value: OWN, label: t("Editor.own") }],
    groups: builtInOptions(kind, old.label === undefined ? old.key : undefined),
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
    amount: { label: t("Editor.amount"), input: { ...amount(old.amount ?? 1, 99), pattern: ".*\\S.*", required: "" } },
    type: optional(t("Editor.damageType"), old.type, DAMAGE_TYPES, typeName),
    lasts: duration(t("Editor.lasts"), t(owner === "spell" ? "Editor.asTheSpell" : "Editor.untilEnded")),
    lossLasts: duration(t("Editor.lasts"), t("Editor.untilEnded")),
    unit: { label: t("Editor.unit"), options: unitOptions(old.lasts?.unit ?? "minutes") },
    due: duration(t("Editor.due"), t("Editor.noDate")),
    dueUnit: { label: t("Editor.unit"), options: unitOptions(old.lasts?.unit ?? "days") },
    description: !byHand && { label: t("Editor.text"), textarea: { value: old.text, placeholder } },
    untilCheck: !byHand && optional(t("Editor.untilCheck"), old.untilCheck, ABILITIES, abilityName),
    burns: !byHand && optional(t("Editor.burns"), String(old.burns), dice, (faces) => t("Editor.die", { faces })),
    hindersCasting: !byHand && checkbox(t("Editor.hindersCasting"), old.hindersCasting),
    levels: {
      label: t("RowEditor.levels"),
      input: { type: "number", value: old.levels ?? 1, min: -99, max: 99, required: "" },
    },
    table: select(t("RollTable.table"), old.table ?? "minor-chaos", TABLE_KEYS, tableName),
    reach: select(t("RollTable.actor"), old.on, ["caster", ...STEPS], (reach) => t(`RowEditor.reach.${reach}`)),
    topic: select(t("Editor.which"), old.topic, RULING_TOPICS, (topic) => t(`RowEditor.rulings.${topic}`)),
    ...ongoingFieldViews(old),
  };
}

function ongoingFieldViews(old: FieldValues) {
  const [any, always] = [t("Editor.anyType"), t("RowEditor.always")];
  const number = (value: unknown, min: number) => ({ type: "number", value, min, max: MAX_MODIFIER, step: 1 });
  const phrase = (field: PhraseField, value: string | undefined, placeholder: string) => {
    const list = `chaos-phrases-${newId()}`;
    return {
      input: { type: "text", value, maxlength: 120, placeholder, list, autocomplete: "off" },
      suggestions: [...builtInPhrases(field, old.kind).keys()],
    };
  };
  return {
    bonus: { label: t("Editor.bonus"), input: { ...number(old.amount, -MAX_MODIFIER), required: "" } },
    rolls: {
      label: t("Editor.rolls"),
      checkboxes: ROLL_KINDS.map((name) => ({
        name,
        label: t(`Ongoing.rolls.${name}`),
        isTicked: old.rolls?.includes(name),
      })),
    },
    saveType: orBlank(any, select(t("Editor.saveType"), old.against, DAMAGE_TYPES, typeName)),
    times: orBlank(
      t("Editor.factor", { times: 1 }),
      select(t("Editor.times"), String(old.times), WEAKNESS_FACTORS, (times) => t("Editor.factor", { times })),
    ),
    plus: { label: t("Editor.plus"), input: { ...number(old.plus, 1), placeholder: 0 } },
    damageType: orBlank(any, select(t("Editor.damageType"), old.against, DAMAGE_TYPES, typeName)),
    at: select(t("Editor.at"), old.at, MOMENTS, (moment) => t(`Editor.moments.${moment}`)),
    chance: orBlank(
      always,
      select(t("Editor.chance"), String(old.chance), CHANCES, (chance) =>
        t("Editor.chanceIn", { chance, faces: CHANCE_FACES }),
      ),
    ),
    scene: { label: t("Editor.scene"), ...phrase("when", old.when && sceneText(old.when), t("Editor.sceneHint")) },
    stage: orBlank(
      t("Editor.bothStages"),
      select(t("Editor.stage"), old.stage, MARK_STAGES, (stage) => t(`Editor.stages.${stage}`)),
    ),
    reminder: {
      label: t("Editor.reminder"),
      ...phrase("reminder", old.reminder && reminderText(old.reminder), t("Editor.reminderHint")),
    },
    spoils: checkbox(t("Editor.spoils"), old.spoils),
  };
}
