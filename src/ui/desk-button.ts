import { t } from "../foundry/i18n.js";
import { openDesk } from "./api.js";

export function addDeskButton(directory: HTMLElement): void {
  directory.querySelector(".chaos-desk-button")?.remove();
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "chaos-desk-button",
    textContent: t("Desk.title"),
    onclick: openDesk,
  });
  directory.querySelector(".header-actions")?.append(button);
}
