// Follows documents/activity. A template that was placed is a line on the card, and a cast activity always costs one of
// its item's uses.
/* global canvas, foundry, fromUuid, game, Hooks, Item, ui */
import { postCard } from "./chat.js";
import { askUsage } from "./dialogs.js";
import { D20Roll } from "./rolls.js";

const { deepClone, mergeObject, setProperty } = foundry.utils;

export const TYPES = [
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
    const getConsumptionLabels = () => {
      const { value } = item.system.uses;
      return { hint: `It needs <strong>1</strong> use and has ${value}.`, warn: value < 1 };
    };
    const targets = data.type === "cast" ? [{ getConsumptionLabels }] : [];
    Object.assign(this, data, { id, item, consumption: { spellSlot: true, targets, ...data.consumption } });
  }

  get actor() {
    return this.item.actor;
  }

  get canUse() {
    return !this.item.getFlag("dnd5e", "riders.activity")?.includes(this.id);
  }

  get requiresConcentration() {
    return this.item.system.properties.has("concentration") && !this.duration?.override;
  }

  get requiresSpellSlot() {
    return Boolean(this.item.system.canScale && this.actor.system.spells);
  }

  /** The card's buttons that roll. */
  get rolls() {
    return [
      { action: "rollAttack", label: "Attack", formula: this.type === "attack" && "to hit" },
      { action: "rollSave", label: "Save", formula: this.save?.ability[0] },
      { action: "rollDamage", label: "Damage", formula: this.damage?.parts?.[0]?.custom?.formula },
      { action: "rollHealing", label: "Healing", formula: this.healing?.custom.formula },
      { action: "rollFormula", label: "Roll", formula: this.roll?.formula },
    ].filter(({ formula }) => formula);
  }

  getActionType(attackMode = "") {
    const { value, classification } = this.attack?.type ?? {};
    const isSpell = classification === "spell";
    const isRanged = value === "ranged" || (!isSpell && attackMode.startsWith("thrown"));
    return `${isRanged ? "r" : "m"}${isSpell ? "sak" : "wak"}`;
  }

  rollAttack(config, data) {
    const attackModes = this.item.system.properties.has("thr") ? ["oneHanded", "thrown"] : undefined;
    const process = { ...config, attackMode: attackModes?.[0], hookNames: ["attack"], bonus: 0, subject: this };
    return D20Roll.build(process, { attackModes }, { label: `${this.item.name} rolls to hit`, data });
  }

  async use(usage = {}, dialog = {}, message = {}) {
    if (!this.item.isEmbedded || !this.item.isOwner) return;
    if (this.type === "forward") return this.#forward(usage, dialog, message);
    if (this.type === "cast") return this.#cast(usage, dialog, message);

    const item = new Item.implementation(this.item.toObject(), { parent: this.actor });
    const activity = item.system.activities.get(this.id);
    const config = activity.#prepareUsage(deepClone(usage));
    const dialogConfig = mergeObject({ configure: true }, dialog);
    const messageConfig = mergeObject(
      { data: { system: this.#sources }, hasConsumption: config.hasConsumption },
      message,
    );
    if (Hooks.call("dnd5e.preUseActivity", activity, config, dialogConfig, messageConfig) === false) return;

    if (dialogConfig.configure && needsDialog(config) && !(await askUsage(activity, config, dialogConfig.options)))
      return;
    const level = this.actor.system.spells?.[config.spell?.slot]?.level;
    if (level) config.scaling = level - item.system.level;
    if (!(await activity.consume(config, messageConfig))) return;
    if (config.concentration?.begin) {
      await this.actor.beginConcentrating(activity, { "flags.dnd5e.scaling": config.scaling });
      if (config.concentration.end) await this.actor.endConcentration(config.concentration.end);
    }

    const { data, hasConsumption } = messageConfig;
    const [canConsume, canRefund] = [!data.system.deltas, data.system.deltas].map((shown) => hasConsumption && shown);
    const context = { item, activity, level, config, canConsume, canRefund, rolls: this.rolls };
    Object.assign(data.system, { spellLevel: level, scaling: config.scaling || 0 });
    return { message: await postCard(this.actor, context, data) };
  }

  /** Spends a slot, or the charges of the item that is the cause, and notes that for the card. Gives false if it cannot. */
  async consume({ consume, cause, spell }, message) {
    if (consume === false) return true;
    const wand = cause?.resources && this.item.system.linkedActivity?.item;
    const slot = !cause && consume.spellSlot && this.requiresSpellSlot && this.consumption.spellSlot && spell.slot;
    if (!wand && !slot) return true;
    const { value } = wand ? wand.system.uses : this.actor.system.spells[slot];
    if (!value) return ui.notifications.error("Nothing is left to spend.") && false;

    const deleted = wand && value === 1 && wand.system.uses.autoDestroy ? [wand, this.item] : [];
    setProperty(message, "data.system.deltas", { wand: wand?.id, deleted: deleted.map((item) => item.toObject()) });
    if (slot) await this.actor.update({ [`system.spells.${slot}.value`]: value - 1 });
    else if (deleted.length === 0) await wand.update({ "system.uses.spent": wand.system.uses.spent + 1 });
    else await this.actor.deleteEmbeddedDocuments("Item", [wand.id, this.item.id]);
    return true;
  }

  activateChatListeners(message, html) {
    const { spellLevel, deltas } = message.flags.dnd5e;
    const on = (action, run) => html.querySelector(`[data-action=${action}]`)?.addEventListener("click", run);
    const origin = () => ({ system: { ...this.#sources, origin: message.id } });
    const follow = (verdict) => postCard(this.actor, { verdict }, origin());
    on("consumeResource", () =>
      this.consume({ consume: { spellSlot: true }, spell: { slot: `spell${spellLevel}` } }, {}),
    );
    on("refundResource", () => {
      const wand = this.actor.items.get(deltas.wand);
      return wand?.update({ "system.uses.spent": wand.system.uses.spent - 1 });
    });
    // Other rolls only post a line, and so does a save for which no token is selected.
    const d20Tests = {
      rollAttack: (event) => this.rollAttack({ event }, origin()),
      rollSave: (event, ability) => canvas.tokens.controlled[0]?.actor.rollSavingThrow({ event, ability }),
    };
    for (const { action, formula } of this.rolls) {
      on(action, (event) => d20Tests[action]?.(event, formula) ?? follow(`${this.item.name} rolls ${formula}`));
    }
    on("placeTemplate", () => follow(`${this.item.name} fills a ${this.item.system.target.template.type}`));
  }

  get #sources() {
    return { activity: { id: this.id }, item: { id: this.item.id, uuid: this.item.uuid } };
  }

  /** A wand's use: it runs a copy of the spell, which it first adds to the actor. */
  async #cast(...args) {
    const cachedFor = `.Item.${this.item.id}.Activity.${this.id}`;
    const cached = () => this.actor.items.find(({ flags }) => flags.dnd5e?.cachedFor === cachedFor);
    const copy = mergeObject((await fromUuid(this.spell.uuid)).toObject(), { flags: { dnd5e: { cachedFor } } });
    if (!cached()) await this.actor.createEmbeddedDocuments("Item", [copy]);
    return cached().use(...args);
  }

  /** A free use: it runs another of the item's activities, and names itself as the cause. */
  #forward(usage, ...rest) {
    const free = { cause: { activity: `.Item.${this.item.id}.Activity.${this.id}` }, consume: { spellSlot: false } };
    return this.item.system.activities.get(this.activity.id).use(mergeObject(free, usage), ...rest);
  }

  #prepareUsage(config) {
    const { level, method, target, linkedActivity } = this.item.system;
    if (linkedActivity) config.cause ??= { resources: this.consumption.spellSlot };
    if (config.create !== false) (config.create ??= {}).measuredTemplate ??= Boolean(target?.template.type);
    if (config.consume !== false) {
      config.hasConsumption = !config.cause && this.requiresSpellSlot && this.consumption.spellSlot;
      (config.consume ??= {}).spellSlot ??= config.hasConsumption;
      config.hasConsumption ||= Boolean(config.cause?.resources);
    }
    if (config.cause || !this.item.system.canScale) config.scaling = false;
    if (this.requiresSpellSlot) (config.spell ??= {}).slot ??= method === "pact" ? "pact" : `spell${level}`;
    config.scaling ??= 0;
    if (this.requiresConcentration && !game.settings.get("dnd5e", "disableConcentration")) {
      (config.concentration ??= {}).begin ??= true;
      const effects = [...this.actor.concentration.effects];
      if (effects.length >= this.actor.system.attributes.concentration.limit)
        config.concentration.end ??= effects[0]?.id;
    }
    return config;
  }
}

const needsDialog = ({ concentration, create, consume, scaling }) =>
  concentration?.begin || create.measuredTemplate || consume?.spellSlot || scaling !== false;
