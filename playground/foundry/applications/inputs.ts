/** Form controls, as `foundry.applications.fields` builds them. */

import type { Data } from "../../shared/objects.js";
import { element } from "../dom.js";
import { game } from "../game.js";

export type Choices = Data | unknown[];

export interface InputConfig {
  name?: string;
  value?: unknown;
  placeholder?: string;
  required?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
  localize?: boolean;
  dataset?: Data;
  aria?: Data;
  min?: number;
  max?: number;
  step?: number | "any";
  options?: Choices;
  blank?: string;
  valueAttr?: string;
  labelAttr?: string;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  localize?: boolean;
  classes?: string[];
  /** Gives the control an id, for its label to point at. */
  rootId?: string;
}

const translated = (text: string, localize?: boolean) => (localize ? game.i18n.localize(text) : text);

function control(tag: "input" | "select", config: InputConfig, attributes = {}): HTMLElement {
  const { name, placeholder, required, disabled, autofocus, dataset, aria = {} } = config;
  const built = element(tag, { name, placeholder, required, disabled, autofocus, ...attributes });
  Object.assign(built.dataset, dataset);
  for (const [key, value] of Object.entries(aria)) built.setAttribute(`aria-${key}`, String(value));
  return built;
}

/** Choices are labels or objects, in a record or in an array. */
export function drawOptions(choices: Choices, config: InputConfig): HTMLElement[] {
  const { blank, localize, valueAttr = "value", labelAttr = "label" } = config;
  const chosen = [config.value].flat().map(String);
  const option = (value: unknown, label: unknown) =>
    element(
      "option",
      { value: String(value), selected: chosen.includes(String(value)) },
      translated(String(label), localize),
    );
  const options = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object"
      ? option((choice as Data)[valueAttr] ?? key, (choice as Data)[labelAttr])
      : option(key, choice),
  );
  return blank === undefined ? options : [option("", blank), ...options];
}

export const inputs = {
  createTextInput: (config: InputConfig) => control("input", config, { type: "text", value: config.value ?? "" }),

  createCheckboxInput: (config: InputConfig) =>
    control("input", config, { type: "checkbox", checked: Boolean(config.value) }),

  createNumberInput: ({ value, min, max, step = "any", ...config }: InputConfig) =>
    control("input", config, { type: "number", value, min, max, step }),

  createSelectInput(config: InputConfig): HTMLElement {
    const select = control("select", config);
    select.append(...drawOptions(config.options ?? [], config));
    return select;
  },

  createFormGroup({ input, label = "", hint, localize, classes = [], rootId }: GroupConfig & { input: HTMLElement }) {
    if (rootId) input.id ||= `${rootId}-${input.getAttribute("name")}`;
    return element(
      "div",
      { class: ["form-group", ...classes].join(" ") },
      element("label", { for: input.id || null }, translated(label, localize)),
      element("div", { class: "form-fields" }, input),
      hint && element("p", { class: "hint" }, translated(hint, localize)),
    );
  },
};
