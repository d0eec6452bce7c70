/* global foundry, Hooks */
import "./ose.js";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

class OseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["ose", "actor", "themed", "theme-light"],
    position: { width: 450, height: 558 },
    form: { submitOnChange: true },
    actions: {
      rollItem(_event, target) {
        return this.#itemAt(target).spendSpell();
      },
      /** Goes by the rows that are drawn, and fires no hook. */
      resetSpells(_event, target) {
        const rows = target.closest(".inventory.spells").querySelectorAll(".item-entry");
        const spells = Array.from(rows, (row) => this.#itemAt(row));
        const updates = spells.map(({ id, system }) => ({ _id: id, "system.cast": system.memorized }));
        return this.actor.updateEmbeddedDocuments("Item", updates);
      },
    },
  };

  static PARTS = {
    sheet: { root: true, template: "systems/ose/templates/actor-sheet-v2.hbs", scrollable: [".inventory"] },
  };

  static TABS = { primary: { tabs: ["attributes", "spells", "inventory"].map((id) => ({ id })) } };

  /** Every render goes back to the first tab, unless the open one is the sheet's own. */
  _getTabsConfig(group) {
    const config = super._getTabsConfig(group);
    const ids = config.tabs.map(({ id }) => id);
    if (!ids.includes(this.tabGroups[group])) this.tabGroups[group] = ids[0];
    return config;
  }

  async _prepareContext(options) {
    const { name, system, isOwner: owner } = this.actor;
    const [spells, gear] = ["spell", "item"].map((type) => this.actor.itemsOfType(type));
    return { ...(await super._prepareContext(options)), name, system, owner, spells, gear };
  }

  /** The attributes are the built-in sheet's, whose links have no actions. */
  async _onRender(context, options) {
    await super._onRender(context, options);
    const { actor, element } = this;
    const onClick = (selector, roll) => {
      for (const link of element.querySelectorAll(selector)) link.onclick = () => roll(link.dataset);
    };
    onClick(".ability-score a", ({ score }) => actor.rollCheck(score));
    onClick(".saving-throw a", ({ save }) => actor.rollSave(save));
    onClick(".attack a", ({ attack }) => actor.targetAttack(attack));
    onClick(".reaction-check a", () => actor.rollReaction());
  }

  /** A row's inputs are its item's. */
  _onChangeForm(form, event) {
    const { dataset, value } = event.target;
    if (!event.target.closest(".memorize")) return super._onChangeForm(form, event);
    return this.#itemAt(event.target).update({ [`system.${dataset.path}`]: Number(value) });
  }

  /** The hotbar is given the whole item, not only its UUID. */
  _onDragStart({ currentTarget, dataTransfer }) {
    const item = this.#itemAt(currentTarget);
    dataTransfer.setData("text/plain", JSON.stringify({ ...item.toDragData(), item }));
  }

  #itemAt(target) {
    return this.actor.items.get(target.closest(".item-entry").dataset.itemId);
  }
}

Hooks.once("init", () => {
  foundry.documents.collections.Actors.registerSheet("ose", OseActorSheet, { makeDefault: true });
});
