/* global foundry */
const { HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

const integer = (initial) => new NumberField({ required: true, integer: true, initial });
const number = (initial) => new SchemaField({ value: integer(initial) });
const text = () => new SchemaField({ value: new StringField({ required: true, initial: "" }) });
const each = (keys, field) => new SchemaField(Object.fromEntries(keys.map((key) => [key, field()])));
const hitPoints = () => each(["value", "max"], () => integer(10));
const saves = () => new SchemaField({ spells: number(18) });

const model = (defineSchema) =>
  class extends foundry.abstract.TypeDataModel {
    static defineSchema = defineSchema;
  };

export const actorModels = {
  character: model(() => ({
    hitPoints: hitPoints(),
    saves: saves(),
    class: text(),
    level: number(1),
    abilities: each(["str", "int", "wis", "dex", "con", "cha"], () => number(10)),
    spellsPerLevel: new SchemaField({ value: each([1, 2, 3, 4, 5, 6], () => integer(0)) }),
  })),
  monster: model(() => ({ hitPoints: hitPoints(), saves: saves() })),
  siegeEngine: model(() => ({})),
  stronghold: model(() => ({})),
  vehicle: model(() => ({ hitPoints: hitPoints() })),
};

export const itemModels = {
  item: model(() => ({ description: new HTMLField(), quantity: number(1), weight: text(), price: text() })),
  spell: model(() => ({
    description: new HTMLField(),
    class: text(),
    duration: text(),
    prepared: number(0),
    range: text(),
    spellLevel: number(1),
  })),
};
