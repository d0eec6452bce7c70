import type { Macro } from "../documents/macro.js";
import { element } from "../dom.js";
import type { Configuration } from "./application-v2.js";
import { CoreSheet } from "./core-sheet.js";

/** A macro's command, to read and to execute. */
export class MacroConfig extends CoreSheet<Macro> {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    classes: ["macro-config"],
    window: { icon: "fa-solid fa-code" },
    position: { width: 480 },
    actions: { execute },
  };

  _renderHTML(): HTMLElement[] {
    const button = element("button", { type: "button", "data-action": "execute" }, "Execute macro");
    return [
      element("pre", { class: "scrollable" }, this.document.command),
      element("footer", { class: "form-footer" }, button),
    ];
  }
}

function execute(this: MacroConfig): Promise<unknown> {
  return this.document.execute();
}
