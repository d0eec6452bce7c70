import { buttonElement } from "./buttons.js";
import { openDesk } from "./on-demand.js";

export function addDeskButton(directory: HTMLElement): void {
  directory.querySelector(".chaos-desk-button")?.remove();
  directory
    .querySelector(".header-actions")
    ?.append(buttonElement("chaos-desk-button", "Desk.title", "desk button", openDesk));
}
