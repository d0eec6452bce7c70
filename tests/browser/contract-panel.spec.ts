// The panel does the whole job by itself, on every game system and whatever its sheet looks like.
import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { hotbarSlot, notifications, openFromHeader, openSheet, scriptDice } from "./fixtures/ui.js";
import { createFighter, createMage, disguise } from "./referee/support.js";
import { useBareSheets } from "./support/bare-sheet.js";
import {
  badge,
  button,
  confirmInvocation,
  d6,
  dialog,
  field,
  hostCards,
  itemRow,
  KEEP_CONTROL,
  newCard,
  openPanel,
  openTab,
  pool,
} from "./support/controls.js";
import { activate, typeInto } from "./support/keyboard.js";
import { pointsLeft, pointsSpent, scrollOf } from "./support/phrases.js";
import { text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  createCharacter,
  gear,
  itemNames,
  itemUuid,
  packed,
  SCROLL,
  setSetting,
  SLEEP,
  spell,
  stored,
  update,
  withCopies,
} from "./support/world.js";
import { has, needs, system } from "./systems/index.js";

const WORD = "Unmaking Word";
const WORKS = d6(6, 5);
const FAILS = d6(1, 2);

const row = (panel, name) =>
  panel.locator(".chaos-spell").filter({ has: panel.page().getByText(name, { exact: true }) });
const copies = (count) => text("Panel.copies", { count });

async function openPanelByKeyboard(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await expect(sheet.locator(".chaos, .chaos-badge, .chaos-tab-link")).toHaveCount(0);
  await activate(sheet.locator("[data-action=toggleControls]"));
  await activate(sheet.locator("[data-action=chaos-magic-open] button"));
  return page.locator(`.chaos-panel[data-chaos-actor="${uuid}"]`);
}

async function invokeByKeyboard(panel, name, dice) {
  const page = panel.page();
  await activate(button(row(panel, name), "Cast.invoke"));
  await typeInto(field(dialog(page), "Invocation.chaosDice"), "0");
  await scriptDice(page, dice);
  return newCard(page, () => page.keyboard.press("Enter"));
}

test("a whole evening is played by keyboard, on sheets with none of the system's markup @v13", async ({ join }) => {
  test.slow();
  const referee = await join("referee");
  const [word, scroll] = [await packed(referee, CHAOS_SPELL), await packed(referee, SCROLL)];
  const pell = await createCharacter(referee, { level: 3, hp: 12, items: [SLEEP, word, scroll] });
  const morwen = await createCharacter(referee, { name: "Morwen", className: "Cleric", level: 4, items: [word] });
  await useBareSheets(referee);
  const box = await openFromHeader(await openSheet(referee, await itemUuid(referee, pell, scrollOf(WORD))));
  await field(box, "Loot.falseName").fill("Laundry list");
  await referee.keyboard.press("Enter");

  const player = await join("player");
  await useBareSheets(player);
  const panel = await openPanelByKeyboard(player, pell);

  await test.step("casts on points", async () => {
    await expect(row(panel, "Sleep")).toContainText(text("Cast.atLevel", { level: 1, count: 1, risk: 40 }));
    await scriptDice(player, KEEP_CONTROL);
    const card = await newCard(player, () => activate(button(row(panel, "Sleep"), "Cast.cast")));
    await expect(card).toContainText(pointsSpent(1));
    await expect(hostCards(player)).toHaveText([/Sleep/]);
    await expect(pool(panel)).toContainText(pointsLeft(3, 4));
  });

  await test.step("prepares on points, releases and invokes", async () => {
    for (const count of [1, 2]) {
      await activate(button(row(panel, WORD), "Panel.prepareFor", { count: 1 }));
      await expect(row(panel, WORD)).toContainText(copies(count));
    }
    await activate(button(row(panel, WORD), "Panel.release"));
    await expect(pool(panel)).toContainText(pointsLeft(2, 4));
    await expect(await invokeByKeyboard(panel, WORD, FAILS)).toContainText(text("Card.forgotten"));
    await expect(row(panel, WORD)).toContainText(copies(0));
  });

  await test.step("reads, invokes and gives a scroll", async () => {
    await expect(panel).not.toContainText(scrollOf(WORD));
    await activate(button(row(panel, "Laundry list"), "Loot.read"));
    await expect(await invokeByKeyboard(panel, scrollOf(WORD), FAILS)).toContainText(
      text("Card.failureDamage", { damage: 1 }),
    );
    await activate(button(row(panel, scrollOf(WORD)), "Loot.give"));
    await typeInto(field(dialog(player), "Loot.to"), "Morwen");
    await activate(button(dialog(player), "Loot.give"));
    await expect.poll(() => itemNames(player, morwen)).toContain(scrollOf(WORD));
  });

  await test.step("rests", async () => {
    await activate(button(panel, "Panel.newDay"));
    await expect(pool(panel)).toContainText(pointsLeft(4, 4));
  });

  await test.step("prepares in a slot, releases and invokes", async () => {
    const clerics = await openPanelByKeyboard(player, morwen);
    for (const [label, count] of has("preparing")
      ? [
          ["prepare", 1],
          ["release", 0],
          ["prepare", 1],
        ]
      : []) {
      await activate(button(row(clerics, WORD), `Panel.${label}`));
      await expect(row(clerics, WORD)).toContainText(copies(count));
      expect(await copiesLeft(player, morwen, WORD)).toBe(count);
    }
    await expect(await invokeByKeyboard(clerics, WORD, WORKS)).toContainText(text("Card.works", { spell: WORD }));
  });
});

test("Prepare stops at the slots that are free, and Release leaves the sheet as it was", async ({ join }) => {
  needs("preparing", "copies", "adapter");
  const page = await join("referee");
  const items = [await packed(page, CHAOS_SPELL), withCopies(spell("Ward", 1), 1)];
  const mage = await createCharacter(page, { level: 3, items, profile: { points: false } });
  const word = row(await openPanel(page, mage), WORD);

  await button(word, "Panel.prepare").click();
  await expect(word).toContainText(copies(1));
  await expect(button(word, "Panel.prepare")).toHaveCount(0);
  await expect(button(word, "Panel.release").and(page.locator(":hover"))).toHaveCount(0);
  await button(word, "Panel.release").click();
  await expect(word).toContainText(copies(0));
  await expect(button(word, "Panel.release")).toHaveCount(0);
  expect([await copiesLeft(page, mage, WORD), await copiesLeft(page, mage, "Ward")]).toEqual([0, 1]);
  await expect(button(word, "Panel.prepare")).toBeVisible();
});

test("someone with no slots cannot prepare, and is told what would work", async ({ join }) => {
  const page = await join("referee");
  const word = row(
    await openPanel(page, await createFighter(page, { items: [await packed(page, CHAOS_SPELL)] })),
    WORD,
  );
  await expect(word).toContainText(text("Refusal.noSlot", { name: "Brannoc", spell: WORD, level: 1 }));
  await expect(button(word, "Panel.prepare")).toHaveCount(0);
});

test("the row of a Chaos spell on points shows the ledger's copies, and not the system's", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 3, items: [await packed(page, CHAOS_SPELL)] });
  const sheet = await openTab(page, pell, "spells");
  const word = itemRow(sheet, WORD);
  const ownControl = word.locator(system.selectors.preparation).first();
  await expect(ownControl).toBeAttached();
  await expect(ownControl).toBeHidden();

  await button(word, "Panel.prepare").click();
  await expect(word).toContainText(copies(1));
  await expect(pool(sheet)).toContainText(pointsLeft(3, 4));
  await expect(ownControl).toBeHidden();

  await page.evaluate(async () => void (await game.settings.set("chaos-magic", "spellPoints", "off")));
  await expect(ownControl).toBeVisible();
  await expect(word).not.toContainText(copies(1));
});

test("an item's header button does all that the box does, on a sheet with no place for the box", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 3, items: [SLEEP, gear("Vellum")] });
  await useBareSheets(page);
  const open = async (name) => openFromHeader(await openSheet(page, await itemUuid(page, pell, name)));
  const magicOf = async (name) => stored(page, await itemUuid(page, pell, name), "flags.chaos-magic");

  const sleep = await open("Sleep");
  await field(sleep, "Title").selectOption(text("Item.tradition"));
  await field(sleep, "Item.limit").fill("2");
  await page.keyboard.press("Enter");
  await expect.poll(() => magicOf("Sleep")).toMatchObject({ role: "tradition", limit: 2 });
  await button(sleep, "Scroll.make").click();
  await expect.poll(() => itemNames(page, pell)).toContain(scrollOf("Sleep"));

  const vellum = await open("Vellum");
  await field(vellum, "Title").selectOption(text("Item.scroll"));
  await field(vellum, "Item.drop").selectOption({ label: "Sleep" });
  await expect.poll(() => magicOf("Vellum")).toMatchObject({ role: "scroll", spell: { name: "Sleep" }, limit: 2 });
  await expect(notifications(page).and(page.locator(".error"))).toHaveCount(0);
});

const macroNames = (page) =>
  page.evaluate(() => Object.values(game.user.hotbar).map((id) => game.macros.get(id)?.name));

test("any spell drags from the panel to the hotbar, and casts from there with no token", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [SLEEP, await packed(referee, CHAOS_SPELL)] });
  const player = await join("player");
  const panel = await openPanel(player, pell);
  await button(row(panel, WORD), "Panel.prepareFor", { count: 1 }).click();
  await expect(row(panel, WORD)).toContainText(copies(1));
  await row(panel, "Sleep").locator("img").dragTo(hotbarSlot(player, 1));
  await expect.poll(() => macroNames(player)).toEqual(["Sleep"]);
  await row(panel, WORD).locator("img").dragTo(hotbarSlot(player, 2));
  await expect.poll(() => macroNames(player)).toEqual(["Sleep", WORD]);

  await scriptDice(player, KEEP_CONTROL);
  await expect(await newCard(player, () => hotbarSlot(player, 1).click())).toContainText(pointsSpent(1));
  await hotbarSlot(player, 2).click();
  const card = await confirmInvocation(player, { chaosDice: 0, dice: WORKS });
  await expect(card).toContainText(text("Card.works", { spell: WORD }));
});

test("a disguised scroll's macro takes the true name once it is read, unless its user renamed it", async ({ join }) => {
  const referee = await join("referee");
  const scroll = await packed(referee, SCROLL);
  const falseNames = ["Laundry list", "Love letter", "Old map"];
  const fighter = await createFighter(referee, {
    items: falseNames.map((name) => ({ ...scroll, name: `True ${name}` })),
  });
  for (const name of falseNames) await disguise(referee, await itemUuid(referee, fighter, `True ${name}`), name);

  const player = await join("player");
  const panel = await openPanel(player, fighter);
  for (const [index, name] of falseNames.entries()) {
    await row(panel, name)
      .locator("img")
      .dragTo(hotbarSlot(player, index + 1));
    await expect.poll(() => macroNames(player)).toHaveLength(index + 1);
  }
  expect(await macroNames(player)).toEqual(falseNames);
  await player.evaluate(async () => void (await game.macros.getName("Love letter").update({ name: "Mine" })));
  await button(row(panel, "Love letter"), "Loot.read").click();
  await button(row(panel, "Laundry list"), "Loot.read").click();
  await expect.poll(() => macroNames(player)).toEqual(["True Laundry list", "Mine", "Old map"]);

  await player.close();
  await disguise(referee, await itemUuid(referee, fighter, "Old map"), "");
  const back = await join("player");
  await expect.poll(() => macroNames(back)).toEqual(["True Laundry list", "Mine", "True Old map"]);
});

test("a player gets an item's header button only where it has something to say", async ({ join }) => {
  const referee = await join("referee");
  const scroll = await packed(referee, SCROLL);
  const fighter = await createFighter(referee, { items: [gear("Rope"), scroll, { ...scroll, name: "Secret" }] });
  await disguise(referee, await itemUuid(referee, fighter, "Secret"), "Laundry list");

  const player = await join("player");
  await useBareSheets(player);
  // Until the module has loaded, every item has the button.
  await callApi(player, "pool", fighter);
  for (const [name, count] of [
    [scrollOf(WORD), 1],
    ["Rope", 0],
    ["Laundry list", 0],
  ]) {
    const sheet = await openSheet(player, await itemUuid(referee, fighter, name));
    await expect(sheet).toBeVisible();
    await expect(sheet.locator("[data-action=chaos-magic-open]"), name).toHaveCount(count);
  }
});

test("a sheet shows its own tabs after a render at the Chaos tab, and loses that tab with the permission @v13", async ({
  join,
}) => {
  needs("adapter");
  const referee = await join("referee");
  const mage = await createMage(referee);
  const observer = await join("second player");
  async function renderAtChaosTab(points) {
    const panel = await openPanel(observer, mage);
    await callApi(referee, "adjustPool", mage, -1);
    await expect(pool(panel)).toContainText(pointsLeft(points, 20));
  }

  await renderAtChaosTab(19);
  await expect(badge(await openTab(observer, mage, "spells"), "Teleport")).toBeVisible();

  await renderAtChaosTab(18);
  const additions = observer.locator(".chaos-panel, .chaos-pool, .chaos-badge, .chaos-tab-link, .chaos-tab-open");
  await update(referee, mage, { [`ownership.${await observer.evaluate(() => game.user.id)}`]: 1 });
  await expect(additions).toHaveCount(0);
  // Some systems show a limited sheet, with no tabs.
  const ownTabs = observer.locator(":is(.application, .window-app).sheet nav [data-tab]");
  if (await ownTabs.count()) await expect(ownTabs.first()).toHaveClass(/\bactive\b/);
  // A change of setting redraws the open sheets.
  await setSetting(referee, "holdResults", true);
  await observer.waitForFunction(() => game.settings.get("chaos-magic", "holdResults"));
  await expect(additions).toHaveCount(0);
});
