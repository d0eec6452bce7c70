/** The markup round a V2 window's content. */

import { element, icon } from "../dom.js";
import { game } from "../game.js";
import type { Configuration } from "./application-v2.js";

export interface HeaderControl {
  label: string;
  icon?: string;
  action?: string;
  ownership?: "LIMITED" | "OBSERVER" | "OWNER";
  visible?: boolean | (() => boolean);
  onClick?(event: MouseEvent): unknown;
}

export function drawFrame(id: string, { tag, classes, window }: Configuration, controls: HeaderControl[]): HTMLElement {
  const hasMenu = controls.length > 0;
  const header = element(
    "header",
    { class: "window-header" },
    window.icon && icon(`window-icon ${window.icon}`),
    element("h1", { class: "window-title" }),
    hasMenu && headerButton("toggleControls", "Toggle controls", "fa-ellipsis-vertical"),
    headerButton("close", "Close window", "fa-xmark"),
  );
  return element(
    tag,
    { id, class: classes.join(" "), open: tag === "dialog" },
    header,
    hasMenu && element("menu", { class: "controls-dropdown" }, ...controls.map(drawControl)),
    element("section", { class: ["window-content", ...(window.contentClasses ?? [])].join(" ") }),
  );
}

const headerButton = (action: string, label: string, picture: string) =>
  element(
    "button",
    { type: "button", class: "header-control", "data-action": action, "aria-label": label },
    icon(`fa-solid ${picture}`),
  );

function drawControl({ label, icon: picture, action, onClick }: HeaderControl): HTMLElement {
  const button = element(
    "button",
    { type: "button", class: "control" },
    picture && icon(`control-icon fa-fw ${picture}`),
    element("span", { class: "control-label" }, game.i18n.localize(label)),
  );
  const row = element("li", { class: "header-control", "data-action": action }, button);
  if (onClick) row.addEventListener("click", onClick);
  row.addEventListener("click", () => row.parentElement?.classList.remove("expanded"));
  return row;
}
