import { ui } from "../game.js";
import { instances } from "./application-v2.js";

/** Whether keys belong to a form control rather than to the table. */
export const isTyping = () =>
  document.activeElement?.matches("input, select, textarea, form button, [contenteditable]") ?? false;

export function closeWindowsOnEscape(): void {
  window.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || isTyping()) return;
    for (const app of [...Object.values(ui.windows), ...instances.values()]) void app.close();
  });
}
