import { carryFocus, focusedIn, supportKeyboard } from "./focus.js";
import type { Part } from "./parts.js";

interface DrawnPart {
  inputs: Part["inputs"];
  html: string;
  node: HTMLElement | undefined;
}

/** A place for the module's markup on a game system's sheet. A drawing replaces the last, and keeps scroll and focus. */
export class Mount {
  node: HTMLElement | undefined;
  #html = "";
  #scrollTop = 0;
  #parts: DrawnPart[] = [];

  /** `addListeners` is called for each new node. */
  constructor(readonly addListeners: (node: HTMLElement) => void) {}

  /** `parts` fill the node, in order. Each is drawn again only if it differs from the last one at its index. */
  draw(html: string, insert: (node: HTMLElement) => void, parts: readonly Part[] = []): void {
    const old = this.node;
    const focused = focusedIn(old);
    const node = old && html === this.#html ? old : this.#build(html);
    [this.node, this.#html] = [node, html];
    if (node !== old) old?.remove();
    this.#fill(node, parts);

    const wasInPlace = node.isConnected;
    if (!wasInPlace) insert(node);
    if (!wasInPlace && this.#scrollTop > 0) node.scrollTop = this.#scrollTop;
    if (focused && !(wasInPlace && focused.isConnected)) carryFocus(focused, node);
  }

  /** Removes the markup, so that the next drawing builds new nodes. */
  clear(): void {
    this.node?.remove();
    this.#html = "";
  }

  #build(html: string): HTMLElement {
    const node = parse(html);
    supportKeyboard(node);
    // A game system's sheet saves its whole form on any change event that reaches it.
    node.addEventListener("change", (event) => event.stopPropagation());
    node.addEventListener("scroll", () => (this.#scrollTop = node.scrollTop));
    this.addListeners(node);
    return node;
  }

  #fill(parent: HTMLElement, parts: readonly Part[]): void {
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

function parse(html: string): HTMLElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild as HTMLElement;
}
