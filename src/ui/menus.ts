// The windows that Foundry's settings open. The table editor and maintenance load only when they are asked for.
import type { Menu } from "../foundry/settings.js";
import { openFields } from "./generic-system/fields.js";
import { openRules } from "./rules-window/window.js";
import { runOnce } from "./shared/actions.js";

const MENUS: Record<Menu, () => Promise<void>> = {
  Fields: openFields,
  Rules: openRules,
  Tables: async () => (await import("./table-editor/tables.js")).openTables(),
  Veils: async () => (await import("./maintenance/veils.js")).openVeils(),
  GrimoireUpgrade: async () => (await import("./maintenance/grimoire-upgrade.js")).openGrimoireUpgrade(),
  SelfCheck: async () => (await import("./maintenance/self-check.js")).openSelfCheck(),
  Removal: async () => (await import("./maintenance/removal.js")).openRemoval(),
};

export const openMenu = (menu: Menu): Promise<void> => runOnce(menu, MENUS[menu]);
