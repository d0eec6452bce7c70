// Markup in parts, so that a render draws only those that have changed.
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

interface DrawnPart {
  inputs: Part["inputs"];
  html: string;
  node: HTMLElement | undefined;
}

/** The children of an element. Each is drawn again only if its part differs from the last one at its index. */
export class PartList {
  #parts: DrawnPart[] = [];

  fill(parent: HTMLElement, parts: readonly Part[]): void {
    const before = this.#parts;
    this.#parts = parts.map((part, index) => drawPart(part, before[index], parent));
    const nodes = this.#parts.flatMap(({ node }) => node ?? []);
    for (const { node } of before) if (node && !nodes.includes(node)) node.remove();
    for (const [index, node] of nodes.entries()) {
      if (node.parentElement !== parent) parent.insertBefore(node, parent.children.item(index));
    }
  }
}

function drawPart(part: Part, last: DrawnPart | undefined, parent: HTMLElement): DrawnPart {
  const { inputs } = part;
  const isSame = last?.inputs.length === inputs.length && inputs.every((input, index) => input === last.inputs[index]);
  const html = isSame ? last.html : part.html();
  if (html === last?.html && last.node?.parentElement === parent) return { ...last, inputs };
  return { inputs, html, node: html ? parse(html) : undefined };
}

export function parse(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild as HTMLElement;
}
