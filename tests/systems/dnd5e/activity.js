// Follows documents/activity. What the system keeps in a message's `system` is in its flags here. Concentration is a
// flag on the actor, and a template that was placed is a line on the card.
/* global foundry, fromUuidSync, game, Hooks, Item, ui */
import { postCard } from "./chat.js";
import { askUsage } from "./dialogs.js";

const { deepClone, mergeObject } = foundry.utils;

const TYPES = [
  "attack",
  "cast",
  "check",
  "damage",
  "enchant",
  "forward",
  "heal",
  "save",
  "summon",
  "transform",
  "utility",
];

export class Activity {
  constructor(id, data, item) {
    if (!/^[a-z\d]{16}$/i.test(id) || data._id !== id) throw new Error(`"${id}" is not the id of this activity.`);
    if (!TYPES.includes(data.type)) throw new Error(`"${data.type}" is not a type of activity.`);
    Object.assign(this, data, { id, item, consumption: { spellSlot: true, ...data.consumption } });
  }

  /** The activity behind a card. The card's own copy of the item counts only if its UUID finds nothing. */
  static of({ flags, speaker }) {
    const { item, activity } = flags.dnd5e ?? {};
    if (!activity) return undefined;
    const stored = () => item.data && new Item.implementation(item.data, { parent: game.actors.get(speaker.actor) });
    return (fromUuidSync(item.uuid) ?? stored())?.system.activities?.get(activity.id);
  }

  get actor() {
    return this.item.actor;
  }

  get canUse() {
    return !this.item.getFlag("dnd5e", "riders.activity")?.includes(this.id);
  }

  get requiresSpellSlot() {
    return Boolean(this.item.system.canScale && this.actor.system.spells);
  }

  get formula() {
    return this.damage?.parts?.[0]?.custom?.formula || this.roll?.formula;
  }

  async use(usage = {}, dialog = {}, message = {}) {
    if (!this.item.isEmbedded || !this.item.isOwner) return;
    if (this.type === "forward") return this.#forward(usage, dialog, message);

    const item = new Item.implementation(this.item.toObject(), { parent: this.actor });
    const activity = item.system.activities.get(this.id);
    const config = activity.#prepareUsage(deepClone(usage));
    const dialogConfig = mergeObject({ configure: true }, dialog);
    const flags = { dnd5e: { activity: { id: this.id }, item: { id: item.id, uuid: item.uuid } } };
    const messageConfig = mergeObject({ data: { flags }, hasConsumption: config.hasConsumption }, message);
    if (Hooks.call("dnd5e.preUseActivity", activity, config, dialogConfig, messageConfig) === false) return;

    if (dialogConfig.configure && needsDialog(config) && !(await askUsage(activity, config, dialogConfig.options)))
      return;
    const level = this.actor.system.spells?.[config.spell?.slot]?.level;
    if (level) config.scaling = level - item.system.level;
    if (!(await activity.#consume(config))) return;
    if (config.concentration?.begin) await this.actor.setFlag("dnd5e", "concentration", item.name);

    const spent = config.consume?.spellSlot;
    const context = { item, activity, level, config, canConsume: messageConfig.hasConsumption && !spent };
    Object.assign(messageConfig.data.flags.dnd5e, { spellLevel: level, scaling: config.scaling || 0 });
    return { message: await postCard(this.actor, { ...context, formula: this.formula }, messageConfig.data) };
  }

  activateChatListeners({ flags }, html) {
    const on = (action, run) => html.querySelector(`[data-action=${action}]`)?.addEventListener("click", run);
    const slot = `spell${flags.dnd5e.spellLevel}`;
    on("consumeResource", () => this.#consume({ consume: { spellSlot: true }, spell: { slot } }));
    on("rollFormula", () => postCard(this.actor, { verdict: `${this.item.name} rolls ${this.formula}` }));
  }

  /** A free use: it runs another of the item's activities, and names itself as the cause. */
  #forward(usage, ...rest) {
    const free = { cause: { activity: `.Item.${this.item.id}.Activity.${this.id}` }, consume: { spellSlot: false } };
    return this.item.system.activities.get(this.activity.id).use(mergeObject(free, usage), ...rest);
  }

  #prepareUsage(config) {
    const { level, method, target, properties } = this.item.system;
    if (config.create !== false) (config.create ??= {}).measuredTemplate ??= Boolean(target?.template.type);
    if (config.consume !== false) {
      config.hasConsumption = !config.cause && this.requiresSpellSlot && this.consumption.spellSlot;
      (config.consume ??= {}).spellSlot ??= config.hasConsumption;
    }
    if (config.cause || !this.item.system.canScale) config.scaling = false;
    if (this.requiresSpellSlot) (config.spell ??= {}).slot ??= method === "pact" ? "pact" : `spell${level}`;
    config.scaling ??= 0;
    if (properties.has("concentration") && !this.duration?.override) (config.concentration ??= {}).begin ??= true;
    return config;
  }

  async #consume({ consume, cause, spell }) {
    if (cause || !consume?.spellSlot || !this.requiresSpellSlot || !this.consumption.spellSlot) return true;
    const { value } = this.actor.system.spells[spell.slot];
    if (value) await this.actor.update({ [`system.spells.${spell.slot}.value`]: value - 1 });
    else ui.notifications.error("No slot is left.");
    return value > 0;
  }
}

const needsDialog = ({ concentration, create, consume, scaling }) =>
  concentration?.begin || create.measuredTemplate || consume?.spellSlot || scaling !== false;
