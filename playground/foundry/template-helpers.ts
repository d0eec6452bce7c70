/** The Handlebars helpers that Foundry documents. */

import Handlebars, { type HelperOptions } from "handlebars";
import { type Data, isEmpty } from "../shared/objects.js";
import { type Choices, drawOptions } from "./applications/inputs.js";
import type { DataField } from "./data/fields.js";
import { game } from "./game.js";

const markup = (...elements: HTMLElement[]) => new Handlebars.SafeString(elements.map((it) => it.outerHTML).join(""));

/** Handlebars passes its own options last. */
const operands = (args: unknown[]) => args.slice(0, -1);

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: HelperOptions): string {
  const number = parseFloat(String(value));
  return (sign && number >= 0 ? "+" : "") + number.toFixed(decimals);
}

function formGroup(field: DataField, { hash }: HelperOptions) {
  const { label, hint, rootId, classes, ...input } = hash;
  return markup(
    field.toFormGroup({ label, hint, rootId, localize: input.localize, classes: classes?.split(" ") }, input),
  );
}

export const helpers = {
  localize: (key: unknown, { hash }: HelperOptions) =>
    isEmpty(hash) ? game.i18n.localize(String(key ?? "")) : game.i18n.format(String(key), hash),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (condition: unknown, then: unknown, otherwise: unknown) => (condition ? then : otherwise),
  object: ({ hash }: HelperOptions) => hash as Data,
  eq: (left: unknown, right: unknown) => left === right,
  ne: (left: unknown, right: unknown) => left !== right,
  lt: (left: number, right: number) => left < right,
  gt: (left: number, right: number) => left > right,
  lte: (left: number, right: number) => left <= right,
  gte: (left: number, right: number) => left >= right,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  numberFormat,
  selectOptions: (choices: Choices, { hash }: HelperOptions) =>
    markup(...drawOptions(choices, { ...hash, value: hash.selected })),
  formGroup,
  formInput: (field: DataField, { hash }: HelperOptions) => markup(field.toInput(hash)),
  // Rich text is shown, but cannot be edited.
  editor: (content?: string) =>
    new Handlebars.SafeString(`<div class="editor"><div class="editor-content">${content ?? ""}</div></div>`),
};
