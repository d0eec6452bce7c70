// Each old-school adapter's save against spells, on prepared data as its game system has it.
import { beforeEach, describe, expect, test } from "vitest";
import { listingFor } from "../../../src/hosts/index.js";
import { PlainDocument, stubFoundry } from "./documents.js";

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** The data is put in as the actor is prepared, since that is where active effects show. */
async function saveOf(id, type, prepared, modifier = 0) {
  const { default: host } = await listingFor(id).load();
  const actor = new PlainDocument({ type, system: {} }, (actor) => (actor.system = prepared));
  return host.readSave(actor, { spellLevel: 3, modifier, ability: "dex", difficulty: 30 });
}

const passingFaces = (save) => FACES.filter((face) => save.judge([[face]]).passed);
const from = (lowest) => FACES.filter((face) => face >= lowest);

const ose = (value) => ({ saves: { spell: { value } } });
const withWisdom = (mod) => ({ ...ose(15), scores: { wis: { mod } } });
const dolmenwood = (magicResistance) => ({ saves: { spell: 9 }, final: { saves: { spell: 15 }, magicResistance } });
const creature = (name) => ({ saves: { spell: 15 }, specialAbilities: [{ name }] });

beforeEach(() => stubFoundry({ save: "system.ward" }));

describe.each([
  ["ose", "monster", ose],
  ["ose", "character", ose],
  ["acks", "monster", ose],
  ["basicfantasyrpg", "monster", (value) => ({ saves: { spells: { value } } })],
  ["swords-wizardry", "npc", (value) => ({ save: { value } })],
  ["dolmenwood", "Creature", (spell) => ({ saves: { spell } })],
  ["dolmenwood", "Adventurer", (spell) => ({ final: { saves: { spell } } })],
  ["any-other", "beast", (ward) => ({ ward })],
])("%s, %s", (id, type, withSave) => {
  test.each([16, "16"])("passes on a d20 at or over %j", async (value) => {
    const save = await saveOf(id, type, withSave(value));
    expect(save.dice).toEqual([{ count: 1, faces: 20 }]);
    expect(passingFaces(save)).toEqual(from(16));
  });

  test("adds the spell's modifier to the roll, and leaves the target", async () => {
    const save = await saveOf(id, type, withSave(16), -2);
    expect(save.judge([[17]])).toEqual({ total: 15, target: 16, passed: false });
  });

  test("has no save where the sheet gives none", async () => {
    for (const data of [{}, ...[undefined, null, "", 0, -1, NaN, "as a fighter", "2d6"].map(withSave)]) {
      expect(await saveOf(id, type, data), JSON.stringify(data)).toBeUndefined();
    }
  });

  test("lets a 20 pass and a 1 fail whatever is needed only on Basic Fantasy", async () => {
    const [hopeless, certain] = await Promise.all([-20, 20].map((by) => saveOf(id, type, withSave(16), by)));
    const expected = id === "basicfantasyrpg" ? [[20], from(2)] : [[], FACES];
    expect([passingFaces(hopeless), passingFaces(certain)]).toEqual(expected);
  });
});

test.each([
  [
    "Wisdom and the bonus against magic",
    "ose",
    "character",
    { ...withWisdom(1), details: { magic: { bonus: 2 } } },
    12,
  ],
  ["a poor Wisdom", "ose", "character", withWisdom(-2), 17],
  ["nothing for a monster", "ose", "monster", { ...withWisdom(1), details: { magic: { bonus: 2 } } }, 15],
  ["Will and the bonus to saves", "acks", "character", { ...withWisdom(-1), save: { mod: 3 } }, 13],
  ["nothing for a monster", "acks", "monster", { ...ose(15), save: { mod: 3 } }, 15],
  ["the modifier to saves", "swords-wizardry", "character", { save: { value: 15 }, modifiers: { save: 2 } }, 13],
  ["Magic Resistance", "dolmenwood", "Adventurer", dolmenwood(3), 12],
  ["no Magic Resistance below 0", "dolmenwood", "Adventurer", dolmenwood(-1), 15],
  ["2 for a creature's Magic Resistance", "dolmenwood", "Creature", creature("Magic Resistance"), 13],
  ["nothing for another special ability", "dolmenwood", "Creature", creature("Magic"), 15],
])("adds %s on %s", async (_what, id, type, data, lowest) => {
  expect(passingFaces(await saveOf(id, type, data))).toEqual(from(lowest));
});

test("a system with no adapter has no save until the referee picks its field", async () => {
  stubFoundry({ save: "" });
  expect(await saveOf("any-other", "beast", { ward: 16 })).toBeUndefined();
});
