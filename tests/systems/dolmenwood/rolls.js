// Follows module/sheet/roll-handlers.js and attack-rolls.js. No roll is made by a method or with data of its own. An
// attack's menus of kind, weapon and range are left out, and only their last is here.
/* global document, Roll */
import { createChatMessage } from "./chat.js";

async function rollAndPost(actor, name, formula, heading = "") {
  const roll = await new Roll(formula).evaluate();
  const anchor = roll.toAnchor({ classes: [`${name}-inline-roll`, "inline-dsn-hidden"] });
  await createChatMessage(actor, `<div class="dolmen ${name}-roll">${heading}${anchor.outerHTML}</div>`, [roll]);
}

/** The panel is inside the sheet, and is removed before the roll. */
function openPanel(sheet, onRoll) {
  document.querySelector(".dolmen-weapon-context-menu")?.remove();
  const panel = document.createElement("div");
  panel.className = "dolmen-weapon-context-menu modifier-panel";
  panel.innerHTML = '<div class="roll-btn">Roll</div>';
  panel.firstChild.addEventListener("click", () => {
    panel.remove();
    onRoll();
  });
  sheet.element.append(panel);
}

export function listenForRolls(sheet) {
  const on = (selector, ...args) =>
    sheet.element.querySelector(selector).addEventListener("click", ({ shiftKey }) => {
      const roll = () => rollAndPost(sheet.actor, ...args);
      return shiftKey && args[0] !== "attack" ? roll() : openPanel(sheet, roll);
    });
  const range = (name) => `<span class="attack-type">DOLMEN.Item.Quality.${name}</span>`;
  on(".ability-roll", "ability", "1d6");
  on(".save-roll", "save", "1d20");
  on(".fa-swords.rollable", "attack", "1d20 + 0", range("melee"));
  on(".fa-bow-arrow.rollable", "attack", "1d20 + 0", range("missile"));
}
