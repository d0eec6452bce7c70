// A model of dnd5e 5.3.3, which needs far more of Foundry than the practice table has. options.js can turn it into
// version 6. It holds none of that system's code. It keeps the paths, derived values, hooks, order of calls and
// selectors that the module meets, and each file names the part of the system's `module` folder that it follows.
/* global ChatMessage, CONFIG, foundry, game, Hooks, Item, Macro */
import { Activity, TYPES } from "./activity.js";
import { ACTOR_MODELS } from "./actor-data.js";
import { ChatMessage5e } from "./chat.js";
import { askActivity } from "./dialogs.js";
import { Actor5e, Item5e } from "./documents.js";
import { simplifyBonus } from "./fields.js";
import { ITEM_MODELS } from "./item-data.js";
import { OPTIONS } from "./options.js";
import { D20Roll } from "./rolls.js";
import { ActorSheet5e, ItemSheet5e } from "./sheets.js";

function rollItem(name) {
  const actor = game.actors.get(ChatMessage.getSpeaker().actor);
  return actor.items.getName(name).use({ legacy: false });
}

async function createMacro(data, slot) {
  const { name, img } = await Item.fromDropData(data);
  const command = `dnd5e.documents.macro.rollItem("${name}")`;
  await game.user.assignHotbarMacro(await Macro.create({ name, img, type: "script", command }), slot);
}

globalThis.dnd5e = {
  applications: { activity: { ActivityChoiceDialog: { create: askActivity } } },
  documents: { macro: { rollItem } },
  utils: { simplifyBonus },
};

Hooks.once("init", () => {
  const activityTypes = Object.fromEntries(TYPES.map((type) => [type, { documentClass: class extends Activity {} }]));
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  CONFIG.DND5E = { activityTypes, restTypes: { short: {}, long: {} } };
  game.settings.register("dnd5e", "disableConcentration", { scope: "world", type: Boolean, default: false });
  CONFIG.Dice.D20Roll = D20Roll;
  CONFIG.time.roundTime = 6;
  Object.assign(CONFIG.Actor, { documentClass: Actor5e, dataModels: ACTOR_MODELS });
  Object.assign(CONFIG.Item, { documentClass: Item5e, dataModels: ITEM_MODELS });
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("dnd5e", ActorSheet5e, { makeDefault: true });
  Items.registerSheet("dnd5e", ItemSheet5e, { makeDefault: true });
});

Hooks.once("ready", () => {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    if (data.type === "Item") void createMacro(data, slot);
    return data.type !== "Item";
  });
});

Hooks.on("renderChatMessageHTML", (message, html) => {
  const activity = message.getAssociatedActivity();
  activity?.activateChatListeners(message, html);
  // A roll's card is headed by its item.
  if (activity && message.flags.dnd5e.origin) html.querySelector(".chat-card").prepend(`From ${activity.item.name}`);
});

for (const name of OPTIONS.modules) await import(`./modules/${name}.js`);
