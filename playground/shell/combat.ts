import { Combat } from "../foundry/documents/combat.js";
import { element, find } from "../foundry/dom.js";
import { canvas, game } from "../foundry/game.js";
import { onDocumentChange } from "./redraw.js";

/** A round counter, with buttons for the referee. */
export function drawCombat(): void {
  onDocumentChange(["Combat"], () => {
    const [combat] = game.combats;
    const status = combat?.started ? [element("p", {}, `Round ${combat.round}`)] : [];
    find("#combat div").replaceChildren(...status, ...(game.user.isGM ? controls(combat) : []));
  });
}

function controls(combat: Combat | undefined): HTMLElement[] {
  if (!combat) return [button("Start a combat", startCombat)];
  return [button("Next round", () => combat.nextRound()), button("End combat", () => combat.delete())];
}

const button = (label: string, onclick: () => unknown) =>
  Object.assign(element("button", { type: "button" }, label), { onclick });

/** Everyone on the scene joins in. */
async function startCombat(): Promise<void> {
  const sceneId = canvas.scene?.id;
  const combatants = canvas.tokens.placeables.map(({ id, actor }) => ({ sceneId, tokenId: id, actorId: actor?.id }));
  const combat = (await Combat.create({ combatants })) as Combat;
  await combat.startCombat();
}
