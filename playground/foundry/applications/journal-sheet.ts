import type { JournalEntry, JournalEntryPage } from "../documents/journal.js";
import { element } from "../dom.js";
import type { Configuration } from "./application-v2.js";
import { CoreSheet, prose } from "./core-sheet.js";

/** Every page, one after another, to read only. */
export class JournalEntrySheet extends CoreSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open" },
    position: { width: 680, height: 720 },
  };

  async _renderHTML(): Promise<HTMLElement[]> {
    const pages = this.document.pages.contents.sort((first, second) => first.sort - second.sort);
    return [element("div", { class: "scrollable", tabindex: 0 }, ...(await Promise.all(pages.map(drawPage))))];
  }
}

async function drawPage({ id, name, title, text }: JournalEntryPage): Promise<HTMLElement> {
  const heading = title.show !== false && element("h1", {}, name);
  return element("article", { class: "journal-entry-page", "data-page-id": id }, heading, await prose(text.content));
}
