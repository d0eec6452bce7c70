// The Chaos tab's summary and folded marks, and how the tab is drawn again.
import { MOMENTS } from "../../src/engine/effects.js";
import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { openFromHeader, openSheet, scriptDice, setRollMode } from "./fixtures/ui.js";
import { createFighter, createMage, d10, entry, unfoldEntry } from "./referee/support.js";
import { axeFindings, badge, button, d6, openPanel, openTab, pool } from "./support/controls.js";
import { condition, pointsLeft, rowName } from "./support/phrases.js";
import { inOrder, text } from "./support/strings.js";
import { createVeteran } from "./support/veteran.js";
import { itemUuid, update } from "./support/world.js";
import { has, needs } from "./systems/index.js";

const [FINGER, SUN, LODGER] = ["minor-corruption.sixth-finger", "major-corruption.sun-shy", "major-corruption.lodger"];

/** Rolls these rows of the minor or major corruption table on an actor. */
async function corrupt(page, actor, table, ...rows) {
  for (const row of rows) {
    await scriptDice(page, [[row, 20]]);
    await callApi(page, "rollTable", actor, `${table}-corruption`);
  }
}

const situationName = (key) => text(MOMENTS.includes(key) ? `Firing.moment.${key}` : `Summary.situations.${key}`);
const situations = (panel) => panel.locator("details.chaos-situation .chaos-situation-name");
const situation = (panel, key) => panel.locator("details.chaos-situation", { hasText: situationName(key) });
const items = (panel, key) => situation(panel, key).getByRole("listitem");
const from = (effect, row) => `${effect} ${text("Summary.source", { name: rowName(row) })}`;
const marks = (panel) => panel.locator(".chaos-marks summary");

test("the summary lists what applies with its source, and a scene's switch changes the total @v13", async ({
  join,
}) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  const [panel, observed] = [
    await openPanel(await join("player"), fighter),
    await openPanel(await join("second player"), fighter),
  ];
  await expect(panel).not.toContainText(text("Summary.title"));

  await corrupt(referee, fighter, "major", 1, 10, 15, 6);
  await corrupt(referee, fighter, "minor", 6, 6);
  await expect(situations(panel)).toHaveText(["attack", "save", "damage", "fight", "cast", "sign"].map(situationName));
  const sunlight = text("Scene.sunlight");
  const [always, inSun] = [from(text("Summary.missile", { amount: "−1" }), FINGER), from(`−2 ${sunlight}`, SUN)];
  await expect(items(panel, "attack")).toHaveText([always, inSun]);
  await expect(items(panel, "attack").locator("strong")).toHaveCount(1);
  await expect(items(panel, "fight")).toHaveText([inOrder(condition("possessed"), rowName(LODGER))]);
  await expect(items(panel, "sign")).toHaveText([rowName(FINGER)]);

  await expect(panel.getByRole("switch")).toHaveText([sunlight]);
  await expect(observed.getByRole("switch")).toHaveCount(0);
  await panel.getByRole("switch").press("Space");
  const total = inOrder(text("Summary.melee", { amount: "−2" }), text("Summary.missile", { amount: "−3" }));
  for (const seen of [panel, observed]) await expect(items(seen, "attack")).toHaveText([total, inSun, always]);
  await expect(panel.getByRole("switch")).toBeChecked();
  await expect(panel.getByRole("switch")).toBeFocused();
  expect(await axeFindings(panel.page(), ".chaos-panel")).toEqual([]);

  await button(await unfoldEntry(await openPanel(referee, fighter), rowName(LODGER)), "Panel.end").click();
  await expect(situation(panel, "fight")).toHaveCount(0);
  await panel.getByRole("switch").click();
  await expect(items(observed, "attack")).toHaveText([always, inSun]);
});

test("the summary leaves out what its viewer may not know, and what has run out", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  await corrupt(referee, fighter, "minor", 6);
  await scriptDice(referee, [...d10(7), ...d6(1)]);
  await callApi(referee, "rollTable", fighter, "minor-chaos");
  await setRollMode(referee, "gm");
  await corrupt(referee, fighter, "minor", 6);
  await corrupt(referee, fighter, "major", 1);

  const [panel, referees] = [await openPanel(await join("player"), fighter), await openPanel(referee, fighter)];
  await expect(situations(referees)).toHaveText(["attack", "save", "check", "sign"].map(situationName));
  await expect(situations(panel)).toHaveText(["check", "sign"].map(situationName));
  await expect(panel.getByRole("switch")).toHaveCount(0);
  await expect(marks(panel)).toHaveText([rowName(FINGER)]);
  await expect(marks(panel).getByLabel(text("Panel.deepened"))).toHaveCount(0);

  await referee.evaluate(async () => void (await game.time.advance(60)));
  await expect(situations(panel)).toHaveText([situationName("sign")]);
});

test("a fighter with 23 marks fits on one screen, and each mark unfolds", async ({ join }) => {
  test.slow();
  const page = await join("referee");
  const fighter = await createVeteran(page);
  // The window is given the size and the font of the pane on Old-School Essentials' sheet.
  const panel = (await openFromHeader(await openSheet(page, fighter))).locator(".chaos-panel");
  const pane = { flex: "none", width: "434px", height: "362px", fontFamily: "Signika" };
  await panel.evaluate(({ style }, pane) => void Object.assign(style, pane), pane);

  await expect(marks(panel)).toHaveCount(23);
  const heights = await marks(panel).evaluateAll((lines) => lines.map(({ offsetHeight }) => offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(24);
  // With no adapter the panel is only ever a window, which has a title bar but not the sheet's header.
  const frame = has("adapter") ? 228 : 60;
  expect(frame + (await panel.evaluate(({ scrollHeight }) => scrollHeight))).toBeLessThanOrEqual(768);
  await expect(button(panel, "Cast.invoke")).toBeInViewport({ ratio: 1 });
  await expect(marks(panel).filter({ has: page.getByAltText(text("Panel.major")) })).toHaveCount(6);
  await expect(marks(panel).getByLabel(text("Panel.deepened"))).toHaveCount(4);

  const fight = situation(panel, "fight");
  await expect(fight.locator("summary")).toContainText(rowName(LODGER));
  await fight.locator("summary").click();
  await expect(items(panel, "fight")).toHaveCount(3);

  const draws = entry(panel, rowName(LODGER));
  await expect(draws.first()).toBeHidden();
  const line = marks(panel).filter({ hasText: rowName(LODGER) });
  await line.press("Enter");
  await expect(draws).toContainText([text(`Row.${LODGER}.text`), text(`Row.${LODGER}.deepened`)]);
  await expect(button(draws, "Panel.edit")).toHaveCount(2);
  await expect(line).toBeFocused();
  expect(await axeFindings(page, ".chaos-window .chaos-panel")).toEqual([]);
});

test("a render replaces only the parts of the tab that changed, and other tabs catch up as they open @v13", async ({
  join,
}) => {
  needs("adapter");
  const page = await join("referee");
  const mage = await createMage(page);
  await corrupt(page, mage, "minor", 6);
  const panel = await openPanel(page, mage);
  const spells = panel.locator(".chaos-known .chaos-spell");
  const [mark, spell] = [await marks(panel).elementHandle(), await spells.first().elementHandle()];

  await callApi(page, "adjustPool", mage, -1);
  await expect(pool(panel)).toContainText(pointsLeft(19, 20));
  for (const node of [mark, spell]) expect(await node.evaluate(({ isConnected }) => isConnected)).toBe(true);

  await update(page, await itemUuid(page, mage, "Sleep"), { name: "Doze" });
  await expect(spells).toContainText(["Doze", "Teleport"]);
  await callApi(page, "adjustPool", mage, -16);
  await expect(panel.locator(".chaos-barred")).toContainText(["Teleport"]);
  const sheet = await openTab(page, mage, "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(3, 20));
  await expect(badge(sheet, "Teleport")).toHaveClass(/chaos-refused/);
});
