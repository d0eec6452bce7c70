import type { Collection } from "../foundry/documents/collection.js";
import type { ClientDocument } from "../foundry/documents/document.js";
import type { Pack } from "../foundry/documents/pack.js";
import { element, find, icon } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import { CompendiumWindow } from "./compendium-window.js";
import { drawRow } from "./directory-rows.js";
import { onDocumentChange } from "./redraw.js";

export function drawDirectories(): void {
  onDocumentChange(["Actor", "Item"], () => {
    drawDirectory("#actors", game.actors);
    drawDirectory("#items", game.items);
    // The header is not redrawn, so what a module adds to it piles up unless the module clears it.
    Hooks.callAll("renderActorDirectory", { element: find("#actors") }, find("#actors"), {}, {});
  });
  onDocumentChange(["RollTable"], () => drawDirectory("#tables", game.tables));
  onDocumentChange(["JournalEntry"], () => drawDirectory("#journal", game.journal));
  find("#compendium ol").append(...game.packs.filter(({ visible }) => visible).map(drawPack));
  find("#system-name").textContent = `System: ${game.system.title}.`;
}

function drawDirectory<Listed extends ClientDocument>(section: string, documents: Collection<Listed>): void {
  find(`${section} ol`).replaceChildren(...documents.filter(({ visible }) => visible).map(drawRow));
}

function drawPack(pack: Pack): HTMLElement {
  const window = new CompendiumWindow(pack);
  // Foundry's way to open a pack from a script.
  Object.assign(pack, { apps: [window], render: (force: boolean) => window.render(force) });
  const button = element("button", { type: "button" }, icon("fa-solid fa-book-skull"), pack.title);
  button.onclick = () => window.render(true);
  return element("li", { class: "directory-item", "data-pack": pack.collection }, button);
}
