import { carryFocus, focusedIn, supportKeyboard } from "./focus.js";
import { parse, PartList, type Part } from "./parts.js";

/** A place for the module's markup on a game system's sheet. A drawing replaces the last, and keeps scroll and focus. */
export class Mount {
  node: HTMLElement | undefined;
  #html = "";
  #scrollTop = 0;
  readonly #parts = new PartList();

  /** `addListeners` is called for each new node. */
  constructor(readonly addListeners: (node: HTMLElement) => void) {}

  /** `parts` fill the node, in order. */
  draw(html: string, insert: (node: HTMLElement) => void, parts: readonly Part[] = []): void {
    const old = this.node;
    const focused = focusedIn(old);
    const node = old && html === this.#html ? old : this.#build(html);
    [this.node, this.#html] = [node, html];
    if (node !== old) old?.remove();
    this.#parts.fill(node, parts);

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
}
