// Modifiers in Dolmenwood's own rolls, which its menus make.
import { expect, test } from "../fixtures/index.js";
import { openSheet, selectToken } from "../fixtures/ui.js";
import { createFighter } from "../referee/support.js";
import { curse, giveEntries, messageOf, noted, ownRoll, rollNote } from "../support/rolls.js";
import { createMonster, placeToken, update } from "../support/world.js";
import { inlineTotal, rollBy } from "../systems/dolmenwood.js";
import { isReal } from "../systems/manifest.js";

const NEEDS_MENUS = "The model has only the last menu of an adventurer's rolls.";

async function setUp(join, entries, create = createFighter) {
  const page = await join("referee");
  const uuid = await create(page);
  await giveEntries(page, uuid, entries);
  return { page, uuid };
}

test("a melee attack says nothing of a modifier to missiles", async ({ join }) => {
  const { page, uuid } = await setUp(join, [curse("Squint", -4, { rolls: ["missile"] })]);
  await expect(rollNote(await ownRoll(page, uuid, "attack"))).toHaveCount(0);
});

test("a menu that was left open lends nothing to another actor's roll", async ({ join }) => {
  const { page, uuid } = await setUp(join, [curse("Ague", -2)]);
  await rollBy(".save-roll[data-save=spell]")(page, uuid);
  const message = await ownRoll(page, await createFighter(page, { name: "Wat" }), "save");
  expect(await inlineTotal(message)).toBe(10);
  await expect(rollNote(message)).toHaveCount(0);
});

test("a right click rolls only the attack, with its modifier, or only the damage, without", async ({ join }) => {
  test.skip(!isReal, NEEDS_MENUS);
  const { page, uuid } = await setUp(join, [curse("Ague", -2)]);
  const only = (part, ...menus) =>
    messageOf(page, uuid, async () => {
      await (await openSheet(page, uuid)).locator(".fa-swords.rollable").dispatchEvent("contextmenu");
      await rollBy(`[data-roll-type=${part}]`, ...menus, "[data-weapon-id=unarmed]", ".roll-btn")(page, uuid);
    });
  await expect(noted(await only("attack", "[data-attack-mode=normal]"), "counted")).toContainText("Ague");
  await expect(rollNote(await only("damage"))).toHaveCount(0);
});

test("a creature's attack may be of either range", async ({ join }) => {
  test.skip(!isReal, NEEDS_MENUS);
  const entries = [curse("Ague", -2), curse("Squint", -4, { rolls: ["missile"] })];
  const { page, uuid } = await setUp(join, entries, createMonster);
  await update(page, uuid, { "system.attacks": [{ attackName: "Bite", attackBonus: 0, attackDamage: "1d6" }] });
  const message = await messageOf(page, uuid, rollBy(".combat .fa-swords", ".roll-btn"));
  expect(await inlineTotal(message)).toBe(8);
  await expect(noted(message, "depends")).toContainText("Squint");
});

test("a save from a link in the chat has its modifiers beside it", async ({ join }) => {
  test.skip(!isReal, NEEDS_MENUS);
  const { page, uuid } = await setUp(join, [curse("Ague", -2)]);
  await selectToken(page, (await placeToken(page, uuid, { actorLink: true })).id);
  const content = '<a class="inline-save-link" data-save="hold">Save vs. Hold</a>';
  await page.evaluate(async (content) => void (await ChatMessage.create({ content })), content);
  await page.locator("#chat .inline-save-link").click();
  const message = await messageOf(page, uuid, () => page.locator(".roll-btn").dispatchEvent("click"));
  expect(await inlineTotal(message)).toBe(10);
  await expect(noted(message, "byHand")).toContainText("Ague");
});
