// Modifiers in the rolls of Swords & Wizardry.
import { expect, test } from "../fixtures/index.js";
import { setRollMode } from "../fixtures/ui.js";
import { createFighter } from "../referee/support.js";
import { curse, giveEntries, noted, ownRoll, rollNote } from "../support/rolls.js";
import { hasCastMethod } from "../systems/swords-wizardry.js";

test("an attack with a missile weapon takes the modifiers to missiles", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createFighter(page, { items: [{ name: "Bow", type: "weapon", system: { missile: true } }] });
  await giveEntries(page, uuid, [
    curse("Palsy", -1, { rolls: ["melee"] }),
    curse("Squint", -4, { rolls: ["missile"] }),
  ]);
  await expect(rollNote(await ownRoll(page, uuid, "attack")).locator("li")).toHaveText([/Squint/]);
});

test("a secret counts in a save only where the system heeds a private roll mode", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createFighter(page);
  await giveEntries(page, uuid, [curse("Doom", -4, {}, { mode: "blind" })]);
  await setRollMode(page, "gm");
  await expect(noted(await ownRoll(page, uuid, "save"), hasCastMethod ? "counted" : "secret")).toContainText("Doom");
});
