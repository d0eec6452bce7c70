// What happens when an update of the game system, or a sheet module, takes away what the module relies on.
import { failures, selfCheck } from "./api/self-check.js";
import { expect, reload, test } from "./fixtures/index.js";
import { chatMessages, openFromHeader, openSheet, scriptDice } from "./fixtures/ui.js";
import { clearChat } from "./referee/support.js";
import { useBareSheets } from "./support/bare-sheet.js";
import { button, KEEP_CONTROL, newCard, openTab, pool } from "./support/controls.js";
import { pointsLeft, pointsSpent } from "./support/phrases.js";
import { pattern } from "./support/strings.js";
import { createCharacter, SLEEP, spell, update, withCopies } from "./support/world.js";
import { needs, system } from "./systems/index.js";
import { systemId } from "./systems/manifest.js";

const warnings = (page) => chatMessages(page).filter({ hasText: pattern("Route.report") });

/** Runs some code at `init`, before the module's own. */
const beforeModule = (code) => (page) =>
  page.route("**/scripts/start-up-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `Hooks.once("init", () => { ${code()} });${await response.text()}` });
  });

async function castFromWindow(page, actor) {
  const panel = (await openFromHeader(await openSheet(page, actor))).locator(".chaos-panel");
  await scriptDice(page, KEEP_CONTROL);
  await expect(await newCard(page, () => button(panel, "Cast.cast").click())).toContainText(pointsSpent(1));
  await expect(pool(panel)).toContainText(pointsLeft(3, 4));
}

test("without the cast method, the referee is told once for each version, and the panel casts", async ({
  join,
  expectErrors,
}) => {
  test.skip(system.castMethods.length === 0, "This system casts by no method of an item.");
  const [method] = system.castMethods;
  let version = "90.0";
  const before = beforeModule(
    () => `CONFIG.Item.documentClass.prototype.${method} = undefined; game.system.version = "${version}";`,
  );
  const [referee, player] = [await join("referee", { before }), await join("player", { before })];
  await expect(warnings(referee)).toHaveText([pattern("Route.cast", { version })]);
  await expect(warnings(referee)).toContainText(`Item#${method}`);
  await expect(warnings(player)).toHaveCount(0);
  expect(failures(await selfCheck(referee))).toEqual([expect.stringContaining(`Item#${method}`)]);

  // On some systems, the method that is gone also posted the spell.
  expectErrors(/is not a function/);
  await clearChat(referee);
  await reload(referee);
  await castFromWindow(referee, await createCharacter(referee, { level: 3, items: [SLEEP] }));
  await expect(chatMessages(referee).last()).toContainText("Sleep");
  await expect(warnings(referee)).toHaveCount(0);

  version = "91.0";
  await reload(referee);
  await expect(warnings(referee)).toHaveText([pattern("Route.cast", { version })]);
});

test("without what a rest is caught by, the referee is told to use New day, and nothing of casts", async ({ join }) => {
  const removal =
    systemId === "dnd5e"
      ? "delete CONFIG.DND5E.restTypes.long;"
      : system.restMethod && `CONFIG.Actor.documentClass.prototype.${system.restMethod} = undefined;`;
  test.skip(!removal, "This system rests by no method.");
  const referee = await join("referee", { before: beforeModule(() => removal) });
  await expect(warnings(referee)).toHaveText([pattern("Route.rest")]);
  await expect(warnings(referee)).not.toContainText(pattern("Route.cast"));
});

test("without a method that makes the system's rolls, the referee is told to count modifiers by hand", async ({
  join,
}) => {
  test.skip(systemId !== "ose" && systemId !== "acks", "This system's rolls are not made by these methods.");
  const before = beforeModule(() => "CONFIG.Actor.documentClass.prototype.rollSave = undefined;");
  const referee = await join("referee", { before });
  await expect(warnings(referee)).toHaveText([pattern("Route.roll")]);
  await expect(warnings(referee)).not.toContainText(pattern("Route.cast"));
  expect(failures(await selfCheck(referee))).toEqual([expect.stringContaining("Actor#rollSave")]);
});

test("a sheet without the system's control is reported once, even if only a player opens it", async ({ join }) => {
  test.skip(!system.caughtControl, "The module catches no control on this system's sheet.");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [withCopies(SLEEP, 2)] });
  const player = await join("player");
  await useBareSheets(player, { listsItems: true });
  const sheet = await openSheet(player, pell);
  await expect(warnings(referee)).toHaveText([pattern(`Route.${system.caughtControl}`)]);

  await clearChat(referee);
  await update(referee, pell, { name: "Pell the Pale" });
  await expect(sheet).toContainText("Pell the Pale");
  await useBareSheets(referee, { listsItems: true });
  await castFromWindow(referee, pell);
  await expect(warnings(referee)).toHaveCount(0);
  await expect(warnings(await join("second player"))).toHaveCount(0);
});

test("an observer's sheet, which has no controls, is not reported", async ({ join }) => {
  needs("adapter");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [withCopies(SLEEP, 2)] });
  await expect(pool(await openTab(await join("second player"), pell, "spells"))).toBeVisible();
  await castFromWindow(referee, pell);
  await expect(warnings(referee)).toHaveCount(0);
});

test("if the system cannot post a spell, its text is posted", async ({ join, expectErrors }) => {
  test.skip(systemId !== "ose", "The method that this takes away is OSE's.");
  expectErrors(/is not a function/);
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 3, items: [spell("Ward", 1)] });
  await page.evaluate(() => void (CONFIG.Item.documentClass.prototype.show = undefined));
  await castFromWindow(page, pell);
  await expect(chatMessages(page).last()).toContainText("The text of Ward.");
});
