import type { ClientDocument } from "../documents/document.js";
import { element } from "../dom.js";
import { TextEditor } from "../text-editor.js";
import { DocumentSheetV2, type SheetConfiguration } from "./document-sheet-v2.js";
import { rememberView } from "./frame.js";

/** The table's own V2 sheets, for the documents that no system draws. */
export abstract class CoreSheet<Shown extends ClientDocument> extends DocumentSheetV2<Shown> {
  static override DEFAULT_OPTIONS: Partial<SheetConfiguration> = {
    tag: "div",
    classes: ["core-sheet"],
    viewPermission: "OBSERVER",
    window: { resizable: true, contentClasses: ["standard-form"] },
  };

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    const restoreView = rememberView(content, [".scrollable"]);
    content.replaceChildren(...parts);
    restoreView(content);
  }
}

/** Shows an HTML field, with its links and rolls. */
export async function prose(html: string | undefined): Promise<HTMLElement> {
  return Object.assign(element("div", { class: "prose" }), { innerHTML: await TextEditor.enrichHTML(html) });
}
