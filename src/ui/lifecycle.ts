// Starting up, and keeping up with the world.
import { drawVeils } from "../foundry/i18n.js";
import { showProblem } from "../foundry/notify.js";
import { setting } from "../foundry/settings.js";
import { useHost } from "../hosts/active.js";
import type { Host } from "../hosts/host.js";
import { newDay } from "../play/rest.js";
import { listenForActions } from "./actions.js";
import { redrawAllCards, redrawCardsOf } from "./card/live.js";
import { dispatch } from "./dispatch.js";
import { redrawLiveViews } from "./live-views.js";
import { loadMarking } from "./on-demand.js";
import { templates } from "./templates.js";

const loadDuties = () => import("./referee/duties.js");

export async function start(host: Host): Promise<void> {
  useHost(host);
  drawVeils(setting("veils"));
  listenForActions(dispatch);
  const [marking] = await Promise.all([host.marksSpells ? loadMarking() : undefined, templates.load()]);
  marking?.start();
}

export async function onReady(): Promise<void> {
  Hooks.on("updateActor", redrawCardsOf);
  Hooks.on("updateItem", redrawCardsOf);
  Hooks.on("deleteActor", redrawAllCards);
  Hooks.on("deleteToken", redrawAllCards);
  Hooks.on("deleteScene", redrawAllCards);

  Hooks.on("updateWorldTime", (_time, seconds) => afterTimeMoves((duties) => duties.followWorldTime(seconds)));
  Hooks.on("deleteCombat", (combat) => afterTimeMoves((duties) => duties.followCombats(combat)));
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("round" in changed) afterTimeMoves((duties) => duties.followCombats());
  });

  if (game.user.isGM) await (await loadDuties()).onArrival().catch(showProblem);
}

function afterTimeMoves(follow: (duties: Awaited<ReturnType<typeof loadDuties>>) => Promise<void>): void {
  redrawLiveViews();
  if (game.user.isGM) loadDuties().then(follow).catch(showProblem);
}

export function onRulesChange(): void {
  drawVeils(setting("veils"));
  redrawLiveViews();
  redrawAllCards();
}

export const onClockChange = (): void => afterTimeMoves((duties) => duties.endWhatHasRunOut());

export async function onRest(actor: Actor.Implementation): Promise<void> {
  await newDay(actor).catch(showProblem);
}
