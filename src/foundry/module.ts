export const MODULE_ID = "chaos-magic";

/** Names in the game-icons.net set, from which the build takes the module's icons. */
export const SCROLL_ICON = "scroll-unfurled";
export const TABLE_ICON = "rolling-dices";
export const HOARD_ICON = "open-treasure-chest";

/** The module's compendium of spells and scrolls for this game system, if it has one. */
export const grimoirePack = () => game.packs.get(`${MODULE_ID}.grimoire-${game.system.id}`);

export const iconPath = (name: string): string => `modules/${MODULE_ID}/icons/${name}.svg`;

/** The module's flags on a document, as stored and unchecked. */
export const rawFlags = (document: { flags: object }): Record<string, unknown> | undefined =>
  (document.flags as Record<string, Record<string, unknown> | undefined>)[MODULE_ID];
