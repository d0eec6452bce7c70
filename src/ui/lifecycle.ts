// Starting up, and keeping up with the world.
import { drawVeils } from "../foundry/i18n.js";
import { report } from "../foundry/notify.js";
import { setting } from "../foundry/settings.js";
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

export async function start(host: Host): Promise<void> {
  useHost(host);
  drawVeils(setting("veils"));
  listenForActions(ACTIONS);
  await templates.load();
}

export async function onReady(): Promise<void> {
  Hooks.on("updateActor", redrawCardsOf);
  Hooks.on("updateItem", redrawCardsOf);
  Hooks.on("deleteActor", redrawAllCards);
  Hooks.on("deleteToken", redrawAllCards);
  Hooks.on("deleteScene", redrawAllCards);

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

export function onRulesChange(): void {
  drawVeils(setting("veils"));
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
