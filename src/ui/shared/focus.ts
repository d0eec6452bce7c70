// Keyboard focus in markup that is redrawn.
import { onEachBrowserWindow } from "../../foundry/compat.js";
import { MODULE_ID } from "../../foundry/module.js";

/** The control that last had focus. It is recorded early, because a sheet's redraw has already removed the focus. */
let focused: Element | undefined;
onEachBrowserWindow((window) => {
  window.addEventListener("focusin", ({ target }) => (focused = target as Element), true);
  window.addEventListener("pointerdown", () => (focused = undefined), true);
});

export const focusedIn = (node: Element | undefined): Element | undefined =>
  focused && node?.contains(focused) ? focused : undefined;

/** A held Enter would press a button once for each repeat, and then press whatever replaces it. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

/** The second press of a double click that opened a window would take the focus, and bring its own window back in front. */
export function ignoreSecondPress(opened: foundry.applications.api.ApplicationV2.Any): void {
  const onPress = (event: MouseEvent) => {
    if (event.detail <= 1 || !opened.rendered) return;
    event.preventDefault();
    event.stopPropagation();
    opened.bringToFront();
  };
  opened.element.ownerDocument.addEventListener("mousedown", onPress, { capture: true, once: true });
}

/** Sets up `root` for the keyboard. It may be in a detached window, whose events never reach this one. */
export function supportKeyboard(root: HTMLElement): void {
  root.addEventListener("keydown", ignoreHeldEnter);
  root.addEventListener("focusin", ({ target }) => {
    focused = target as HTMLElement;
    // Foundry uses Space and Tab for its own key bindings, unless the focused element has this attribute.
    focused.setAttribute("data-keyboard-focus", "true");
  });
}

/** Identifies a control or a section from one drawing to the next. */
export const keyOf = (element: Element): string => element.getAttribute("data-chaos-key") ?? "";

/** The control or section in `node` that replaces `from`. */
export const withSameKey = (from: Element, node: HTMLElement): HTMLElement | null =>
  node.querySelector(`[data-chaos-key="${CSS.escape(keyOf(from))}"]`);

/** Moves focus, and any unsaved text, from a removed control to its replacement in `node`, or else to `node` itself. */
export function carryFocus(from: Element, node: HTMLElement): void {
  const to = withSameKey(from, node) as HTMLInputElement | null;
  const { localName, value, defaultValue, type, selectionStart, selectionEnd } = from as HTMLInputElement;
  if (to && localName === "input" && value !== defaultValue) to.value = value;
  (to ?? Object.assign(node, { tabIndex: -1 })).focus({ preventScroll: true });
  if (type === "text") to?.setSelectionRange(selectionStart, selectionEnd);
}

/** Lets the keyboard reach and press a link that has no `href`. */
export function makeKeyboardAccessible(link: HTMLElement): void {
  link.tabIndex = 0;
  link.role = "button";
  link.dataset.keyboardFocus = "true";
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) link.click();
  };
}

/** On a sheet with no additions the header button is the only way in, and a V1 sheet draws it as a link. */
export const makeHeaderButtonAccessible = (root: HTMLElement | undefined): void =>
  root
    ?.querySelector(".window-header")
    ?.querySelectorAll<HTMLElement>(`a.${MODULE_ID}-open:not([role])`)
    .forEach(makeKeyboardAccessible);
