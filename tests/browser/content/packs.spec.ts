import { expect, test } from "../fixtures/index.js";
import { hotbarSlot, notifications, openCompendium, openSheet, selectToken } from "../fixtures/ui.js";
import { button, castSpell, openPanel, openTab } from "../support/controls.js";
import { GRIMOIRE_LEVELS } from "../support/grimoire.js";
import { pointsOnDesk } from "../support/phrases.js";
import { pattern, text } from "../support/strings.js";
import { createCharacter, openGrimoire, packId, placeToken, SLEEP, stored } from "../support/world.js";
import { has, needs, system } from "../systems/index.js";

const contentsOf = (page, id) =>
  page.evaluate(
    async (id) =>
      (await game.packs.get(id).getDocuments()).map((document) => ({ ...document.toObject(), uuid: document.uuid })),
    id,
  );

test("the grimoire has 39 scrolls, and each spell of a level that the system allows", async ({ join }) => {
  const page = await join("referee");
  const rows = (await openGrimoire(page)).locator("[data-entry-id]");
  await expect(rows.filter({ hasText: pattern("Scroll.name") })).toHaveCount(39);
  const prefix = has("adapter") ? `Compendium.${await packId(page)}.Item` : "Item";
  const ids = await rows.evaluateAll((rows) =>
    rows.map((row) => row.dataset.entryId).filter((id) => id.startsWith("spell")),
  );
  const levels = await Promise.all(ids.map((id) => stored(page, `${prefix}.${id}`, system.paths.spellLevel)));
  expect(levels.map(Number).sort()).toEqual(GRIMOIRE_LEVELS.filter((level) => level <= system.highestSpellLevel));
});

test("the packs hold the six tables, the rules and two macros that work", async ({ join }) => {
  const page = await join("referee");
  const tables = await contentsOf(page, "chaos-magic.tables");
  expect(tables.flatMap(({ results }) => results)).toHaveLength(90);

  const pell = await createCharacter(page, { items: [SLEEP] });
  const sheet = await openTab(page, pell, "spells");
  await castSpell(sheet, "Sleep", [[100, 100]]);
  const journal = (await contentsOf(page, "chaos-magic.rules")).find(({ name }) => name === text("Title"));
  await expect(await openSheet(page, journal.uuid)).toContainText("Chaos magic, on one page");
  const macros = await openCompendium(page, "chaos-magic.macros");
  for (const [slot, name] of [
    [1, "New day"],
    [2, "Chaos desk"],
  ]) {
    await macros.locator("[data-entry-id]", { hasText: name }).dragTo(hotbarSlot(page, slot));
    await page.waitForFunction((slot) => game.user.hotbar[slot], slot);
    await hotbarSlot(page, slot).click();
  }
  await expect(notifications(page).last()).toContainText(
    `${text("Rest.begun", { name: "Pell" })} ${text("Rest.points", { count: 1 })}`,
  );
  await expect(page.locator(".chaos-desk")).toContainText(pointsOnDesk(1, 1));
});

for (const seat of ["referee", "player"]) {
  test(`a ${seat} who drags a packed macro to the hotbar owns the copy, and it runs @v13`, async ({ join }) => {
    const referee = await join("referee");
    const pell = await createCharacter(referee, { items: [SLEEP] });
    const { id: token } = await placeToken(referee, pell);
    const page = seat === "referee" ? referee : await join(seat);
    const macros = await openCompendium(page, "chaos-magic.macros");
    await macros.locator("[data-entry-id]", { hasText: "New day" }).dragTo(hotbarSlot(page, 1));
    await page.waitForFunction(() => game.macros.get(game.user.hotbar[1])?.isAuthor);

    await castSpell(await openTab(page, pell, "spells"), "Sleep", [[100, 100]]);
    await selectToken(page, token);
    await hotbarSlot(page, 1).click();
    await expect(notifications(page).last()).toContainText(text("Rest.begun", { name: "Pell" }));
  });
}

test("the practice table refuses a packed macro with no author @v13", async ({ join, expectErrors }) => {
  test.skip(Boolean(process.env.FOUNDRY_URL), "Foundry reports it on its server.");
  const page = await join("referee");
  expectErrors(/has no author/);
  const load = page.evaluate(() => void new Macro({ name: "Orphan" }, { pack: "chaos-magic.macros" }));
  await expect(load).rejects.toThrow('The packed macro "Orphan" has no author.');
});

test("with no pack for the system, a button creates the same items in the world, once", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const id = await packId(page);
  const essence = ({ _id, name, type, img, system, flags }) => ({ _id, name, type, img, system, flags });
  const byId = (items) => items.map(essence).sort((a, b) => a._id.localeCompare(b._id));
  const inPack = byId(await contentsOf(page, id));
  await page.evaluate((id) => {
    const get = game.packs.get.bind(game.packs);
    game.packs.get = (wanted) => (wanted === id ? undefined : get(wanted));
  }, id);

  const create = button(await openPanel(page, await createCharacter(page)), "Scroll.create");
  await create.click();
  await expect(notifications(page).last()).toContainText(text("Scroll.created"));
  await create.click();
  await expect(notifications(page).last()).toContainText(text("Scroll.createdBefore"));
  expect(byId(await page.evaluate(() => game.items.map((item) => item.toObject())))).toEqual(inPack);
});
