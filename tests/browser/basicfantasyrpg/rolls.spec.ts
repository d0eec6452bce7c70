// Modifiers in Basic Fantasy's own rolls, whose verdicts go by the total alone.
import { expect, test } from "../fixtures/index.js";
import { setRollMode } from "../fixtures/ui.js";
import { createFighter } from "../referee/support.js";
import { curse, giveEntries, messageOf, ownRoll, rollNote } from "../support/rolls.js";
import { rollBy } from "../systems/basicfantasyrpg.js";
import { system } from "../systems/index.js";
import { diceTotal } from "../systems/shapes.js";

async function setUp(join, entries) {
  const page = await join("referee");
  const uuid = await createFighter(page, { save: 17, items: system.rolls.attack.items });
  await giveEntries(page, uuid, entries);
  return { page, uuid, save: (face) => ownRoll(page, uuid, "save", [[face, 20]]) };
}

test("under a penalty, a save still passes on a 20 and fails on a 1", async ({ join }) => {
  const { save } = await setUp(join, [curse("Ague", -4)]);
  await expect(await save(19)).toContainText("Failure");
  await expect(await save(20)).toContainText("Success");
  await expect(await save(1)).toContainText("Failure");
});

test("a secret that counted in a private save is not in the public one after it", async ({ join }) => {
  const { page, save } = await setUp(join, [curse("Doom", -2, {}, { mode: "blind" })]);
  await setRollMode(page, "gm");
  await expect((await save(17)).locator(".chat-roll-target-number")).toHaveText("19");
  await setRollMode(page, "public");
  await expect((await save(17)).locator(".chat-roll-target-number")).toHaveText("17");
});

test("a weapon's controls roll a melee attack, a missile attack and unchanged damage", async ({ join }) => {
  const { page, uuid } = await setUp(join, [curse("Squint", -4, { rolls: ["missile"] })]);
  const roll = (control) => messageOf(page, uuid, rollBy(control));
  const [melee, missile] = [await roll("[data-attack=melee]"), await roll("[data-attack=ranged]")];
  expect((await diceTotal(missile)) - (await diceTotal(melee))).toBe(-4);
  await expect(rollNote(await roll("[data-roll-type=damage]"))).toHaveCount(0);
});
