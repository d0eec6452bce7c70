import { t } from "../foundry/i18n.js";
import { runOnce } from "./actions.js";
import { loadReferee } from "./referee/load.js";

export function addDeskButton(directory: HTMLElement): void {
  directory.querySelector(".chaos-desk-button")?.remove();
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "chaos-desk-button",
    textContent: t("Desk.title"),
    onclick: () => runOnce("desk", async () => (await loadReferee()).desk()),
  });
  directory.querySelector(".header-actions")?.append(button);
}
