// All that main.ts calls, once it has loaded.
import { report } from "../foundry/notify.js";
import { useHost } from "../hosts/active.js";
import type { Host } from "../hosts/host.js";
import { newDay } from "../play/rest.js";
import { endWhatHasRunOut, followCombats, followWorldTime } from "../play/time.js";
import { listenForActions } from "./actions.js";
import { redrawAllCards, redrawCardsOf } from "./card/live.js";
import { ACTIONS } from "./dispatch.js";
import { redrawLiveViews } from "./live-views.js";
import { templates } from "./templates.js";
import { welcome } from "./welcome.js";

export { drawLiveCard } from "./card/live.js";
export { routeCast } from "./cast.js";
export { addDeskButton } from "./desk-button.js";
export { extendActorSheet } from "./sheet/actor-sheet.js";
export { extendItemSheet } from "./sheet/item-sheet.js";
export { openPanelWindow } from "./sheet/panel-window.js";

export async function start(host: Host): Promise<void> {
  useHost(host);
  listenForActions(ACTIONS);
  await templates.load();
}

export async function onReady(): Promise<void> {
  Hooks.on("updateActor", redrawCardsOf);
  Hooks.on("updateItem", redrawCardsOf);
  Hooks.on("deleteActor", redrawAllCards);
  Hooks.on("deleteToken", redrawAllCards);

  const afterTimeMoves = (following: Promise<void>) => {
    redrawLiveViews();
    following.catch(report);
  };
  Hooks.on("updateWorldTime", (_time, seconds) => afterTimeMoves(followWorldTime(seconds)));
  Hooks.on("deleteCombat", (combat) => afterTimeMoves(followCombats(combat)));
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("round" in changed) afterTimeMoves(followCombats());
  });

  await Promise.all([welcome(), followCombats()]).catch(report);
}

export function redrawEverything(): void {
  redrawLiveViews();
  redrawAllCards();
}

export async function onClockChange(): Promise<void> {
  redrawLiveViews();
  await endWhatHasRunOut();
}

export async function onRest(actor: Actor.Implementation): Promise<void> {
  await newDay(actor).catch(report);
}
