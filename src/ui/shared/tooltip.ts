// A tooltip that shows on hover and on keyboard focus. Foundry's own shows on hover alone.

export interface Tip {
  title: string;
  paragraphs: readonly string[];
}

/** The least distance from the edge of the screen, in pixels. */
const MARGIN = 8;

/** One tooltip for all the elements in a window that match a selector. Its words are asked for only when it shows. */
export class Tooltip {
  // A popover lies above the window, which would otherwise clip it.
  readonly #box = Object.assign(document.createElement("div"), {
    className: "chaos chaos-tooltip",
    role: "tooltip",
    popover: "manual",
  });
  #anchor: HTMLElement | undefined;

  constructor(
    readonly selector: string,
    readonly tipFor: (anchor: HTMLElement) => Tip | undefined,
  ) {}

  attach(root: HTMLElement): void {
    this.#box.id = `${root.id}-tooltip`;
    root.append(this.#box);
    const anchorAt = (element: EventTarget | null) => (element as Element | null)?.closest<HTMLElement>(this.selector);
    root.addEventListener("pointerover", ({ target }) => this.#show(anchorAt(target) ?? this.#focusedAnchor()));
    root.addEventListener("pointerleave", () => this.#show(this.#focusedAnchor()));
    root.addEventListener("focusin", ({ target }) => this.#show(anchorAt(target)));
    root.addEventListener("focusout", () => this.hide());
    root.addEventListener("scroll", () => this.#place(), { capture: true, passive: true });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#anchor) return;
      // Foundry would close the window too.
      event.stopPropagation();
      this.hide();
    });
  }

  /** Call this after a render, which may have replaced the element that the tooltip is for. */
  hideIfStale(): void {
    if (!this.#anchor?.isConnected) this.hide();
  }

  hide(): void {
    if (!this.#anchor) return;
    this.#anchor.removeAttribute("aria-describedby");
    this.#anchor = undefined;
    this.#box.togglePopover(false);
  }

  #focusedAnchor = () => (this.#anchor?.matches(":focus-visible") ? this.#anchor : undefined);

  #show(anchor: HTMLElement | null | undefined): void {
    if (anchor === this.#anchor) return;
    this.hide();
    const tip = anchor && this.tipFor(anchor);
    if (!tip) return;
    const line = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
    this.#box.replaceChildren(line("strong", tip.title), ...tip.paragraphs.map((paragraph) => line("p", paragraph)));
    this.#anchor = anchor;
    anchor.setAttribute("aria-describedby", this.#box.id);
    this.#box.togglePopover(true);
    this.#place();
  }

  /** The tooltip goes below its element or, if there is no room there, above it. */
  #place(): void {
    if (!this.#anchor) return;
    const { left, top, bottom } = this.#anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight, ownerDocument, style } = this.#box;
    const { innerWidth, innerHeight } = ownerDocument.defaultView ?? window;
    const fitsBelow = bottom + offsetHeight + MARGIN <= innerHeight;
    style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - offsetWidth - MARGIN))}px`;
    style.top = `${fitsBelow ? bottom : Math.max(MARGIN, top - offsetHeight)}px`;
  }
}
