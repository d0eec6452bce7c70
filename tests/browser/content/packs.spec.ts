import { expect, test } from "../fixtures/index.js";
import { hotbarSlot, notifications, openCompendium, openSheet } from "../fixtures/ui.js";
import { button, castSpell, openPanel, openTab } from "../support/controls.js";
import { createCharacter, packId, SLEEP } from "../support/world.js";

const contentsOf = (page, id) =>
  page.evaluate(
    async (id) =>
      (await game.packs.get(id).getDocuments()).map((document) => ({ ...document.toObject(), uuid: document.uuid })),
    id,
  );

test("the packs hold the grimoire, the six tables, the rules and two macros that work", async ({ join }) => {
  const page = await join("referee");
  const items = await contentsOf(page, await packId(page));
  const levels = items.filter(({ type }) => type === "spell").map(({ system }) => system.lvl);
  expect(levels.sort().join("")).toBe("111222333444555666777888999");
  expect(items.filter(({ flags }) => flags["chaos-magic"].role === "scroll")).toHaveLength(27);
  const tables = await contentsOf(page, "chaos-magic.tables");
  expect(tables.flatMap(({ results }) => results)).toHaveLength(90);

  const pell = await createCharacter(page, { items: [SLEEP] });
  const sheet = await openTab(page, pell, "spells");
  await castSpell(sheet, "Sleep", [[100, 100]]);
  const [journal] = await contentsOf(page, "chaos-magic.rules");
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
  await expect(notifications(page).last()).toContainText("A new day for Pell. 1 spell point returns.");
  await expect(page.locator(".chaos-desk")).toContainText("1 / 1");
});

test("with no pack for the system, a button creates the same items in the world, once", async ({ join }) => {
  const page = await join("referee");
  const id = await packId(page);
  const essence = ({ _id, name, type, img, system, flags }) => ({ _id, name, type, img, system, flags });
  const byId = (items) => items.map(essence).sort((a, b) => a._id.localeCompare(b._id));
  const inPack = byId(await contentsOf(page, id));
  await page.evaluate((id) => {
    const get = game.packs.get.bind(game.packs);
    game.packs.get = (wanted) => (wanted === id ? undefined : get(wanted));
  }, id);

  const create = button(await openPanel(page, await createCharacter(page)), "Create the spells and scrolls");
  await create.click();
  await expect(notifications(page).last()).toContainText("are now in the Items sidebar");
  await create.click();
  await expect(notifications(page).last()).toContainText("already");
  expect(byId(await page.evaluate(() => game.items.map((item) => item.toObject())))).toEqual(inPack);
});
