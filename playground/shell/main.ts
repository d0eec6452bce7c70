import { closeWindowsOnEscape } from "../foundry/applications/keyboard.js";
import { boot } from "../foundry/boot.js";
import { find } from "../foundry/dom.js";
import { game, ui } from "../foundry/game.js";
import { activateContentLinks } from "../foundry/text-editor.js";
import { address, addressWith } from "./address.js";
import { ChatLog, showRollMode } from "./chat-log.js";
import { drawCombat } from "./combat.js";
import { drawDirectories } from "./directories.js";
import { drawHotbar } from "./hotbar.js";
import { notifications } from "./notifications.js";
import { seedWorld } from "./seed/index.js";
import { spellCompendium } from "./seed/spells.js";
import { drawTokens } from "./tokens.js";
import { applyTheme, drawTopBar } from "./top-bar.js";

/** The party and its spells have the shape of Old-School Essentials. */
const isOse = () => ["ose", "ose-dev"].includes(game.system.id);
const wantsParty = () => isOse() && !address.empty;

async function drawInterface(): Promise<void> {
  const chat = (ui.chat = new ChatLog());
  if (wantsParty()) await seedWorld();
  find(isOse() ? "#guide-without-party" : "#guide").remove();
  drawTopBar();
  drawDirectories();
  drawCombat();
  drawTokens();
  drawHotbar();
  activateContentLinks(document.body);
  closeWindowsOnEscape();
  await chat.render();
}

applyTheme();
ui.notifications = notifications;

try {
  await boot({
    ...address,
    packs: () => (wantsParty() ? [spellCompendium] : []),
    drawInterface,
    onRollMode: showRollMode,
    // Only a referee can seat the party again.
    onStartOver: () => location.assign(document.hasFocus() ? addressWith("seat", "referee") : location.href),
    onDisconnect: () =>
      notifications.error("The table's server has stopped. Start it and reload.", { permanent: true }),
  });
} catch (error) {
  notifications.error(`The table could not start. ${(error as Error).message}`, { permanent: true });
  throw error;
}
