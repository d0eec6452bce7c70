// What the data of an OSE Roll says it is for.
import { expect, test } from "vitest";
import { kindOfRoll } from "../../src/hosts/shared/ose-rolls.js";

const weapon = (melee: boolean, missile: boolean) => ({ system: { melee, missile } });

test.each([
  ["a save", { roll: { type: "above" } }, "save"],
  ["an ability check", { roll: { type: "check" } }, "check"],
  ["a reaction roll", { roll: { type: "table" } }, "reaction"],
  ["a thrown dagger", { item: weapon(true, true), roll: { type: "missile", thac0: 19 } }, "missile"],
  ["a monster's bite", { item: weapon(true, false), roll: { type: "attack", thac0: 19 } }, "melee"],
  ["a monster's bow", { item: weapon(false, true), roll: { type: "attack", thac0: 19 } }, "missile"],
  ["a monster's spear", { item: weapon(true, true), roll: { type: "attack", thac0: 19 } }, "attack"],
  ["a monster's attack with no weapon", { roll: { thac0: 19 } }, "attack"],
  ["an ability's own roll over a number", { item: {}, roll: { type: "above" } }, undefined],
  ["morale", { roll: { type: "below" } }, undefined],
  ["damage", { item: weapon(true, false), roll: { type: "damage" } }, undefined],
])("%s", (_name, data, kind) => expect(kindOfRoll(data)).toBe(kind));
