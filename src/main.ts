// Wiring only. Foundry's start-up waits for this file, so everything that it calls loads in the background.
import type { Api } from "./api.js";
import { isRepeatClick, watchClicks } from "./foundry/double-click.js";
import { MODULE_ID, rawFlags } from "./foundry/module.js";
import { registerMenu, registerSettings, type Menu } from "./foundry/settings.js";
import { addHeaderButton, onSheetRender, rootOf } from "./foundry/sheets.js";
import type { Listing } from "./hosts/host.js";
import { addListing, hasAdapter, listingFor } from "./hosts/index.js";
import { connect } from "./hosts/routing.js";

type Ui = typeof import("./ui/index.js");

const loading = Promise.withResolvers<Ui>();
let loaded: Ui | undefined;

/** Calls `use` once the rest of the module has loaded, at once if it has, or calls `otherwise` if loading fails. */
const withUi = (use: (module: Ui) => unknown, otherwise: () => unknown = () => undefined) =>
  loaded ? use(loaded) : loading.promise.then(use, otherwise);

Hooks.once("init", () => {
  const listing = publishApi();
  loading.resolve(load(listing));
  loading.promise.catch(console.error);

  addSettings();
  watchClicks(window);
  // A sheet may be detached into a window of its own.
  onSheetRender("Actor", (sheet) => watchClicks(rootOf(sheet) ?? window));
  connect(listing.routes, {
    cast(caught) {
      const repeat = isRepeatClick();
      return withUi((module) => module.routeCast(caught, repeat), caught.own);
    },
    rest: (actor) => withUi((module) => module.onRest(actor)),
  });
  extendInterface();

  const reportLoadFailure = () =>
    ui.notifications.error("CHAOS.Problem.notLoaded", { localize: true, permanent: true });
  Hooks.once("ready", () => void withUi((module) => module.onReady(), reportLoadFailure));
});

async function load(listing: Listing): Promise<Ui> {
  const [module, adapter] = await Promise.all([import("./ui/index.js"), listing.load()]);
  await module.start(adapter.default);
  return (loaded = module);
}

/** Publishes the API, lets other modules register adapters, and returns the listing for this world's game system. */
function publishApi(): Listing {
  const whenLoaded =
    <Name extends Exclude<keyof Api, "registerHost">>(name: Name) =>
    async (...args: Parameters<Api[Name]>) =>
      Reflect.apply((await loading.promise).api[name], undefined, args) as never;
  const api: Api = {
    cast: whenLoaded("cast"),
    castForTokens: whenLoaded("castForTokens"),
    odds: whenLoaded("odds"),
    pool: whenLoaded("pool"),
    adjustPool: whenLoaded("adjustPool"),
    rules: whenLoaded("rules"),
    newDay: whenLoaded("newDay"),
    rollTable: whenLoaded("rollTable"),
    resolve: whenLoaded("resolve"),
    undo: whenLoaded("undo"),
    openDesk: whenLoaded("openDesk"),
    registerHost: addListing,
  };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  Hooks.callAll("chaos-magic.init", api);
  api.registerHost = () => {
    throw new Error("A host can be registered only within the chaos-magic.init hook.");
  };
  return listingFor(game.system.id);
}

function addSettings(): void {
  registerSettings({
    rulesChange: () => withUi((module) => module.onRulesChange()),
    clockChange: () => withUi((module) => module.onClockChange()),
  });
  const menu = (key: Menu, icon: string) => registerMenu(key, icon, () => withUi((module) => module.openMenu(key)));
  if (!hasAdapter()) menu("Fields", "fa-crosshairs");
  menu("Rules", "fa-scale-balanced");
  menu("Tables", "fa-table-list");
  menu("Veils", "fa-eye-slash");
  menu("GrimoireUpgrade", "fa-book-skull");
  menu("SelfCheck", "fa-stethoscope");
  menu("Removal", "fa-broom");
}

function extendInterface(): void {
  onSheetRender("Actor", (sheet) => void withUi((module) => module.extendActorSheet(sheet)));
  onSheetRender("Item", (sheet) => void withUi((module) => module.extendItemSheet(sheet)));
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (rawFlags(message)) withUi((module) => module.drawLiveCard(message, html));
  });
  Hooks.on("renderActorDirectory", (_directory, html) => {
    if (game.user.isGM) withUi((module) => module.addDeskButton(html));
  });
  // Registered before `ready`, which is when game systems add a listener that takes every dropped item.
  Hooks.on("hotbarDrop", (_hotbar, dragged, slot) => !loaded?.takeHotbarDrop(dragged, slot));

  const button = { name: `${MODULE_ID}-open`, label: "CHAOS.Panel.tab", icon: "fa-solid fa-hurricane" };
  addHeaderButton("Actor", button, (actor) => withUi((module) => module.openPanelWindow(actor)));
  const hasBox = (item: Item.Implementation) => loaded?.hasItemBox(item) ?? true;
  addHeaderButton("Item", button, (item) => withUi((module) => module.openItemWindow(item)), hasBox);
}
