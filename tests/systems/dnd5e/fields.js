// Short names for schema fields, and the formulas that some of them hold.
/* global foundry */
const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export const group = (fields) => new SchemaField(fields);
export const text = (initial = "") => new StringField({ required: true, initial });
export const whole = (initial, min = 0) => new NumberField({ integer: true, initial, min });
export const flag = () => new BooleanField();
export const words = () => new ArrayField(new StringField());
export const anything = () => new ObjectField();
export const each = (keys, make) => group(Object.fromEntries(keys.map((key) => [key, make()])));

const TERM = /([+-])(\d+|@[\w.]+)(?:\[[^\]]+\])?/g;

/** Adds up numbers and @paths, each of which may have a [label]. Anything else throws. */
export function sumOf(formula, data) {
  const signed = formula
    .replaceAll(" ", "")
    .replace(/\+(?=[+-])/g, "")
    .replace(/^(?=[^+-])/, "+");
  if (signed.replace(TERM, "")) throw new Error(`"${formula}" is not a sum.`);
  const valueOf = (term) => Number(term.startsWith("@") ? foundry.utils.getProperty(data, term.slice(1)) : term);
  return [...signed.matchAll(TERM)].reduce((sum, [, sign, term]) => sum + Number(`${sign}1`) * valueOf(term), 0);
}

/** Follows utils.mjs: a formula with dice in it counts for nothing. */
export const simplifyBonus = (formula, data = {}) => (/d\d/.test(formula) ? 0 : sumOf(formula, data));
