/* global Actor, CONFIG, foundry */
const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const integer = (initial, min, max) => new NumberField({ required: true, integer: true, initial, min, max });
const text = () => new StringField({ initial: "" });
const each = (keys, fields) => new SchemaField(Object.fromEntries(keys.map((key) => [key, new SchemaField(fields())])));

const model = (fields) =>
  class extends foundry.abstract.TypeDataModel {
    static defineSchema = () => ({ description: new HTMLField(), ...fields() });
  };

export class ModelActor extends Actor {
  /** One item for each prepared copy. */
  get preparedSpells() {
    const ids = Object.values(this.system.spellSlots ?? {}).flatMap(({ memorized }) => memorized);
    return ids.flatMap((id) => this.items.get(id) ?? []);
  }

  removeCopy({ id, system: { spellLevel } }) {
    const { memorized } = this.system.spellSlots[spellLevel];
    const left = memorized.filter((_id, index) => index !== memorized.indexOf(id));
    return this.update({ [`system.spellSlots.${spellLevel}.memorized`]: left });
  }
}

export function registerData({ actorClass, itemClass, lowestHitPoints, spellFields }) {
  const creature = () => ({
    alignment: text(),
    hp: new SchemaField({ value: integer(4, lowestHitPoints), max: integer(4, 0) }),
    save: new SchemaField({ value: integer(15, 1, 20) }),
    spellSlots: each(LEVELS, () => ({ max: integer(0, 0, 20), memorized: new ArrayField(new StringField()) })),
  });
  const character = () => ({
    ...creature(),
    class: text(),
    level: new SchemaField({ value: text() }),
    abilities: each(["str", "int", "wis", "dex", "con", "cha"], () => ({ value: integer(10, 0, 25) })),
  });
  Object.assign(CONFIG.Actor.dataModels, {
    character: model(character),
    container: model(() => ({})),
    npc: model(creature),
  });
  Object.assign(CONFIG.Item.dataModels, {
    item: model(() => ({ quantity: integer(1, 0), gp: integer(0, 0), formula: text() })),
    spell: model(() => ({ spellLevel: integer(1, 1, 9), range: text(), duration: text(), ...spellFields() })),
    weapon: model(() => ({ missile: new BooleanField() })),
  });
  CONFIG.Actor.documentClass = actorClass;
  CONFIG.Item.documentClass = itemClass;
}
