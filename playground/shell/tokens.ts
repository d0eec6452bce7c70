import { element, find } from "../foundry/dom.js";
import { canvas } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import type { Token } from "../foundry/token.js";
import { onDocumentChange } from "./redraw.js";
import { drawBars, drawIcons, followMarks } from "./token-marks.js";

/** The scene's tokens, in a row: there is no map. */
export function drawTokens(): void {
  onDocumentChange(["Scene", "Token"], () => {
    const seen = canvas.tokens.placeables.filter(({ isVisible }) => isVisible);
    find("#scene-name").textContent = canvas.scene?.name ?? "No scene";
    find("#tokens ol").replaceChildren(...seen.map(drawToken));
  });
  followMarks();
  Hooks.on("controlToken", ({ id, controlled }: Token) =>
    document.querySelector(`#tokens [data-token-id="${id}"]`)?.setAttribute("aria-pressed", String(controlled)),
  );
}

function drawToken(token: Token): HTMLElement {
  const { id, name, actor, controlled, document } = token;
  const button = element(
    "button",
    { type: "button", "data-token-id": id, "aria-pressed": String(controlled), disabled: !document.isOwner },
    element("img", { src: actor?.img ?? "icons/svg/mystery-man.svg", alt: "" }),
    element("span", {}, name),
  );
  button.onclick = ({ shiftKey }) => (token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }));
  button.ondblclick = () => token.control() && token.actor?.sheet?.render(true);
  return element("li", { "data-token": id }, button, drawIcons(token), drawBars(token));
}
