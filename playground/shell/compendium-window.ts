import { ApplicationV2 } from "../foundry/applications/application-v2.js";
import type { Pack } from "../foundry/documents/pack.js";
import { element } from "../foundry/dom.js";
import type { DocumentType } from "../shared/protocol.js";
import { drawRow } from "./directory-rows.js";

const HINTS: Partial<Record<DocumentType, string>> = {
  Item: "Drag one onto an open sheet.",
  Macro: "Open one to execute it, or drag it to the hotbar.",
};

export class CompendiumWindow extends ApplicationV2 {
  constructor(readonly pack: Pack) {
    super({
      id: `compendium-${pack.collection.replace(".", "_")}`,
      classes: ["compendium-directory"],
      window: { title: pack.title, icon: "fa-solid fa-book-skull" },
      position: { width: 320 },
    });
  }

  _renderHTML(): HTMLElement[] {
    const rows = this.pack.index.contents.sort((first, second) => first.name.localeCompare(second.name)).map(drawRow);
    return [
      element("search", {}, drawFilter(rows)),
      element("ol", { class: "scrollable" }, ...rows),
      element("p", { class: "hint" }, HINTS[this.pack.documentName] ?? "Click one to read it."),
    ];
  }

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

function drawFilter(rows: HTMLElement[]): HTMLElement {
  const input = element("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
  input.oninput = () => {
    const wanted = input.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(wanted);
  };
  return input;
}
