// Follows applications/actor and applications/item. One sheet stands for those of every type of actor.
/* global document, foundry */
const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const template = (name) => `systems/dnd5e/templates/${name}.hbs`;

const TABS = { details: "fa-cog", inventory: "fa-suitcase", spells: "fa-book" };

export class ActorSheet5e extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["dnd5e2", "actor", "standard-form", "character", "vertical-tabs"],
    position: { width: 800, height: 700 },
    form: { submitOnChange: true },
    actions: {
      rest(_event, { dataset }) {
        return this.actor.initiateRest({ type: dataset.type });
      },
      roll(event, { classList, dataset }) {
        const ability = classList.contains("saving-throw") ? "rollSavingThrow" : "rollAbilityCheck";
        const methods = { ability, skill: "rollSkill", tool: "rollToolCheck", initiative: "rollInitiativeDialog" };
        return this.actor[methods[dataset.type]]({ ability: "str", event });
      },
      use(event, target) {
        return this.itemAt(target).use({ event }, { options: { sheet: this } });
      },
      "activity-use"(event, target) {
        const activity = this.itemAt(target).system.activities.get(target.dataset.activityId);
        return activity.use({ event }, { options: { sheet: this } });
      },
      prepare(_event, target) {
        const item = this.itemAt(target);
        return item.update({ "system.prepared": Number(!item.system.prepared) });
      },
      displayCard(_event, target) {
        return this.itemAt(target).displayCard();
      },
    },
  };

  static PARTS = {
    header: { template: template("header") },
    sidebar: { template: template("sidebar") },
    ...Object.fromEntries(Object.keys(TABS).map((tab) => [tab, { template: template("tab"), scrollable: [""] }])),
    tabs: { template: template("tabs"), classes: ["tabs-right"] },
  };

  tabGroups = { primary: "details" };

  itemAt(target) {
    return this.actor.items.get(target.closest("[data-item-id]").dataset.itemId);
  }

  async _preparePartContext(part) {
    const { actor } = this;
    const tabs = Object.entries(TABS).map(([id, icon]) => ({ id, icon, active: id === this.tabGroups.primary }));
    const favorites = actor.system.favorites?.flatMap(({ id }) => actor.items.get(id.replace(".Item.", "")) ?? []);
    const sections = { spells: spellbookOf, inventory: inventoryOf }[part]?.(actor);
    const hp = actor.system.attributes?.hp;
    return {
      name: actor.name,
      hp,
      tabs,
      tab: tabs.find(({ id }) => id === part),
      favorites: favorites?.map(rowOf),
      sections,
    };
  }

  /** The parts are moved into containers once. Later renders replace each part where it stands. */
  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    const wrap = (className, ...children) => {
      const container = Object.assign(document.createElement("div"), { className });
      children[0].before(container);
      container.append(...children);
      return container;
    };
    const tabBody = wrap("tab-body", ...Object.keys(TABS).map((tab) => this.parts[tab]));
    wrap("sheet-body", wrap("main-content", this.parts.sidebar, tabBody));
  }

  async _onDropItem(event, item) {
    if (item.type !== "spell" || this.tabGroups.primary !== "inventory") return super._onDropItem(event, item);
    const scroll = await item.constructor.createScrollFromSpell(item.toObject());
    return scroll && this.actor.createEmbeddedDocuments("Item", [scroll.toObject()]);
  }

  async _onDragStart(event) {
    event.dataTransfer.setData("text/plain", JSON.stringify(this.itemAt(event.currentTarget).toDragData()));
  }
}

function rowOf({ id, name, img, system }) {
  const activities = Array.isArray(system.activities) && system.activities.length > 1 ? system.activities : [];
  const isPreparable = ["spell", "pact"].includes(system.method) && !system.linkedActivity;
  return { id, name, img, isPreparable, prepared: system.prepared, activities: [...activities] };
}

function spellbookOf({ itemTypes, system }) {
  const levels = Object.entries(Object.groupBy(itemTypes.spell, (spell) => spell.system.level));
  return levels.map(([level, spells]) => ({
    label: `Level ${level}`,
    slots: system.spells?.[`spell${level}`],
    rows: spells.map(rowOf),
  }));
}

const inventoryOf = ({ items }) => [
  { label: "Gear", rows: items.filter(({ system }) => "quantity" in system).map(rowOf) },
];

/** It does not extend `ItemSheetV2`. */
export class ItemSheet5e extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["dnd5e2", "item", "standard-form"],
    position: { width: 500 },
    form: { submitOnChange: true },
  };

  static PARTS = { header: { template: template("header") }, description: { template: template("description") } };

  async _preparePartContext() {
    const { name, system } = this.document;
    const { implementation: editor } = foundry.applications.ux.TextEditor;
    return { name, description: await editor.enrichHTML(system.description?.value ?? "") };
  }
}
