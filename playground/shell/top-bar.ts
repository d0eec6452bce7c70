import { DialogV2 } from "../foundry/applications/dialog.js";
import { element, find } from "../foundry/dom.js";
import { game, session } from "../foundry/game.js";
import { generationsOf } from "../shared/generations.js";
import { SEATS } from "../shared/protocol.js";
import { address, addressWith } from "./address.js";
import { SettingsWindow } from "./settings-window.js";

export function applyTheme(theme = localStorage.getItem("theme") ?? "dark"): void {
  localStorage.setItem("theme", theme);
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

export function drawTopBar(): void {
  const seats = [...new Set(["referee", "player", address.seat] as const)];
  find("#seats").append(
    ...seats.map((seat) => choice(SEATS[seat].name, addressWith("seat", seat), seat === address.seat)),
  );
  find("#generations").append(
    ...generationsOf(game.system).map((it) =>
      choice(`v${it}`, addressWith("version", String(it)), it === game.release.generation),
    ),
  );

  const settings = new SettingsWindow();
  find("#open-settings").onclick = () => settings.render({ force: true });
  find("#theme").onclick = () => applyTheme(document.body.matches(".theme-dark") ? "light" : "dark");
  find("#start-over").onclick = startOver;
}

const choice = (label: string, href: string, current: boolean) =>
  element("a", { href, "aria-current": current }, label);

async function startOver(): Promise<void> {
  const confirmed = await DialogV2.confirm({
    window: { title: "Start over" },
    content: "<p>Clear the chat, and put every actor and setting back as it was?</p>",
  });
  if (confirmed) session.connection.startOver();
}
