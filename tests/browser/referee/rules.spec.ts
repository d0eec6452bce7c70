// The Rules window, and what follows from a change in it.
import { callApi } from "../api/support.js";
import { save } from "../content/support.js";
import { expect, test } from "../fixtures/index.js";
import { openSettingsMenu } from "../fixtures/ui.js";
import {
  axeFindings,
  button,
  cards,
  castSpell,
  confirmInvocation,
  d6,
  dialog,
  DIALOG,
  field,
  invokeFromPanel,
  KEEP_CONTROL,
  openPanel,
  openTab,
  radio,
  unfold,
} from "../support/controls.js";
import { pointsSpent } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
import { createCharacter, CURE, hitPoints, itemUuid, packed, SCROLL, setSetting, SLEEP } from "../support/world.js";
import { needs } from "../systems/index.js";
import { cast, createMage, entry, expectHitPoints, majorChaos, openDesk } from "./support.js";

async function openRules(page) {
  await openSettingsMenu(page, "chaos-magic.rules");
  return dialog(page);
}

async function saveRules(page, fields) {
  const form = await openRules(page);
  for (const [name, value] of Object.entries(fields)) {
    const input = form.locator(`[name=${name}]`);
    await (typeof value === "boolean" ? input.setChecked(value) : input.fill(String(value)));
  }
  await save(form);
}

const figures = (form, level) =>
  form
    .locator(".chaos-by-level tbody tr")
    .nth(level - 1)
    .locator(".chaos-figure-cell");
const storedRules = (page) => page.evaluate(() => game.settings.get("chaos-magic", "rules"));

test("the window shows exact odds for the chosen caster, which follow its fields and its two buttons @v13", async ({
  join,
}) => {
  const page = await join("referee");
  await createCharacter(page, { name: "Pell", level: 7, profile: { points: true, pool: 17 } });
  await button(await openDesk(page), "Rules.title").click();
  const form = dialog(page);
  await expect(form).toContainText(text("Rules.exampleOnPoints", { level: 7, count: 17 }));
  await expect(form).toContainText(text("Rules.mostlyMinor"));
  await expect(figures(form, 1)).toHaveText(["20%", "10", "10", "0", "0"]);
  await expect(figures(form, 4)).toHaveText(["50%", "25", "24.4", "0.58", "0"]);
  await expect(figures(form, 5)).toHaveText(["", "", "", "", ""]);

  await button(form, "Rules.sixLevels").click();
  await field(form, "Rules.field.riskStart").fill("100");
  await expect(figures(form, 4)).toHaveText(["100%", "50", "20.1", "29.9", "0"]);
  await field(form, "Rules.caster").selectOption({ label: text("Rules.anyone") });
  await field(form, "Setup.level").fill("1");
  await field(form, "Rules.field.baseTarget").fill("12");
  await expect(form.locator("[data-chaos-slot=invocation] tbody tr").first()).toHaveText(
    inOrder("0", "2.8%", "16.7%", "0%"),
  );
  expect(await axeFindings(page, DIALOG)).toEqual([]);
  await save(form);
  await expect
    .poll(() => storedRules(page))
    .toEqual({ riskStart: 100, failureDice: [2, 3, 5, 6, 8, 9, 9, 9, 9], baseTarget: 12 });

  await button(await openDesk(page), "Rules.title").click();
  await expect(field(form, "Rules.field.riskStart")).toHaveValue("100");
  await button(form, "Rules.reset").click();
  await save(form);
  await expect.poll(() => storedRules(page)).toEqual({});
});

test("a value out of range is refused by name, and nothing is saved", async ({ join }) => {
  const page = await join("referee");
  const form = await openRules(page);
  await field(form, "Rules.field.riskFloor").fill("10");
  const cost = { rule: text("Rules.field.costs"), level: 3 };
  for (const typed of ["100", "0", "1.5", ""]) {
    await field(form, "Rules.forLevel", cost).fill(typed);
    await button(form, "Editor.save").click();
    await expect(form.getByRole("alert")).toHaveText(
      text("Rules.outOfRange", { label: text("Rules.forLevel", cost), min: 1, max: 99 }),
    );
    await expect(figures(form, 1).first()).toBeEmpty();
  }
  expect(await storedRules(page)).toEqual({});
});

test("the window opens on rules that a macro has damaged, and mends them", async ({ join }) => {
  const page = await join("referee");
  await setSetting(page, "rules", { riskStart: 400, riskFloor: 5 });
  const form = await openRules(page);
  await expect(form.locator(".chaos-warning")).toContainText("riskStart");
  await save(form);
  await expect.poll(() => storedRules(page)).toEqual({ riskFloor: 5 });
});

test("a player's badges, dialog, card and API follow the rules, and an earlier card does not", async ({ join }) => {
  const referee = await join("referee");
  const items = [SLEEP, await packed(referee, SCROLL)];
  const mage = await createCharacter(referee, { level: 3, hp: 20, items, profile: { pool: 9 } });
  const player = await join("player");
  const panel = await openPanel(player, mage);
  const earlier = await invokeFromPanel(panel, "Unmaking", { dice: d6(1, 2) });
  const wording = await earlier.textContent();
  await expect(panel.locator(".chaos-house-rules")).toHaveCount(0);

  await saveRules(referee, {
    costs1: 4,
    riskFloor: 45,
    baseTarget: 14,
    tieSucceeds: false,
    failureDamage: 0,
    human: false,
    animalCount: 3,
    diceCap: 2,
  });
  await expect(panel).toContainText(text("Cast.atLevel", { level: 1, count: 4, risk: 45 }));
  await unfold(panel, "Rules.differences", { count: 8 });
  await expect(panel.locator(".chaos-house-rules li", { hasText: text("Rules.field.riskFloor") })).toHaveText(
    inOrder("45", text("Rules.usual", { value: 0 })),
  );
  expect(await callApi(player, "rules")).toMatchObject({
    riskStart: 50,
    riskFloor: 45,
    sacrifices: { human: { allowed: false } },
  });
  expect(await callApi(player, "odds", await itemUuid(player, mage, "Sleep"))).toEqual({
    rule: "points",
    cost: 4,
    risk: 45,
  });

  await button(panel.locator(".chaos-invocations"), "Cast.invoke").click();
  const form = dialog(player);
  await expect(form).toContainText(text("Invocation.summary", { level: 1, bonus: 2, target: 16 }));
  await expect(form).toContainText(text("Invocation.ifFailsUnhurt"));
  await expect(radio(form, "Sacrifice.human.name")).toHaveCount(0);
  await expect(field(form, "Invocation.chaosDice")).toHaveAttribute("max", "2");
  const card = await confirmInvocation(player, { sacrifice: "Sacrifice.animal.name", dice: d6(1, 2, 3, 3, 4) });
  await expect(card).toContainText(text("Card.totalWithBonus", { total: 15, target: 16, bonus: 2 }));
  await expect(card).not.toContainText(pattern("Card.failureDamage"));
  expect([await earlier.textContent(), (await hitPoints(player, mage)).value]).toEqual([wording, 19]);

  await button(cards(referee).first(), "Card.undo").click();
  await expectHitPoints(referee, [mage], [20]);
});

test("the classes that are typed are on spell points, a cleric's spells included", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const cleric = await createCharacter(page, { name: "Odo", className: "Cleric", level: 4, items: [CURE] });
  const mage = await createCharacter(page, { items: [SLEEP] });
  const form = await openRules(page);
  await expect(form).toContainText(text("Rules.party", { names: "Pell" }));
  await field(form, "Rules.field.pointsClasses").fill(" ; ");
  await expect(form.getByRole("alert")).toHaveText(text("Rules.noClasses"));
  await field(form, "Rules.field.pointsClasses").fill("hedge witch; DRUID and cleric,");
  await expect(form).toContainText(text("Rules.party", { names: "Odo" }));
  await save(form);

  await expect.poll(() => callApi(page, "pool", mage)).toBeUndefined();
  const card = await castSpell(await openTab(page, cleric, "spells"), CURE.name, KEEP_CONTROL);
  await expect(card).toContainText(pointsSpent(1));
});

test("Insanity at the limit waits for the referee, on the card and the desk", async ({ join }) => {
  const page = await join("referee");
  const mage = await createMage(page);
  const player = await join("player");
  await saveRules(page, { insanityLimit: 1 });
  const card = await cast(page, mage, "Teleport", majorChaos(2));
  const line = text("Card.insanityLimit", { limit: 1 });
  await expect(card).toContainText(line);
  await expect(cards(player)).not.toContainText(line);

  const ruling = entry(await openDesk(page), text("Ruling.insanityLimit.name", { limit: 1 }));
  await button(ruling, "Ruling.done").click();
  await expect(ruling).toHaveCount(0);
  await expect(card).not.toContainText(line);
});
