import { expect } from "../fixtures/index.js";
import { hotbarSlot, scriptDice, selectToken, setRollMode } from "../fixtures/ui.js";
import {
  badge,
  button,
  buttonNamed,
  cards,
  d6,
  dialog,
  dragToHotbar,
  field,
  hostCards,
  itemRow,
  LOSE_CONTROL,
  openPanel,
  openTab,
  pool,
  spellIcon,
} from "../support/controls.js";
import { pointsLeft, pointsSpent } from "../support/phrases.js";
import { pattern, startingWith, text } from "../support/strings.js";
import { placeToken, stored } from "../support/world.js";
import { activities } from "../systems/dnd5e.js";
import {
  castAt,
  castFromPanel,
  chooseActivity,
  clickAndCastAt,
  concentration,
  confirmUsage,
  createHero,
  createWizard,
  MISSILE,
  slotsLeft,
  slowLoading,
  spell5e,
  test,
  UNSPENT,
  usageDialog,
} from "./support.js";

const WEB = spell5e("Web", 2, { properties: ["concentration"], target: { template: { type: "cube" } } });

/** A wizard of 16 points, with the sheet open at its spells. */
async function wizardWith(page, items, options = {}) {
  const uuid = await createWizard(page, items, options);
  return { uuid, sheet: await openTab(page, uuid, "spells") };
}

test("an upcast spell costs and risks by the higher level, scales to it, and spends no slot", async ({ join }) => {
  const page = await join("referee");
  const { uuid, sheet } = await wizardWith(page, [MISSILE]);
  await spellIcon(sheet, "Magic Missile").click();
  await expect(dialog(page).getByRole("option")).toHaveText([
    startingWith(pattern("Cast.atLevel", { level: 1, count: 1 })),
    startingWith(pattern("Cast.atLevel", { level: 2, count: 2 })),
    startingWith(text("Cast.atLevel", { level: 3, count: 3, risk: 50 })),
  ]);

  await expect(await castAt(page, 3)).toContainText(pointsSpent(3));
  await expect(hostCards(page)).toHaveText([/Magic Missile at level 3/]);
  expect(await page.evaluate(() => game.messages.contents.at(-1).flags.dnd5e.scaling)).toBe(2);
  await expect(pool(sheet)).toContainText(pointsLeft(13, 16));
  await expect(buttonNamed(hostCards(page), "Consume Resource")).toHaveCount(0);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("lost control rolls a die for each level that the spell was cast at", async ({ join }) => {
  const page = await join("referee");
  const { sheet } = await wizardWith(page, [MISSILE]);
  await expect(await clickAndCastAt(sheet, "Magic Missile", 2, [LOSE_CONTROL, ...d6(1, 1)])).toContainText("2d6");
});

test("the system's dialog still asks about concentration and templates, but offers no slot or level", async ({
  join,
}) => {
  const page = await join("referee");
  const { uuid, sheet } = await wizardWith(page, [WEB]);
  await clickAndCastAt(sheet, "Web", 3);
  await expect(usageDialog(page).locator("label")).toHaveText(["Concentration", "Place Template"]);
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveText([/Web at level 3[^]*A template is placed/]);
  expect(await concentration(page, uuid)).toMatchObject([{ name: "Web", flags: { dnd5e: { scaling: 1 } } }]);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("closing the system's dialog after the points are paid still posts the spell, with nothing placed or begun", async ({
  join,
}) => {
  const page = await join("referee");
  const { uuid, sheet } = await wizardWith(page, [WEB]);
  await clickAndCastAt(sheet, "Web", 3);
  await usageDialog(page).locator("[data-action=close]").click();
  await expect(hostCards(page)).toHaveText([/Web at level 3/]);
  await expect(hostCards(page)).not.toContainText("template");
  expect(await concentration(page, uuid)).toEqual([]);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a cast that is called off at the question of the level costs and posts nothing", async ({ join }) => {
  const page = await join("referee");
  const { sheet } = await wizardWith(page, [MISSILE]);
  await spellIcon(sheet, "Magic Missile").click();
  await button(dialog(page), "Cancel").click();
  await clickAndCastAt(sheet, "Magic Missile", 1);
  await expect(hostCards(page)).toHaveCount(1);
  await expect(pool(sheet)).toContainText(pointsLeft(15, 16));
});

test("the activity that was chosen is the one that is cast, and its follow-up is free", async ({ join }) => {
  const page = await join("referee");
  const ways = activities({ name: "Wall" }, { name: "Ring" }, { name: "Burn", consumption: { spellSlot: false } });
  const { uuid, sheet } = await wizardWith(page, [spell5e("Embers", 1, { activities: ways })]);
  await spellIcon(sheet, "Embers").click();
  await chooseActivity(page, "Ring");
  await castAt(page, 1);
  await buttonNamed(itemRow(sheet, "Embers"), "Burn").click();
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveText([/Embers at level 1 Ring/, /Burn/]);
  await expect(cards(page)).toHaveCount(1);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a cast from the panel asks which way to cast, and then about concentration", async ({ join }) => {
  const page = await join("referee");
  const ways = activities({ name: "Burn", consumption: { spellSlot: false } }, { name: "Wall" }, { name: "Ring" });
  const uuid = await createWizard(page, [spell5e("Embers", 1, { activities: ways, properties: ["concentration"] })]);
  const panel = await openPanel(page, uuid);
  await castFromPanel(panel, "Embers");
  await castAt(page, 2);
  await chooseActivity(page, "Ring");
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveText([/Embers at level 2 Ring/]);
  expect(await concentration(page, uuid)).toMatchObject([{ name: "Embers" }]);

  // The points are paid by now, so closing the question casts the first way.
  await castFromPanel(panel, "Embers");
  await castAt(page, 1);
  await page.locator(".activity-choice [data-action=close]").click();
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveText([/Ring/, /Embers at level 1 Wall/]);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a cast from the panel asks nothing if only one activity casts the spell", async ({ join }) => {
  const page = await join("referee");
  const ways = activities(
    { name: "Burn", consumption: { spellSlot: false } },
    { name: "Tick", midiProperties: { automationOnly: true } },
    { name: "Wall" },
  );
  const uuid = await createWizard(page, [spell5e("Embers", 1, { activities: ways })]);
  await castFromPanel(await openPanel(page, uuid), "Embers");
  await castAt(page, 1);
  await expect(hostCards(page)).toHaveText([/Embers at level 1 Wall/]);
});

test("a macro that uses an activity gets the system's results", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createWizard(page, [MISSILE]);
  const use = async (uuid) => (await fromUuidSync(uuid).items.getName("Magic Missile").use()).message.content;
  const [content] = await Promise.all([page.evaluate(use, uuid), castAt(page, 2)]);
  expect(content).toContain("at level 2");
});

test("a feature's free use of a spell is untouched, and a further cast takes points", async ({ join }) => {
  const page = await join("referee");
  const ways = activities({ name: "Cast" }, { name: "Free", type: "forward", activity: { id: "activity00000000" } });
  const { sheet } = await wizardWith(page, [spell5e("Shield", 1, { activities: ways })]);
  await buttonNamed(itemRow(sheet, "Shield"), "Free").click();
  await expect(hostCards(page)).toHaveCount(1);
  await expect(pool(sheet)).toContainText(pointsLeft(16, 16));
  await buttonNamed(itemRow(sheet, "Shield"), "Cast").click();
  await expect(await castAt(page, 1)).toContainText(pointsSpent(1));
});

test("cantrips, and spells that are innate, at will, rituals only or an item's, are untouched", async ({ join }) => {
  const page = await join("referee");
  const spells = [
    spell5e("Glimmer", 0),
    ...["innate", "atwill", "ritual"].map((method) => spell5e(`By ${method}`, 1, { method })),
    spell5e("Slotless", 1, { activities: activities({ consumption: { spellSlot: false } }) }),
    spell5e("From a wand", 1, {}, { dnd5e: { cachedFor: ".Item.wand000000000000.Activity.cast000000000000" } }),
  ];
  const { uuid, sheet } = await wizardWith(page, spells);
  await expect(pool(sheet)).toContainText(pointsLeft(16, 16));
  for (const [index, { name, system }] of spells.entries()) {
    await expect(badge(sheet, name)).toHaveCount(0);
    await spellIcon(sheet, name).click();
    if (system.level > 0 && system.method === "spell") await confirmUsage(page);
    await expect(hostCards(page)).toHaveCount(index + 1);
  }
  expect(await stored(page, uuid, "flags.chaos-magic")).toBeUndefined();
});

test("a ritual takes no points or slot, and can be cast with an empty pool", async ({ join }) => {
  const referee = await join("referee");
  const flags = { "chaos-magic": { profile: { pool: 1 } } };
  const uuid = await createHero(
    referee,
    { wizard: 5 },
    { items: [spell5e("Alarm", 1, { properties: ["ritual"] })], flags },
  );
  const page = await join("player");
  const sheet = await openTab(page, uuid, "spells");
  await spellIcon(sheet, "Alarm").click();
  await field(dialog(page), "Cast.level").selectOption({ label: text("Cast.asRitual") });
  await button(dialog(page), "Cast.cast").click();
  await expect(hostCards(page)).toHaveCount(1);
  await expect(pool(sheet)).toContainText(pointsLeft(1, 1));

  await clickAndCastAt(sheet, "Alarm", 1);
  await expect(pool(sheet)).toContainText(pointsLeft(0, 1));
  await expect(hostCards(page)).toHaveCount(2);
  await spellIcon(sheet, "Alarm").click();
  await button(dialog(page), "Cast.ritual").click();
  await expect(hostCards(page)).toHaveCount(3);
  await expect(cards(page)).toHaveCount(1);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a spell with no activity takes points, and showing it in chat does not", async ({ join }) => {
  const page = await join("referee");
  const { sheet } = await wizardWith(page, [spell5e("Homebrew", 1, { activities: {} })]);
  await itemRow(sheet, "Homebrew").getByTitle("Display in Chat").click();
  await expect(hostCards(page)).toHaveCount(1);
  await clickAndCastAt(sheet, "Homebrew", 2);
  await expect(hostCards(page)).toHaveCount(2);
  await expect(pool(sheet)).toContainText(pointsLeft(14, 16));
});

test("a favourite and a hotbar macro both ask for the level and take points", async ({ join }) => {
  const page = await join("referee");
  const _id = "missile000000000";
  const system = { favorites: [{ type: "item", id: `.Item.${_id}` }] };
  const { uuid, sheet } = await wizardWith(page, [{ ...MISSILE, _id }], { system });
  await buttonNamed(sheet.locator(".favorites"), "Magic Missile").click();
  await castAt(page, 2);
  await expect(hostCards(page)).toHaveCount(1);

  await dragToHotbar(sheet, "Magic Missile", 1);
  await selectToken(page, (await placeToken(page, uuid)).id);
  await hotbarSlot(page, 1).click();
  await castAt(page, 3);
  await expect(pool(sheet)).toContainText(pointsLeft(11, 16));
  await expect(sheet.locator(".favorites .chaos-badge")).toHaveCount(0);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a blind cast's card is posted, once it is revealed, at the level that was paid for", async ({ join }) => {
  const page = await join("referee");
  const { uuid, sheet } = await wizardWith(page, [MISSILE]);
  await setRollMode(page, "blind");
  const card = await clickAndCastAt(sheet, "Magic Missile", 2);
  await setRollMode(page, "public");
  await button(card, "Card.reveal").click();
  await button(card, "Card.showSpell").click();
  await expect(hostCards(page)).toHaveText([/Magic Missile at level 2/]);
  expect(await slotsLeft(page, uuid)).toEqual(UNSPENT);
});

test("a click made before the module has loaded is kept, whoever's cast it turns out to be", async ({ join }) => {
  const referee = await join("referee");
  const wizard = await createHero(referee, { wizard: 1 }, { items: [MISSILE] });
  const cleric = await createHero(referee, { cleric: 1 }, { items: [spell5e("Bless", 1)] });
  const { before, release } = slowLoading();
  const page = await join("player", { before });
  await scriptDice(page, [[100, 100]]);
  await spellIcon(await openTab(page, wizard, "spells"), "Magic Missile").click();
  await spellIcon(await openTab(page, cleric, "spells"), "Bless").click();
  release();

  await expect(cards(page)).toHaveText([pattern("Card.spent", { count: 1 })]);
  await confirmUsage(page);
  await expect(hostCards(page)).toHaveCount(2);
  expect([await slotsLeft(page, wizard), await slotsLeft(page, cleric)]).toEqual([UNSPENT, [1, 2, 2, 2]]);
});

test("a long rest is a new day, and a short one is not", async ({ join }) => {
  const page = await join("referee");
  const { uuid, sheet } = await wizardWith(page, [MISSILE]);
  await clickAndCastAt(sheet, "Magic Missile", 1);
  await buttonNamed(sheet, "Short Rest").click();
  await clickAndCastAt(sheet, "Magic Missile", 2);
  await expect(pool(sheet)).toContainText(pointsLeft(13, 16));
  await buttonNamed(sheet, "Long Rest").click();
  await expect(await openPanel(page, uuid)).toContainText(pointsLeft(16, 16));
});
