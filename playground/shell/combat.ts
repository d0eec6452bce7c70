import { Combat, type Combatant } from "../foundry/documents/combat.js";
import { element, find } from "../foundry/dom.js";
import { canvas, game } from "../foundry/game.js";

import { onDocumentChange } from "./redraw.js";
import { pictureOf } from "./tokens.js";

/** The round and the turn order, with buttons for the referee. */
export function drawCombat(): void {
  const start = button("Start a combat", startCombat);
  const running = [
    button("Next turn", () => game.combat?.nextTurn()),
    button("Next round", () => game.combat?.nextRound()),
    button("End combat", () => game.combat?.delete()),
  ];
  if (game.user.isGM) find("#combat header").append(start, ...running);

  onDocumentChange(["Combat", "Combatant", "Token"], () => {
    const { combat } = game;
    start.hidden = combat !== null;
    for (const control of running) control.hidden = !combat;
    find("#combat p").textContent = combat?.started ? `Round ${combat.round}` : "";
    find("#combat ol").replaceChildren(...(combat?.turns.flatMap(drawTurn) ?? []));
  });
}

function drawTurn(combatant: Combatant): HTMLElement[] {
  const { name, token, hidden, combat } = combatant;
  if (!token || (!game.user.isGM && (hidden || token.hidden))) return [];
  const picture = element("img", { src: pictureOf(token), alt: name, title: name });
  return [element("li", { "aria-current": combatant === combat.combatant }, picture)];
}

const button = (label: string, onclick: () => unknown) =>
  Object.assign(element("button", { type: "button" }, label), { onclick });

/** Everyone on the scene joins in, in the order in which they were placed, unless the system rolls initiative. */
async function startCombat(): Promise<void> {
  const sceneId = canvas.scene?.id;
  const combatants = canvas.tokens.placeables.map(({ id, actor }, index, all) => ({
    sceneId,
    tokenId: id,
    actorId: actor?.id,
    initiative: all.length - index,
  }));
  const combat = (await Combat.create({ combatants })) as Combat;
  await combat.startCombat();
}
