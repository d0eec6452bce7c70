// Wiring only. Start-up waits for this file; all that it calls loads in the background.
import { isRepeatClick, watchClicks } from "./foundry/double-click.js";
import { rawFlags } from "./foundry/flags.js";
import { MODULE_ID } from "./foundry/module.js";
import { registerMenu, registerSettings } from "./foundry/settings.js";
import { wrapItemMethod } from "./foundry/wrap.js";
import type { Routes } from "./hosts/host.js";
import { listingFor } from "./hosts/index.js";

type Ui = typeof import("./ui/index.js");
/** `otherwise` runs if the rest of the module could not be loaded. */
type WithUi = (use: (ui: Ui) => unknown, otherwise?: () => unknown) => unknown;

Hooks.once("init", () => {
  const listing = listingFor(game.system.id);
  if (!listing) {
    Hooks.once("ready", () => {
      if (game.user.isGM) ui.notifications.warn("CHAOS.Problem.unknownSystem", { localize: true });
    });
    return;
  }

  let loaded: Ui | undefined;
  const loading = Promise.all([import("./ui/index.js"), listing.load()]).then(async ([rest, adapter]) => {
    await rest.start(adapter.default);
    return (loaded = rest);
  });
  loading.catch(console.error);
  // What is clicked or drawn before the rest has loaded is handled as soon as it has.
  const withUi: WithUi = (use, otherwise = () => undefined) => (loaded ? use(loaded) : loading.then(use, otherwise));

  registerSettings({
    rulesChange: () => withUi((ui) => ui.onRulesChange()),
    clockChange: () => withUi((ui) => ui.onClockChange()),
  });
  registerMenu("Tables", "fa-table-list", () => withUi((ui) => ui.openWorkshop("openTables")));
  registerMenu("Veils", "fa-eye-slash", () => withUi((ui) => ui.openWorkshop("openVeils")));
  const api: Ui["api"] = {
    openDesk: async () => (await loading).api.openDesk(),
    newDay: async (actors) => (await loading).api.newDay(actors),
  };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  catchCasts(listing.routes, withUi);
  extendInterface(withUi);
  const sayItFailed = () => ui.notifications.error("CHAOS.Problem.notLoaded", { localize: true, permanent: true });
  Hooks.once("ready", () => void withUi((ui) => ui.onReady(), sayItFailed));
});

function catchCasts({ castSpell, useGear, restControl }: Routes, withUi: WithUi): void {
  watchClicks();
  const route = (item: Item.Implementation, own: () => unknown) => {
    const repeat = isRepeatClick();
    return withUi((ui) => ui.routeCast(item, own, repeat), own);
  };
  wrapItemMethod(castSpell, route);
  wrapItemMethod(useGear, (item, own) => (rawFlags(item)?.role === "scroll" ? route(item, own) : own()));

  Hooks.on("renderActorSheet", (sheet) => {
    sheet.element[0]?.querySelector(restControl)?.addEventListener("click", () => {
      if (!isRepeatClick()) withUi((ui) => ui.onRest(sheet.actor));
    });
  });
}

function extendInterface(withUi: WithUi): void {
  Hooks.on("renderActorSheet", (sheet) => void withUi((ui) => ui.extendActorSheet(sheet)));
  Hooks.on("renderItemSheet", (sheet) => void withUi((ui) => ui.extendItemSheet(sheet)));
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (rawFlags(message)) withUi((ui) => ui.drawLiveCard(message, html));
  });
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (game.user.isGM) withUi((ui) => ui.addDeskButton(html));
  });
  // A game system may put a macro on the hotbar without importing it, which leaves the slot empty.
  Hooks.on("hotbarDrop", (_hotbar, { uuid }, slot) => {
    if (!uuid?.startsWith(`Compendium.${MODULE_ID}.macros.`)) return true;
    withUi((ui) => ui.assignMacro(uuid, slot));
    return false;
  });

  const look = { label: "CHAOS.Panel.tab", icon: "fa-solid fa-hurricane" };
  const mayOpen = (actor: Actor.Implementation) => actor.testUserPermission(game.user, "OBSERVER");
  const opener = (actor: Actor.Implementation) => () => void withUi((ui) => ui.openPanelWindow(actor));
  Hooks.on("getActorSheetHeaderButtons", ({ actor }, buttons) => {
    if (mayOpen(actor)) buttons.unshift({ ...look, class: `${MODULE_ID}-open`, onclick: opener(actor) });
  });
  Hooks.on("getHeaderControlsActorSheetV2", ({ actor }, entry) => {
    // The type definitions take the list for one entry.
    const controls = entry as unknown as object[];
    if (mayOpen(actor)) controls.push({ ...look, action: `${MODULE_ID}-open`, onClick: opener(actor) });
  });
}
