/** The viewed scene's tokens, on a plain grid. */

import type { Actor } from "../foundry/documents/actor.js";
import type { TokenDocument } from "../foundry/documents/scene.js";
import { BAR_NAMES } from "../foundry/documents/token-bars.js";
import { element, find, icon } from "../foundry/dom.js";
import { canvas, game, isV14 } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import type { Token } from "../foundry/token.js";
import type { Data } from "../shared/objects.js";
import { onDocumentChange } from "./redraw.js";
import { listenToTokens } from "./token-input.js";
import { drawBars, drawIcons, drawnToken, followMarks, tokensOf } from "./token-marks.js";

const DRAWN_FROM = ["name", "texture", "actorId", "actorLink", "delta", "displayBars"];

/** Whether a change draws the token afresh. On v14, one that chooses a bar waits for `refreshBars`. */
const needsRedraw = (changes: Data) =>
  BAR_NAMES.some((name) => name in changes) ? !isV14() : DRAWN_FROM.some((field) => field in changes);

export function drawTokens(): void {
  onDocumentChange(["Scene"], () => {
    find("#scene-name").textContent = canvas.scene?.name ?? "No scene";
    find("#tokens").replaceChildren();
    canvas.tokens.placeables.forEach(redraw);
  });
  Hooks.on("createToken", ({ object }: TokenDocument) => object && redraw(object));
  Hooks.on("deleteToken", ({ object }: TokenDocument) => object && drawnToken(object)?.remove());
  Hooks.on("updateToken", ({ object }: TokenDocument, changes: Data) => {
    if (!object) return;
    const isCurrent = object.isVisible && drawnToken(object) && !needsRedraw(changes);
    (isCurrent ? showState : redraw)(object);
  });
  Hooks.on("updateActor", (actor: Actor, changes: Data) => {
    if ("ownership" in changes || "img" in changes) tokensOf(actor).forEach(redraw);
  });
  Hooks.on("deleteActor", (actor: Actor) => tokensOf(actor).forEach(redraw));
  Hooks.on("controlToken", showState);
  Hooks.on("targetToken", (_user: unknown, token: Token) => showState(token));
  followMarks();
  listenToTokens(find("#tokens"));
}

export const pictureOf = ({ texture, actor }: TokenDocument) =>
  texture.src ?? actor?.img ?? "icons/svg/mystery-man.svg";

function redraw(token: Token): void {
  const drawn = drawnToken(token);
  if (!token.isVisible) {
    if (token.controlled) token.release();
    return drawn?.remove();
  }
  if (drawn) drawn.replaceWith(drawToken(token));
  else find("#tokens").append(drawToken(token));
  showState(token);
}

function drawToken(token: Token): HTMLElement {
  const { id, name, document } = token;
  const tool = (kind: string, label: string, picture: string, tabindex: number) =>
    element("button", { type: "button", class: kind, title: label, "aria-label": label, tabindex }, icon(picture));
  return element(
    "li",
    { id: `token-${id}`, "data-token": id, "data-owned": document.isOwner },
    element(
      "button",
      { type: "button", class: "token-face" },
      element("img", { src: pictureOf(document), alt: "", draggable: "false" }),
      element("span", {}, name),
    ),
    drawIcons(token),
    drawBars(token),
    // The keyboard has T for this, which saves a tab stop on every token.
    tool("token-target", `Target ${name}`, "fa-solid fa-crosshairs", -1),
    game.user.isGM && tool("token-hide", `Hide ${name}`, "fa-solid fa-eye-slash", 0),
  );
}

function showState(token: Token): void {
  const drawn = drawnToken(token);
  if (!drawn || !canvas.scene) return;
  const { x, y, width, hidden } = token.document;
  const { size } = canvas.scene.grid;
  drawn.style.cssText = `--column: ${x / size}; --row: ${y / size}; --width: ${width}`;
  const pressed = { face: token.controlled, target: token.isTargeted, hide: hidden };
  for (const [part, state] of Object.entries(pressed)) {
    drawn.querySelector(`.token-${part}`)?.setAttribute("aria-pressed", String(state));
  }
}
