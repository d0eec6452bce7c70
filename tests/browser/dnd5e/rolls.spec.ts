// Modifiers in dnd5e's own d20 tests: which of them count, and for which audience.
import { expect } from "../fixtures/index.js";
import { chatMessages, openSheet, scriptDice, selectToken, setRollMode } from "../fixtures/ui.js";
import { createFighter, entry } from "../referee/support.js";
import { button, buttonNamed, openPanel, openTab, spellIcon } from "../support/controls.js";
import { curse, giveEntries, messageOf, newMessage, noted, rollNote } from "../support/rolls.js";
import { ability, condition } from "../support/phrases.js";
import { placeToken } from "../support/world.js";
import { activities, attack, confirmRoll, rollBy, TORCH } from "../systems/dnd5e.js";
import { diceTotal } from "../systems/shapes.js";
import { test } from "./support.js";

/** With scores of 10, a total is 10 and the module's modifiers. */
async function setUp(join, entries, items = [TORCH]) {
  const page = await join("referee");
  const uuid = await createFighter(page, { score: 10, items });
  await giveEntries(page, uuid, entries);
  return { page, uuid, roll: (make) => messageOf(page, uuid, make) };
}

test("a skill and a tool are checks, and initiative is left alone", async ({ join }) => {
  const { roll } = await setUp(join, [curse("Ague", -2, { rolls: ["check"] })]);
  for (const name of ["Athletics", "Smith's Tools"]) expect(await diceTotal(await roll(rollBy(name)))).toBe(8);
  for (const name of ["Initiative", "Strength save"]) {
    const message = await roll(rollBy(name));
    expect(await diceTotal(message)).toBe(10);
    await expect(rollNote(message)).toHaveCount(0);
  }
});

test("an attack is a missile attack if its dialog says that the weapon is thrown", async ({ join }) => {
  const { roll } = await setUp(join, [
    curse("Palsy", -1, { rolls: ["melee"] }),
    curse("Squint", -4, { rolls: ["missile"] }),
  ]);
  expect(await diceTotal(await roll(attack))).toBe(9);
  expect(await diceTotal(await roll((page, uuid) => attack(page, uuid, { attackMode: "thrown" })))).toBe(6);
});

test("the mode in the dialog, and not the chat bar's, decides whether a secret counts @v13", async ({ join }) => {
  const { page, roll } = await setUp(join, [curse("Doom", -4, {}, { mode: "blind" })]);
  const suffix = (await page.evaluate(() => game.release.generation)) < 14 ? "roll" : "";
  const inPrivate = await roll(rollBy("Strength", { rollMode: `gm${suffix}` }));
  expect(await diceTotal(inPrivate)).toBe(6);
  await expect(noted(inPrivate, "counted")).toContainText("Doom");

  await setRollMode(page, "gm");
  const inPublic = await roll(rollBy("Strength", { rollMode: `public${suffix}` }));
  expect(await diceTotal(inPublic)).toBe(10);
  await expect(noted(inPublic, "secret")).toContainText("Doom");
});

test("a closed dialog leaves nothing for the next roll, which may skip its dialog", async ({ join }) => {
  const { page, uuid, roll } = await setUp(join, [curse("Ague", -2)]);
  const control = (await openSheet(page, uuid)).getByRole("button", { name: "Strength", exact: true });
  await control.click();
  await page.locator(".roll-configuration [data-action=close]").click();
  const message = await roll(() => control.click({ modifiers: ["Shift"] }));
  expect(await diceTotal(message)).toBe(8);
  await expect(noted(message, "counted")).toHaveCount(1);
});

test("the module's check button counts a modifier once", async ({ join }) => {
  const bleeding = { kind: "condition", key: "bleeding", untilCheck: "con" };
  const { page, uuid } = await setUp(join, [curse("Ague", -2), bleeding]);
  const line = entry(await openPanel(page, uuid), condition("bleeding"));
  const message = await messageOf(page, uuid, () => button(line, "FollowUp.roll", ability("con")).click(), [[12, 20]]);
  expect(await diceTotal(message)).toBe(10);
  await expect(noted(message, "counted")).toHaveCount(1);
  await expect(line).toHaveCount(0);
});

test("a roll that its caller posts has no secret in it, and is named where it is posted", async ({ join }) => {
  const { page, roll } = await setUp(join, [curse("Ague", -2), curse("Doom", -4, {}, { mode: "blind" })]);
  await setRollMode(page, "gm");
  const message = await roll((page, uuid) =>
    page.evaluate(async (uuid) => {
      const [made] = await fromUuidSync(uuid).rollSavingThrow(
        { ability: "str" },
        { configure: false },
        { create: false },
      );
      await ChatMessage.create({ content: await made.render(), rolls: [made] });
    }, uuid),
  );
  expect(await diceTotal(message)).toBe(8);
  await expect(noted(message, "counted")).toContainText("Ague");
});

test("a save from a card is against that card's damage", async ({ join }) => {
  const flask = (name, ...types) => ({
    name,
    type: "consumable",
    system: {
      activities: activities({ type: "save", save: { ability: ["dex"] }, damage: { parts: [{ types, custom: {} }] } }),
    },
  });
  const flasks = [flask("Oil", "fire"), flask("Acid", "acid"), flask("Either", "fire", "cold")];
  const { page, uuid } = await setUp(join, [curse("Tinder", -4, { against: "fire" })], flasks);
  await selectToken(page, (await placeToken(page, uuid, { actorLink: true })).id);
  const sheet = await openTab(page, uuid, "inventory");
  const save = async (name) => {
    const card = await newMessage(page, () => spellIcon(sheet, name).click());
    await buttonNamed(card, "Save").click();
    await scriptDice(page, [[10, 20]]);
    return newMessage(page, () => confirmRoll(page));
  };
  expect(await diceTotal(await save("Oil"))).toBe(6);
  await expect(rollNote(await save("Acid"))).toHaveCount(0);
  await expect(noted(await save("Either"), "depends")).toContainText("Tinder");
  expect(await diceTotal(chatMessages(page).last())).toBe(10);
});
