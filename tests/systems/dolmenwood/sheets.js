// Follows the sheets in module/. Their tab links have listeners of their own, which render the whole sheet again.
/* global foundry */
import { MAGIC } from "./data.js";
import { listenForRolls } from "./rolls.js";
import { knownByRank, slotsByRank, SPELL_ACTIONS } from "./spells.js";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const path = (name) => `systems/dolmenwood/templates/${name}.hbs`;
const part = (name) => ({ template: path(name), templates: [path("spell-lists")], scrollable: [""] });

export class TransportSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["dolmen", "sheet"],
    position: { width: 900, height: 650 },
    form: { submitOnChange: true },
  };

  static PARTS = { tabs: part("tabs"), stats: part("stats"), inventory: part("inventory") };

  tabGroups = { primary: "stats", magic: "arcane" };

  async _prepareContext() {
    const { actor, tabGroups } = this;
    const tabs = Object.keys(this.constructor.PARTS).slice(1);
    const open = { [tabGroups.primary]: "active", [tabGroups.magic]: "active" };
    return {
      name: actor.name,
      system: actor.system,
      tabs,
      open,
      gear: this.itemsOf("Item").map(({ id, name }) => ({ id, name })),
    };
  }

  itemsOf(type) {
    return this.actor.items.filter((item) => item.type === type);
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const link of this.element.querySelectorAll("nav .item")) {
      link.addEventListener("click", () => {
        this.tabGroups[link.dataset.group] = link.dataset.tab;
        this.render();
      });
    }
    listenForRolls(this);
    this.element.querySelector(".long-rest-btn").addEventListener("click", () => {
      this.element.querySelector("[data-rest-type]").hidden = false;
    });
    this.element.querySelector("[data-rest-type]").addEventListener("click", () => this.actor.rest("overnight"));
  }
}

export class CreatureSheet extends TransportSheet {
  static DEFAULT_OPTIONS = { classes: ["creature"], actions: SPELL_ACTIONS };
  static PARTS = { ...TransportSheet.PARTS, magic: part("creature-magic") };

  async _prepareContext() {
    const creatureMagic = Object.entries(MAGIC).flatMap(([kind, { type }]) => {
      const spells = this.itemsOf(type);
      return spells.length > 0
        ? { kind, known: knownByRank(spells, kind), slots: slotsByRank(this.actor, spells, kind) }
        : [];
    });
    return { ...(await super._prepareContext()), creatureMagic };
  }
}

export class AdventurerSheet extends TransportSheet {
  static DEFAULT_OPTIONS = { classes: ["actor"], actions: SPELL_ACTIONS };
  static PARTS = { ...TransportSheet.PARTS, magic: part("adventurer-magic") };

  async _prepareContext() {
    const { actor } = this;
    if (actor.system.holyMagic.enabled && !actor.system.arcaneMagic.enabled) this.tabGroups.magic = "holy";
    const [arcane, allHoly] = [this.itemsOf("Spell"), this.itemsOf("HolySpell")];
    const holy = allHoly.filter(({ system }) => !system.shrine);
    return {
      ...(await super._prepareContext()),
      knownArcaneSpellsByRank: knownByRank(arcane, "arcane"),
      hasKnownArcaneSpells: arcane.length > 0,
      memorizedArcaneSlots: slotsByRank(actor, arcane, "arcane"),
      knownHolySpellsByRank: knownByRank(holy, "holy"),
      hasKnownHolySpells: holy.length > 0,
      memorizedHolySlots: slotsByRank(actor, holy, "holy"),
      shrineHolySpells: allHoly.filter(({ system }) => system.shrine).map(({ id, name }) => ({ id, name })),
    };
  }
}

export class GearSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["dolmen", "sheet"], position: { width: 500 }, form: { submitOnChange: true } };
  static PARTS = { body: part("item") };

  async _prepareContext() {
    return { name: this.item.name };
  }
}
