import { openDesk } from "./api.js";
import { buttonElement } from "./buttons.js";

export function addDeskButton(directory: HTMLElement): void {
  directory.querySelector(".chaos-desk-button")?.remove();
  directory
    .querySelector(".header-actions")
    ?.append(buttonElement("chaos-desk-button", "Desk.title", "desk button", openDesk));
}
