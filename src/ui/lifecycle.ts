// Starts the module, and reacts to changes in the world.
import { documentHooks, listen } from "../foundry/hooks.js";
import { setSystemWording, setVeils } from "../foundry/i18n.js";
import { showingProblems, showProblem } from "../foundry/notify.js";
import { dropIdleClaim } from "../foundry/referee-order.js";
import { setting } from "../foundry/settings.js";
import { wrapMethod } from "../foundry/wrap.js";
import { host, useHost } from "../hosts/active.js";
import type { Host } from "../hosts/host.js";
import { hasAdapter } from "../hosts/index.js";
import { followSystemRolls } from "../play/effects/system-rolls.js";
import { forwardCardMethods } from "../play/items/card-methods.js";
import { ACTOR_HOOKS } from "../play/storage/arrivals.js";
import { withClockReading } from "../play/time/export.js";
import { useAnnouncer } from "../play/time/notices.js";
import { newDay } from "../play/time/rest.js";
import { endExpiredEffects, trackCombats, trackWorldTime } from "../play/time/timekeeping.js";
import { redrawAllCards, redrawCardsOf } from "./card/live.js";
import { upgradeCards } from "./card/upgrade.js";
import { postWelcome } from "./card/welcome.js";
import { recountSoon } from "./desk/button.js";
import { postDigest } from "./digest/post.js";
import { warnOfMissingMethods, watchCastWindow } from "./maintenance/route-warning.js";
import { redrawLiveViews } from "./shared/live-views.js";
import { loadTemplates } from "./shared/templates.js";
import { renameMacros } from "./sheet/hotbar.js";
import { drawPoolBars, redrawPoolBarsSoon } from "./tokens/bar.js";
import { checkAllIcons, ICON_HOOKS } from "./tokens/icons.js";

export async function start(adapter: Host): Promise<void> {
  useHost(adapter);
  setSystemWording(hasAdapter() ? game.system.id : "generic");
  setVeils(setting("veils"));
  useAnnouncer(postDigest);
  forwardCardMethods();
  followSystemRolls();
  await loadTemplates();
}

export async function onReady(): Promise<void> {
  listen(["updateActor", "updateItem"], redrawCardsOf);
  listen(["deleteActor", "deleteToken", "deleteScene"], redrawAllCards);
  listen([...documentHooks("Actor"), "updateItem", "createToken", "deleteToken", "deleteScene"], recountSoon);
  Hooks.on("updateItem", (_item, changed) => {
    if ("name" in changed) renameMacros().catch(showProblem);
  });
  followTime();
  followActors();
  drawPoolBars();
  watchCastWindow();

  const tasks = game.user.isGM ? [dropIdleClaim, postWelcome, upgradeCards, warnOfMissingMethods] : [];
  await Promise.all(
    [() => host.onReady?.(), trackCombats, renameMacros, checkAllIcons, ...tasks].map((task) =>
      showingProblems<unknown>(task),
    ),
  );
}

function followTime(): void {
  Hooks.on("updateWorldTime", (_time, seconds) => afterTimeMoves(trackWorldTime(seconds)));
  Hooks.on("deleteCombat", (combat) => afterTimeMoves(trackCombats(combat)));
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("round" in changed) afterTimeMoves(trackCombats());
  });
  Hooks.on("createCombatant", () => afterTimeMoves(trackCombats()));
  wrapMethod("Actor", "toCompendium", (actor, own) => withClockReading(actor, own() as object));
}

function followActors(): void {
  for (const [hook, follow] of [ACTOR_HOOKS, ICON_HOOKS].flatMap((hooks) => Object.entries(hooks))) {
    listen([hook], (...args: unknown[]) => {
      (Reflect.apply(follow, undefined, args) as Promise<void>).catch(showProblem);
    });
  }
}

function afterTimeMoves(timekeeping: Promise<void>): void {
  timekeeping.catch(showProblem);
  redrawLiveViews();
}

export function onRulesChange(): void {
  setVeils(setting("veils"));
  checkAllIcons().catch(showProblem);
  redrawPoolBarsSoon();
  redrawLiveViews();
  redrawAllCards();
  recountSoon();
}

export const onClockChange = (): void => afterTimeMoves(endExpiredEffects());

export async function onRest(actor: Actor.Implementation): Promise<void> {
  await newDay(actor).catch(showProblem);
}
