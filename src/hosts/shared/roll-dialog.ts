// Reads the choices in a game system's roll dialog, where the system does not pass them on to its Roll.
import { chatModeNamed, onEachBrowserWindow, type ChatMode } from "../../foundry/compat.js";

export interface DialogChoices {
  /** Undefined if another module added the mode. */
  mode: ChatMode | undefined;
  /** The field's own value, which may be v13's name for the mode or v14's. */
  modeName: string;
  /** The `data-action` of the button that was pressed. */
  action: string | undefined;
}

/**
 * Watches forms that have a field named `rollMode`. The returned function gives the choices to the one roll that a
 * button starts. Several dialogs may be open, so the choices are kept only for the task in which it was pressed.
 */
export function watchRollDialogs(): () => DialogChoices | undefined {
  let pressed: DialogChoices | undefined;
  const onPress = (button: HTMLButtonElement | null | undefined) => {
    const field = button?.form?.elements.namedItem("rollMode") as HTMLSelectElement | null | undefined;
    if (!field) return;
    const modeName = field.value;
    const choices = (pressed = { mode: chatModeNamed(modeName), modeName, action: button?.dataset.action });
    setTimeout(() => {
      if (pressed === choices) pressed = undefined;
    });
  };
  onEachBrowserWindow((window) => {
    const options = { capture: true };
    window.addEventListener(
      "click",
      ({ target }) => onPress((target as Partial<Element>).closest?.("button")),
      options,
    );
    window.addEventListener("submit", ({ submitter }) => onPress(submitter as HTMLButtonElement | null), options);
  });
  return () => {
    const choices = pressed;
    pressed = undefined;
    return choices;
  };
}
