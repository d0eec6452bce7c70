// Which of ACKS's own rolls take modifiers, and for which audience.
import { expect, test } from "../fixtures/index.js";
import { setRollMode } from "../fixtures/ui.js";
import { createFighter } from "../referee/support.js";
import { curse, giveEntries, messageOf, noted, rollNote } from "../support/rolls.js";
import { ROLL_CONTROLS, rollFrom } from "../systems/acks.js";
import { diceTotal } from "../systems/shapes.js";

async function setUp(join, entries) {
  const page = await join("referee");
  const uuid = await createFighter(page);
  await giveEntries(page, uuid, entries);
  return { page, uuid, roll: (control, mode?) => messageOf(page, uuid, () => rollFrom(page, uuid, control, mode)) };
}

test("an adventuring throw is no save, and a loyalty roll is no reaction", async ({ join }) => {
  const { page, uuid, roll } = await setUp(join, [curse("Ague", -2, { rolls: ["save", "check", "reaction"] })]);
  const climb = await roll("[data-action=rollAdventuring][data-skill=climb]");
  expect(await diceTotal(climb)).toBe(10);
  await expect(rollNote(climb)).toHaveCount(0);

  const rollLoyalty = (uuid) => {
    const event = { [game.settings.get("acks", "skip-dialog-key")]: true };
    void fromUuidSync(uuid).rollLoyalty({ event });
  };
  await expect(rollNote(await messageOf(page, uuid, () => page.evaluate(rollLoyalty, uuid)))).toHaveCount(0);
});

test("a secret counts in a save that its dialog makes private, and in no roll that ACKS posts in public", async ({
  join,
}) => {
  const { page, roll } = await setUp(join, [curse("Doom", -4, {}, { mode: "blind" })]);
  const inPrivate = await roll(ROLL_CONTROLS.save, "gmroll");
  expect(await diceTotal(inPrivate)).toBe(6);
  // An attack goes where the chat bar says.
  await expect(noted(await roll(ROLL_CONTROLS.attack, "gmroll"), "secret")).toContainText("Doom");
  await setRollMode(page, "gm");
  expect(await diceTotal(await roll(ROLL_CONTROLS.save, "publicroll"))).toBe(10);
});
