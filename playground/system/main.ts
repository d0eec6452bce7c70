/** A small game system with the data paths, sheet structure and habits of Old-School Essentials, which is not shipped. */

import { SystemActor } from "./actor.js";
import { CharacterSheet, MonsterSheet } from "./actor-sheet.js";
import { CONFIG, foundry, game, Hooks, templatePath } from "./api.js";
import { hideBlindRoll, listenToCards } from "./chat.js";
import { SystemItem } from "./item.js";
import { SystemItemSheet } from "./item-sheet.js";
import { claimHotbarDrop, rollItemMacro } from "./macros.js";
import { CharacterModel, GearModel, MonsterModel, SpellModel } from "./models.js";

const PARTIALS = ["attributes", "inventory", "item-row", "spells"];

Hooks.once("init", () => {
  Object.assign(game, { ose: { rollItemMacro } });
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.Actor.dataModels = { character: CharacterModel, monster: MonsterModel };
  CONFIG.Item.dataModels = { item: GearModel, spell: SpellModel };

  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("ose", CharacterSheet, { types: ["character"], makeDefault: true });
  Actors.registerSheet("ose", MonsterSheet, { types: ["monster"], makeDefault: true });
  Items.registerSheet("ose", SystemItemSheet, { makeDefault: true });

  const partials = Object.fromEntries(PARTIALS.map((name) => [`ose-${name}`, templatePath(name)]));
  void foundry.applications.handlebars.loadTemplates(partials);
});

Hooks.once("ready", () => Hooks.on("hotbarDrop", claimHotbarDrop));
Hooks.on("renderChatLog", (_log: unknown, html: HTMLElement) => listenToCards(html));
Hooks.on("renderChatMessageHTML", hideBlindRoll);
