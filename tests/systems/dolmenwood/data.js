// Follows module/data-models.mjs, and the `final` values of module/sheet/data-context.js.
/* global foundry */
const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

const ABILITIES = ["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"];

export const MAGIC = {
  arcane: { type: "Spell", ranks: [1, 2, 3, 4, 5, 6], classes: ["magician"] },
  holy: { type: "HolySpell", ranks: [1, 2, 3, 4, 5], classes: ["cleric", "friar"] },
};

const group = (fields) => new SchemaField(fields);
const text = (initial = "") => new StringField({ required: true, initial });
const whole = (initial, min, max) => new NumberField({ integer: true, initial, min, max });
const each = (keys, make) => group(Object.fromEntries(keys.map((key) => [key, make()])));
const modelOf = (fields) => Object.assign(class extends TypeDataModel {}, { defineSchema: fields });

const hitPoints = () => ({ hp: group({ value: whole(10, 0), max: whole(10, 1) }) });

function magicFields({ ranks }) {
  const slots = () => group({ max: whole(0, 0), memorized: new ArrayField(new StringField({ blank: false })) });
  const keys = ranks.map((rank) => `rank${rank}`);
  return group({ spellSlots: each(keys, slots) });
}

const beingFields = () => ({
  ...hitPoints(),
  level: whole(1, 1, 15),
  alignment: text("neutral"),
  saves: group({ spell: whole(10) }),
  arcaneMagic: magicFields(MAGIC.arcane),
  holyMagic: magicFields(MAGIC.holy),
});

const effectsOn = ({ items }, target) =>
  items.filter(({ type, system }) => type === "Effect" && system.enabled && system.target === target);
const bonusTo = (actor, target) => effectsOn(actor, target).reduce((sum, { system }) => sum + system.value, 0);

/** The lowest score of each modifier from -2 to +3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

class Adventurer extends TypeDataModel {
  static defineSchema = () => ({
    ...beingFields(),
    abilities: each(ABILITIES, () => group({ score: whole(10, 3, 18) })),
    // These are still stored, but only Effect items count.
    adjustments: group({ abilities: each(ABILITIES, () => group({ score: whole(0) })) }),
  });

  prepareDerivedData() {
    const actor = this.parent;
    this.final = { hp: { max: this.hp.max + bonusTo(actor, "hp.max") }, abilities: {} };
    for (const name of ABILITIES) {
      this.adjustments.abilities[name].score = bonusTo(actor, `abilities.${name}.score`);
      const score = this.abilities[name].score + this.adjustments.abilities[name].score;
      this.final.abilities[name] = { score, mod: MODIFIER_STEPS.filter((step) => score >= step).length - 3 };
    }
    this.final.saves = { spell: this.saves.spell + bonusTo(actor, "saves.spell") };
    this.final.magicResistance = this.final.abilities.wisdom.mod + bonusTo(actor, "magicResistance");
    const classId = actor.items.find(({ type }) => type === "Class")?.system.classId;
    for (const [kind, { classes }] of Object.entries(MAGIC)) {
      const magic = this[`${kind}Magic`];
      magic.enabled = classes.includes(classId) || effectsOn(actor, `magic.${kind}`).length > 0;
      for (const [key, slots] of Object.entries(magic.spellSlots))
        slots.max = bonusTo(actor, `magic.${kind}Slots.${key}`);
    }
  }
}

/** It has one slot for each spell that it knows. */
class Creature extends TypeDataModel {
  static defineSchema = beingFields;

  prepareDerivedData() {
    this.final = { hp: { max: this.hp.max + bonusTo(this.parent, "hp.max") } };
    for (const [kind, { type, ranks }] of Object.entries(MAGIC)) {
      const [magic, spells] = [this[`${kind}Magic`], this.parent.items.filter((item) => item.type === type)];
      magic.enabled = spells.length > 0;
      for (const rank of ranks)
        magic.spellSlots[`rank${rank}`].max = spells.filter((it) => it.system.rank === rank).length;
    }
  }
}

export const ACTOR_MODELS = { Adventurer, Creature, Horse: Creature, Vehicle: modelOf(hitPoints) };

const spellFields = ({ ranks }) => ({
  rank: whole(1, 1, ranks.length),
  range: text(),
  duration: text(),
  description: text(),
});

export const ITEM_MODELS = {
  Item: modelOf(() => ({
    notes: text(),
    quantity: whole(1, 1),
    cost: whole(0, 0),
    costDenomination: text("gp"),
    equipped: new BooleanField(),
    containerId: text(),
  })),
  Spell: modelOf(() => spellFields(MAGIC.arcane)),
  HolySpell: modelOf(() => ({ ...spellFields(MAGIC.holy), shrine: new BooleanField() })),
  Class: modelOf(() => ({ classId: text() })),
  Effect: modelOf(() => ({ enabled: new BooleanField({ initial: true }), target: text(), value: whole(0) })),
};
