import { expect, test } from "../fixtures/index.js";
import { openTab, pool } from "../support/controls.js";
import { pointsLeft } from "../support/phrases.js";
import { createCharacter, spell, stored } from "../support/world.js";
import { isModel } from "../systems/manifest.js";

test("a 10th-level elf with the slots of Lamentations of the Flame Princess has 39 points", async ({ join }) => {
  test.skip(isModel, "The model of the V2 sheet has no fields for slots.");
  const page = await join("referee");
  const elf = await createCharacter(page, {
    className: "Elf",
    level: 10,
    items: [1, 2, 3, 4, 5].map((level) => spell(`Spell ${level}`, level)),
  });
  const sheet = await openTab(page, elf, "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(40, 40));
  for (const [index, slots] of [4, 4, 3, 2, 2].entries()) {
    const input = sheet.locator(`[name="system.spells.${index + 1}.max"]`);
    await input.fill(String(slots));
    await input.blur();
    await expect.poll(() => stored(page, elf, `system.spells.${index + 1}.max`)).toBe(slots);
  }
  await expect(pool(sheet)).toContainText(pointsLeft(39, 39));
});
