// The fields of the Rules window: how they are drawn, filled in and read.
import { SPELL_LEVELS } from "../../engine/limits.js";
import { completeRules, SACRIFICES, type Sacrifice } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { hasAdapter } from "../../hosts/index.js";
import { HOUSE_RULE_RANGES, NO_HOUSE_RULES, type HouseRules } from "../../play/rules/world-rules.js";
import { fieldIn, numberIn, textIn } from "../shared/dialog.js";
import { classesText, NUMBER_RULES } from "../wording/house-rules.js";

type FieldValues = Record<string, string | number | boolean>;

/** Each field's value, by its name. */
function valuesOf(house: HouseRules): FieldValues {
  const { rules, diceCap, insanityLimit } = house;
  const { costs, failureDice, sacrifices, ...plain } = rules;
  const values: FieldValues = { ...plain, diceCap, insanityLimit: insanityLimit || "", classes: classesText(house) };
  for (const [index, cost] of costs.entries()) values[`costs${index + 1}`] = cost;
  for (const [index, dice] of failureDice.entries()) values[`failureDice${index + 1}`] = dice;
  for (const key of SACRIFICES) {
    const { count, faces, allowed } = sacrifices[key];
    Object.assign(values, { [`${key}Count`]: count, [`${key}Faces`]: faces, [key]: allowed });
  }
  return values;
}

export function fillFields(form: HTMLFormElement, house: HouseRules): void {
  for (const [name, value] of Object.entries(valuesOf(house))) {
    Object.assign(fieldIn(form, name), typeof value === "boolean" ? { checked: value } : { value });
  }
}

export function fillByLevel(form: HTMLFormElement, rule: "costs" | "failureDice", values: readonly number[]): void {
  for (const [index, value] of values.entries()) fieldIn(form, `${rule}${index + 1}`).valueAsNumber = value;
}

/** Names may be separated by commas, semicolons, slashes or "and". */
const namesIn = (text: string) =>
  text
    .split(new RegExp(String.raw`[,;/&+、]|\s${t("Rules.and")}\s`, "i"))
    .map((name) => name.trim())
    .filter((name) => /\p{L}/u.test(name));

/** Throws a `RangeError` unless `markProblems` finds none. */
export function readFields(data: FormData): HouseRules {
  const number = (name: string) => numberIn(data, name);
  const byLevel = (name: string) => SPELL_LEVELS.map((level) => number(`${name}${level}`));
  const sacrifice = (key: Sacrifice) => ({
    count: number(`${key}Count`),
    faces: number(`${key}Faces`),
    allowed: data.has(key),
  });
  const classes = namesIn(textIn(data, "classes"));
  const asSet = (names: string[]) =>
    names
      .map((name) => name.toLowerCase())
      .sort()
      .join();
  return {
    rules: completeRules({
      ...Object.fromEntries(NUMBER_RULES.map((key) => [key, number(key)])),
      costs: byLevel("costs"),
      failureDice: byLevel("failureDice"),
      tieSucceeds: data.has("tieSucceeds"),
      sacrifices: Object.fromEntries(SACRIFICES.map((key) => [key, sacrifice(key)])),
    }),
    diceCap: number("diceCap"),
    pointsClasses: asSet(classes) === asSet(namesIn(classesText(NO_HOUSE_RULES))) ? [] : classes,
    insanityLimit: number("insanityLimit"),
  };
}

/** Marks each field that is out of range, and returns a sentence for each that names it. */
export function markProblems(form: HTMLFormElement): string[] {
  const classes = fieldIn(form, "classes");
  classes.setCustomValidity(namesIn(classes.value).length > 0 ? "" : t("Rules.noClasses"));
  for (const field of form.querySelectorAll<HTMLInputElement>("[type=number]:not([form])")) {
    const { ariaLabel, min, max } = field;
    field.setCustomValidity("");
    if (!field.validity.valid) field.setCustomValidity(t("Rules.outOfRange", { label: ariaLabel ?? "", min, max }));
  }
  const invalid = form.querySelectorAll<HTMLInputElement>("input:invalid:not([form])");
  return Array.from(invalid, ({ validationMessage }) => validationMessage);
}

/** The context for the `window` template, without the values. */
export function fieldsView() {
  const input = (range: keyof typeof HOUSE_RULE_RANGES, name: string, label: string) => {
    const [min, max] = HOUSE_RULE_RANGES[range];
    return { name, label, min, max };
  };
  const single = (key: (typeof NUMBER_RULES)[number] | "diceCap" | "insanityLimit") =>
    input(key, key, t(`Rules.field.${key}`));
  const forLevel = (key: "costs" | "failureDice", level: number) =>
    input(key, `${key}${level}`, t("Rules.forLevel", { rule: t(`Rules.field.${key}`), level }));
  return {
    hasClasses: hasAdapter(),
    risks: (["riskStart", "riskStep", "riskFloor"] as const).map(single),
    levels: SPELL_LEVELS.map((level) => ({
      level,
      inputs: [forLevel("costs", level), forLevel("failureDice", level)],
    })),
    invocations: (["baseTarget", "failureDamage", "diceCap"] as const).map(single),
    sacrificeLabel: t("Invocation.sacrifice"),
    sacrifices: SACRIFICES.map((key) => {
      const name = t(`Sacrifice.${key}.name`);
      const [count, faces] = [t("Rules.countOf", { name }), t("Rules.facesOf", { name })];
      return { key, name, count: input("count", `${key}Count`, count), faces: input("faces", `${key}Faces`, faces) };
    }),
    insanity: { ...single("insanityLimit"), placeholder: t("Item.none") },
  };
}
