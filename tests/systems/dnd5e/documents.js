// Follows documents/actor/actor.mjs and documents/item.mjs.
/* global Actor, foundry, Hooks, Item */
import { postCard } from "./chat.js";
import { askActivity } from "./dialogs.js";
import { D20Roll } from "./rolls.js";

const { getProperty, setProperty } = foundry.utils;

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

export class Actor5e extends Actor {
  get classes() {
    return Object.fromEntries(this.itemTypes.class.map((item) => [item.identifier, item]));
  }

  /** The table has no active effects. This flag stands in for those that add to a number, at the step where they do. */
  prepareBaseData() {
    for (const [path, value] of this.getFlag("dnd5e", "additions") ?? []) {
      setProperty(this, path, getProperty(this, path) + value);
    }
  }

  /** This flag stands in for the active effects of concentration. */
  get concentration() {
    return { effects: new Set(this.getFlag("dnd5e", "concentration")) };
  }

  async beginConcentrating({ item, requiresConcentration }, effectData) {
    if (!item.isEmbedded || !requiresConcentration) throw new Error("That needs no concentration.");
    const effect = { id: foundry.utils.randomID(), name: item.name, ...foundry.utils.expandObject(effectData) };
    await this.setFlag("dnd5e", "concentration", [...this.concentration.effects, effect]);
    return effect;
  }

  async endConcentration(effectId) {
    const others = [...this.concentration.effects].filter(({ id }) => id !== effectId);
    await this.setFlag("dnd5e", "concentration", others);
  }

  calculateDamage(damages) {
    return damages.map(({ value, type, properties }) => {
      const has = (trait) => {
        const { value: types = [], bypasses = [] } = this.system.traits?.[trait] ?? {};
        const isBypassed = PHYSICAL.includes(type) && bypasses.some((property) => properties?.has(property));
        return !isBypassed && (types.includes("ALL") || types.includes(type));
      };
      const resisted = has("dr") ? Math.trunc(value / 2) : value;
      return { type, properties, value: has("di") ? 0 : resisted * (has("dv") ? 2 : 1) };
    });
  }

  rollAbilityCheck(...args) {
    return this.rollTest(["AbilityCheck"], ...args);
  }

  rollSavingThrow(...args) {
    return this.rollTest(["SavingThrow"], ...args);
  }

  rollSkill(...args) {
    return this.rollTest(["skill", "abilityCheck"], ...args);
  }

  rollToolCheck(...args) {
    return this.rollTest(["tool", "abilityCheck"], ...args);
  }

  rollInitiativeDialog(...args) {
    return this.rollTest(["initiativeDialog", "abilityCheck"], ...args);
  }

  /** Stands for two private methods. Only the ability's modifier is added. */
  rollTest(hookNames, config, dialog, message) {
    const bonus = this.system.abilities[config.ability].mod;
    const label = `${config.ability} ${hookNames[0]}`;
    return D20Roll.build({ ...config, hookNames, bonus, subject: this }, dialog, { label, ...message });
  }

  async initiateRest(config) {
    const result = { type: config.type, updateData: {} };
    if (config.type === "long") {
      const { spells = {}, attributes } = this.system;
      for (const [key, { max = 0 }] of Object.entries(spells)) result.updateData[`system.spells.${key}.value`] = max;
      result.updateData["system.attributes.hp"] = { value: attributes.hp.max, temp: 0, tempmax: 0 };
    }
    await this.update(result.updateData);
    Hooks.callAll("dnd5e.restCompleted", this, result, config);
  }
}

export class Item5e extends Item {
  /** A spell from a compendium has a hook of its own. Any other may be given as data, and its flags go on the scroll. */
  static async createScrollFromSpell(spell) {
    const hook = spell.pack ? "dnd5e.preCreateScrollFromCompendiumSpell" : "dnd5e.preCreateScrollFromSpell";
    if (Hooks.call(hook, spell) === false) return undefined;
    return new this({ name: `Spell Scroll: ${spell.name}`, type: "consumable", flags: spell.pack ? {} : spell.flags });
  }

  get identifier() {
    return this.system.identifier || this.name.slugify({ strict: true });
  }

  get spellcasting() {
    return this.system.spellcasting ?? null;
  }

  /** Nothing here depends on the actor's numbers. */
  prepareFinalAttributes() {}

  async use(config = {}, dialog = {}, message = {}) {
    const activities = Array.isArray(this.system.activities) ? this.system.activities.filter((a) => a.canUse) : [];
    if (activities.length === 0) return this.displayCard(message);
    const activity = activities.length > 1 ? await askActivity(this) : activities[0];
    return activity?.use(config, dialog, message);
  }

  async displayCard(message = {}) {
    if (Hooks.call("dnd5e.preDisplayCard", this, message) === false) return;
    return postCard(this.actor, { item: this });
  }
}
