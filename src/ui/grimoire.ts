import { MODULE_ID } from "../foundry/module.js";

/** The module's compendium of spells and scrolls for this game system. */
export const grimoire = () => game.packs.get(`${MODULE_ID}.grimoire-${game.system.id}`);
