/* global ChatMessage, CONFIG, foundry, Hooks, Item, Roll */
import { actorModels, itemModels } from "./data.js";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const { Actors, Items } = foundry.documents.collections;

const part = (name) => ({ template: `systems/basicfantasyrpg/${name}.hbs` });

class ModelItem extends Item {
  /** Spends nothing, and posts to everyone. */
  async roll() {
    void ChatMessage.create({
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      content: `<span class="chat-item-name">${this.name}</span>${this.system.description}`,
    });
  }
}

/**
 * Follows `_onRoll` of the system's other sheets. The verdict takes a total of 20 or 1 for that face, gives none for 0,
 * and reads its number from the control after the die is rolled.
 */
async function rollFrom(actor, dataset) {
  const roll = await new Roll(dataset.roll ?? "d20+0").evaluate();
  const [total, target] = [roll.total, dataset.targetNumber];
  const verdict = total === 20 || (total > 1 && total >= target) ? "Success" : "Failure";
  const flavor = total && target ? `${verdict} vs <span class="chat-roll-target-number">${target}</span>` : "";
  await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor }), flavor });
}

/** Each tab is a part of its own, and none scrolls. */
class ActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["basicfantasyrpg", "actor", "themed", "theme-light"],
    position: { width: 600, height: 600 },
    form: { submitOnChange: true },
    actions: {
      roll(_event, target) {
        if (target.closest(".combat")) return rollFrom(this.actor, target.dataset);
        return this.actor.items.get(target.closest(".item").dataset.itemId).roll();
      },
    },
  };
  static TABS = { primary: { initial: "items", tabs: ["combat", "items", "spells"].map((id) => ({ id, label: id })) } };
  static PARTS = {
    header: part("header"),
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    combat: part("combat"),
    items: part("tab"),
    spells: part("tab"),
  };

  async _preparePartContext(id, context) {
    const rows = this.actor.items
      .filter(({ type }) => `${type}s` === id)
      .map(({ id, name, system }) => ({ id, name, prepared: system.prepared?.value }));
    const { name, system, itemTypes } = this.actor;
    const weapons = itemTypes.weapon.map(({ id, name }) => ({ id, name }));
    return { ...context, name, system, tab: context.tabs[id], rows, weapons };
  }
}

class ItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["basicfantasyrpg", "item"], position: { width: 520, height: 480 } };
  static PARTS = { form: part("item") };
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, actorModels);
  Object.assign(CONFIG.Item.dataModels, itemModels);
  CONFIG.Item.documentClass = ModelItem;
  Actors.registerSheet("basicfantasyrpg", ActorSheet, { makeDefault: true });
  Items.registerSheet("basicfantasyrpg", ItemSheet, { makeDefault: true });
});
