import { ApplicationV2 } from "../foundry/applications/application-v2.js";
import type { Pack } from "../foundry/documents/pack.js";
import { fromUuid } from "../foundry/documents/uuid.js";
import { element, find, icon, setDragData } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import { onDocumentChange } from "./redraw.js";

type Entry = { _id: string | null; uuid: string; name: string; img: string };

export function drawDirectories(): void {
  onDocumentChange(["Actor", "Item"], () => {
    find("#actors ol").replaceChildren(...drawEntries(game.actors.filter(({ visible }) => visible)));
    find("#items ol").replaceChildren(...drawEntries(game.items.filter(({ visible }) => visible)));
    // The header is not redrawn, so what a module adds to it piles up unless the module clears it.
    Hooks.callAll("renderActorDirectory", { element: find("#actors") }, find("#actors"), {}, {});
  });
  find("#compendium ol").append(...game.packs.filter(({ visible }) => visible).map(drawPack));
  find("#system-name").textContent = `System: ${game.system.title}.`;
}

function drawEntries(entries: Entry[]): HTMLElement[] {
  return entries.map(({ _id, uuid, name, img }) => {
    const [title = "", detail] = name.split(/ \((.+)\)$/);
    const label = element("span", {}, title, " ", detail && element("small", {}, detail));
    const button = element(
      "button",
      { type: "button" },
      element("img", { src: img, alt: "", draggable: "false" }),
      label,
    );
    const row = element("li", { class: "directory-item", "data-entry-id": _id, draggable: true }, button);
    row.onclick = async () => (await fromUuid(uuid))?.sheet?.render(true);
    row.ondragstart = (event) => setDragData(event, { type: uuid.split(".").at(-2), uuid });
    return row;
  });
}

function drawPack(pack: Pack): HTMLElement {
  const window = new CompendiumWindow(pack);
  // Foundry's way to open a pack from a script.
  Object.assign(pack, { apps: [window], render: (force: boolean) => window.render(force) });
  const button = element("button", { type: "button" }, icon("fa-solid fa-book-skull"), pack.title);
  button.onclick = () => window.render(true);
  return element("li", { class: "directory-item", "data-pack": pack.collection }, button);
}

class CompendiumWindow extends ApplicationV2 {
  constructor(readonly pack: Pack) {
    super({
      id: `compendium-${pack.collection.replace(".", "_")}`,
      classes: ["compendium-directory"],
      window: { title: pack.title, icon: "fa-solid fa-book-skull" },
      position: { width: 320 },
    });
  }

  _renderHTML(): HTMLElement[] {
    const entries = this.pack.index.contents.sort((first, second) => first.name.localeCompare(second.name));
    return [
      element("ol", {}, ...drawEntries(entries)),
      element("p", { class: "hint" }, "Drag one onto an open sheet."),
    ];
  }

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
