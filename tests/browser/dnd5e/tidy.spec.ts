import { expect } from "../fixtures/index.js";
import { openFromHeader, openSheet } from "../fixtures/ui.js";
import { button, field, hostCards, invokeFromPanel, d6, pool } from "../support/controls.js";
import { postHostCard } from "../support/grimoire.js";
import { pointsLeft, scrollOf } from "../support/phrases.js";
import { text } from "../support/strings.js";
import { createMonster, itemNames, itemUuid, packed, SCROLL, setSetting, update } from "../support/world.js";
import { castAt, castFromPanel, createWizard, MISSILE, slowLoading, test, withModel } from "./support.js";

const TIDY = withModel({ modules: ["tidy5e-sheet"] });

const chaosTab = (sheet) => sheet.getByRole("tab", { name: text("Panel.tab") });

async function openTidyPanel(sheet) {
  await chaosTab(sheet).click();
  return sheet.locator(".chaos-panel");
}

test("Tidy's sheet has one pool and one Chaos tab, which follow casts and settings", async ({ join }) => {
  const referee = await join("referee");
  const uuid = await createWizard(referee, [MISSILE, await packed(referee, SCROLL)]);
  const page = await join("player", TIDY);
  const sheet = await openSheet(page, uuid);
  await expect(pool(sheet)).toContainText(pointsLeft(16, 16));
  await expect(sheet.locator(".chaos-panel"), "a closed tab is not drawn").toHaveCount(0);

  const panel = await openTidyPanel(sheet);
  await castFromPanel(panel, "Magic Missile");
  await castAt(page, 2);
  await expect(pool(panel)).toContainText(pointsLeft(14, 16));
  await postHostCard(await invokeFromPanel(panel, "Unmaking Word", { dice: d6(6, 5) }));
  await expect(hostCards(page)).toHaveCount(2);
  await expect(chaosTab(sheet)).toHaveCount(1);
  await expect(sheet.locator(".chaos-pool")).toContainText([pointsLeft(14, 16), pointsLeft(14, 16)]);
  await expect(sheet.locator(".chaos-pool")).toHaveCount(2);

  await setSetting(referee, "spellPoints", "off");
  await expect(sheet.locator(".chaos-pool")).toHaveCount(0);
});

test("the module adds nothing to Tidy's own markup", async ({ join }) => {
  const uuid = await createWizard(await join("referee"), [MISSILE]);
  const sheet = await openSheet(await join("player", TIDY), uuid);
  await expect(pool(sheet)).toBeVisible();
  await expect(sheet.locator(".item-list .item > *")).toHaveText(["Magic Missile"]);
});

test("what is being typed in the pool outlasts a render of Tidy's sheet", async ({ join }) => {
  const referee = await join("referee");
  const uuid = await createWizard(referee, [MISSILE]);
  const page = await join("player", TIDY);
  const sheet = await openSheet(page, uuid);
  await field(pool(sheet), "Pool.spent").focus();
  await update(referee, uuid, { name: "Pell the Grey" });
  await expect(sheet.locator(".window-title")).toHaveText("Pell the Grey");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Tab");
  await expect(pool(sheet)).toContainText(pointsLeft(15, 16));
});

test("a monster has the tab on Tidy's sheet, but not for a user with limited permission", async ({ join }) => {
  const referee = await join("referee", TIDY);
  const uuid = await createMonster(referee);
  await expect(await openTidyPanel(await openSheet(referee, uuid))).toBeVisible();
  await update(referee, uuid, { "ownership.default": 1 });
  const page = await join("player", TIDY);
  const sheet = await openSheet(page, uuid);
  await expect(sheet.getByRole("tab")).toHaveText(["spellbook"]);
  await expect(sheet.locator(".chaos")).toHaveCount(0);
});

test("Tidy's item sheet has one box, and both of its sheets have the header button", async ({ join }) => {
  const page = await join("referee", TIDY);
  const uuid = await createWizard(page, [MISSILE]);
  const spell = await itemUuid(page, uuid, "Magic Missile");
  const sheet = await openSheet(page, spell);
  await update(page, spell, { name: "Dart" });
  await expect(sheet.locator(".window-title")).toHaveText("Dart");
  await expect(sheet.locator(".chaos-item")).toHaveCount(1);
  await button(sheet, "Scroll.make").click();
  await expect.poll(() => itemNames(page, uuid)).toContain(scrollOf("Dart"));

  await expect(button(await openFromHeader(await openSheet(page, spell)), "Scroll.make")).toBeVisible();
  await expect(await openFromHeader(await openSheet(page, uuid))).toContainText(pointsLeft(16, 16));
});

test("a Tidy sheet that was opened before the module had loaded gets its tab", async ({ join }) => {
  const uuid = await createWizard(await join("referee"), [MISSILE]);
  const { before, release } = slowLoading(TIDY);
  const sheet = await openSheet(await join("player", { before }), uuid);
  await expect(sheet.getByRole("tab")).toHaveText(["spellbook"]);
  release();
  await expect(await openTidyPanel(sheet)).toContainText(pointsLeft(16, 16));
});

test("the tab is there if Tidy is ready only after the module", async ({ join }) => {
  const uuid = await createWizard(await join("referee"), [MISSILE]);
  const before = async (page) => {
    await TIDY.before(page);
    await page.addInitScript(() => void (window.tidyMayStart = new Promise((start) => (window.startTidy = start))));
  };
  const page = await join("player", { before });
  await page.evaluate((uuid) => game.modules.get("chaos-magic").api.pool(uuid).then(window.startTidy), uuid);
  await expect(await openTidyPanel(await openSheet(page, uuid))).toContainText(pointsLeft(16, 16));
});
