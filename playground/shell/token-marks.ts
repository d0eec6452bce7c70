/** A token's icons and bars. */

import { CONST } from "../foundry/constants.js";
import { type ActiveEffect, SHOW_ICON } from "../foundry/documents/active-effect.js";
import type { Actor } from "../foundry/documents/actor.js";
import { BAR_NAMES, type BarName } from "../foundry/documents/token-bars.js";
import { element } from "../foundry/dom.js";
import { canvas, isV14 } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import type { RenderFlags, Token } from "../foundry/token.js";
import type { Data } from "../shared/objects.js";

const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;

/** The tokens that a write to this actor may change. */
export const tokensOf = ({ token, id }: Actor): Token[] =>
  (token ? [token] : (canvas.scene?.tokens.filter(({ actorId }) => actorId === id) ?? [])).flatMap(
    ({ object }) => object ?? [],
  );

export const drawnToken = ({ id }: Token) => document.getElementById(`token-${id}`);

/** Icons follow every change of an effect. Bars follow a change of `system` data, and `refreshBars`. */
export function followMarks(): void {
  const replace = (token: Token, part: string, draw: (token: Token) => HTMLElement) =>
    drawnToken(token)?.querySelector(part)?.replaceWith(draw(token));
  for (const action of ["create", "update", "delete"]) {
    Hooks.on(`${action}ActiveEffect`, ({ parent }: ActiveEffect) => {
      for (const token of tokensOf(parent as Actor)) replace(token, ".token-icons", drawIcons);
    });
  }
  Hooks.on("updateActor", (actor: Actor, changes: Data) => {
    if ("system" in changes) for (const token of tokensOf(actor)) replace(token, ".token-bars", drawBars);
  });
  Hooks.on("refreshToken", (token: Token, flags: RenderFlags) => {
    if (flags.refreshBars || flags.refresh || flags.redraw) replace(token, ".token-bars", drawBars);
  });
}

export function drawIcons({ actor }: Token): HTMLElement {
  const isShown = ({ showIcon, isTemporary }: ActiveEffect) =>
    showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary);
  const effects = (isV14() ? actor?.appliedEffects.filter(isShown) : actor?.temporaryEffects) ?? [];
  const icons = effects.map(({ img, name }) => img && element("img", { src: img, alt: name, title: name }));
  return element("div", { class: "token-icons" }, ...icons);
}

/** The style sheet shows the bars at the moment that `data-when` names. */
export function drawBars(token: Token): HTMLElement {
  const { displayBars, isOwner } = token.document;
  const owners = { [CONTROL]: "selected", [OWNER_HOVER]: "hovered", [OWNER]: "always" };
  const moments: Record<number, string> = { ...(isOwner && owners), [HOVER]: "hovered", [ALWAYS]: "always" };
  const when = moments[displayBars];
  const bars = when ? BAR_NAMES.map((name) => drawBar(token, name)) : [];
  return element("div", { class: "token-bars", "data-when": when }, ...bars);
}

function drawBar(token: Token, name: BarName): HTMLElement | null {
  const bar = token.document.getBarAttribute(name);
  if (bar?.type !== "bar" || !bar.max) return null;
  return element("div", {
    role: "meter",
    "data-bar": name,
    "aria-label": `${token.name}: ${bar.attribute}`,
    "aria-valuenow": bar.value,
    "aria-valuemax": bar.max,
    style: `--filled: ${bar.value / bar.max}`,
  });
}
