import { ApplicationV2 } from "../foundry/applications/application-v2.js";
import type { Pack } from "../foundry/documents/pack.js";
import { element, icon } from "../foundry/dom.js";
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
    const byName = (first: { name: unknown }, second: { name: unknown }) =>
      String(first.name).localeCompare(String(second.name));
    const entries = this.pack.index.contents.sort(byName);
    const rowsIn = (id?: string) => entries.filter(({ folder }) => (folder ?? undefined) === id).map(drawRow);
    const folders = this.pack.folders.map(({ _id, name }) => ({ _id, name })).sort(byName);
    const list = element(
      "ol",
      { class: "scrollable" },
      ...folders.map(({ _id, name }) => drawFolder(String(name), rowsIn(_id))),
      ...rowsIn(),
    );
    return [
      element("search", {}, drawFilter(list)),
      list,
      element("p", { class: "hint" }, HINTS[this.pack.documentName] ?? "Click one to read it."),
    ];
  }

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

function drawFolder(name: string, rows: HTMLElement[]): HTMLElement {
  const summary = element("summary", {}, icon("fa-solid fa-folder"), " ", name);
  return element("li", { class: "folder" }, element("details", { open: true }, summary, element("ol", {}, ...rows)));
}

function drawFilter(list: HTMLElement): HTMLElement {
  const input = element("input", { type: "search", placeholder: "Filter", "aria-label": "Filter" });
  input.oninput = () => {
    const wanted = input.value.trim().toLowerCase();
    for (const row of list.querySelectorAll("li")) {
      const names = row.matches(".folder") ? row.querySelector("ol") : row;
      row.hidden = !names?.textContent.toLowerCase().includes(wanted);
    }
  };
  return input;
}
