// Markup in parts, so that a sheet's render draws only those that have changed.
import { render, type Template } from "./templates.js";

/** One element or, if its markup is empty, none. While its inputs are the same, by `===`, so is its markup. */
export interface Part {
  inputs: readonly unknown[];
  html(): string;
}

/** A part whose view is quick to work out, and so is its own input. Without a view, it is empty. */
export const part = (template: Template, view: object | undefined): Part => ({
  inputs: [template, JSON.stringify(view)],
  html: () => (view ? render(template, view) : ""),
});

export const EMPTY_PART: Part = { inputs: [], html: () => "" };
