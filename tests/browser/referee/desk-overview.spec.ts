// What the desk shows at a glance.
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, d6 } from "../support/controls.js";
import { condition, rowName } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
import { setHitPoints, stored, update } from "../support/world.js";
import { createFighter, d10, deskRow, entry, openDesk, placeCultists } from "./support.js";

async function roll(page, uuid, table, dice) {
  await scriptDice(page, dice);
  await callApi(page, "rollTable", uuid, table);
}

async function corrupt(page, uuid, table, ...rows) {
  for (const row of rows) await roll(page, uuid, `${table}-corruption`, [[row, 20]]);
}

test("what waits comes first with the button's count, and stays when its caster dies", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  const [cultist] = await placeCultists(referee, {});
  for (const uuid of [fighter, fighter, cultist.uuid]) await roll(referee, uuid, "minor-chaos", d10(9));
  const desk = await openDesk(referee);
  await expect(desk.locator("h3").first()).toHaveText(text("Desk.pendingCount", { count: 3 }));
  await expect(referee.locator(".chaos-desk-button .chaos-count")).toHaveText("3");
  await expect(deskRow(desk, "Brannoc").locator("img")).toHaveAttribute("src", await stored(referee, fighter, "img"));

  await setHitPoints(referee, cultist.uuid, 0);
  await expect(deskRow(desk, "Cultist 1")).toHaveCount(0);
  const left = desk.locator(".chaos-pending > div", { hasText: text("Desk.deadName", { name: "Cultist 1" }) });
  await button(entry(left, ""), "Panel.end").click();
  await expect(desk.locator("h3").first()).toHaveText(text("Desk.pendingCount", { count: 2 }));
  await expect(referee.locator(".chaos-desk-button .chaos-count")).toHaveText("2");

  const fold = button(desk, "Desk.dead", { count: 1 });
  await fold.press("Enter");
  await expect(deskRow(desk, "Cultist 1")).toBeVisible();
  await expect(fold).toBeFocused();
  await expect(fold).toHaveAttribute("aria-expanded", "true");
});

test("a chip shows its text on hover and on focus, and many marks fold", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  await roll(referee, fighter, "minor-chaos", [...d10(7), ...d6(3)]);
  await corrupt(referee, fighter, "minor", 1, 1, 2, 3, 4, 5, 6);
  await corrupt(referee, fighter, "major", 1);
  const desk = await openDesk(referee);
  const [chips, tooltip] = [deskRow(desk, "Brannoc").locator(".chaos-chip"), desk.getByRole("tooltip")];
  await expect(chips).toContainText([condition("tingling"), rowName("major-corruption.sun-shy"), "", "", ""]);
  await expect(chips).toHaveCount(5);

  await chips.first().hover();
  await expect(tooltip).toContainText(text("Condition.tingling.text"));
  await desk.locator("h3").first().hover();
  await expect(tooltip).toBeHidden();

  await chips.nth(1).focus();
  await referee.keyboard.press("Tab");
  const shadow = inOrder(...["text", "deepened"].map((key) => text(`Row.minor-corruption.late-shadow.${key}`)));
  await expect(tooltip).toContainText(shadow);
  await expect(chips.nth(2)).toHaveAccessibleDescription(shadow);
  expect(await axeFindings(referee, "#chaos-desk .chaos")).toEqual([]);
  await update(referee, fighter, { name: "Brannoc the Late" });
  await expect(deskRow(desk, "the Late")).toBeVisible();
  await expect(tooltip).toContainText(shadow);
  await referee.keyboard.press("Escape");
  await expect(tooltip).toBeHidden();

  await button(desk, "Desk.moreMarks", { count: 3 }).click();
  await expect(chips).toHaveCount(8);
  await button(desk, "Desk.fewerMarks").click();
  await expect(chips).toHaveCount(5);
});

test("the party's reaction modifiers are listed, and a scene can be switched off", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  const villain = await createFighter(referee, { name: "Vhorlax", npc: true });
  for (const uuid of [fighter, villain]) await corrupt(referee, uuid, "minor", 1);
  await update(referee, fighter, { "flags.chaos-magic.profile.scenes": ["sunlight", "rain"] });
  const desk = await openDesk(referee);
  const shadow = rowName("minor-corruption.late-shadow");
  await expect(desk.locator(".chaos-reactions > div")).toHaveText([
    inOrder("Brannoc", pattern("Ongoing.inScene", { effect: "−1", scene: text("Scene.sunlight") }), shadow),
  ]);

  const scenes = desk.locator(".chaos-switched-on");
  await expect(scenes).toContainText(inOrder("Brannoc", text("Scene.sunlight"), shadow));
  await button(scenes, "Desk.switchOff").click();
  await expect(scenes).toHaveCount(0);
  expect(await stored(referee, fighter, "flags.chaos-magic.profile.scenes")).toEqual(["rain"]);
});

test("a render keeps the scroll position and the focus, and the rows that did not change", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  await referee.evaluate(async (uuid) => {
    const copy = (_, index) => ({ ...fromUuidSync(uuid).toObject(), _id: null, name: `Porter ${index + 10}` });
    await Actor.implementation.create(Array.from({ length: 30 }, copy));
  }, fighter);
  const desk = await openDesk(referee);
  const tick = desk.getByRole("checkbox", { name: "Porter 30" });
  await tick.check();
  const neighbour = await deskRow(desk, "Porter 29").elementHandle();
  await update(referee, fighter, { name: "Aldous" });
  await expect(deskRow(desk, "Aldous")).toHaveCount(1);
  expect(await neighbour.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await expect(tick).toBeFocused();

  await roll(referee, fighter, "minor-chaos", d10(9));
  await expect(desk.locator("h3").first()).toHaveText(text("Desk.pendingCount", { count: 1 }));
  await expect(tick).toBeInViewport();
  await expect(tick).toBeFocused();
  await expect(tick).toBeChecked();
});
