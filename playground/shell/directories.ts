import type { Collection } from "../foundry/documents/collection.js";
import type { ClientDocument } from "../foundry/documents/document.js";
import type { Pack } from "../foundry/documents/pack.js";
import { element, find, icon } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import { CompendiumWindow } from "./compendium-window.js";
import { createButton } from "./create-entry.js";
import { drawRow } from "./directory-rows.js";
import { onDocumentChange } from "./redraw.js";

export function drawDirectories(): void {
  if (game.user.isGM) {
    find("#actors h2").after(createButton("Actor"));
    find("#items h2").after(createButton("Item"));
  }
  onDocumentChange(["Actor"], () => {
    // Systems add their buttons to the header at every render, so it starts empty.
    find("#actors header").replaceChildren(element("div", { class: "header-actions action-buttons flexrow" }));
    drawDirectory("#actors", game.actors);
    Hooks.callAll("renderActorDirectory", { element: find("#actors") }, find("#actors"), {}, {});
  });
  onDocumentChange(["Item"], () => drawDirectory("#items", game.items));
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
