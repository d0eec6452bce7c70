// A redraw would replace a control that is held down, and the browser would then drop its click.
import { onEachBrowserWindow } from "../../foundry/compat.js";

/** Where the last press began. `:active` alone is not enough, since Chromium leaves it on whatever a drag is dropped on. */
let pressed: Element | undefined;
onEachBrowserWindow((window) => {
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, ({ target }) => (pressed = target as Element), true);
  }
  window.addEventListener("dragstart", () => (pressed = undefined), true);
});

/** Whether a control in `root` is held down. */
export function isPressed(root: Element | undefined): boolean {
  const control = root?.querySelector(":is(button, summary):active");
  return Boolean(pressed && control?.contains(pressed));
}
