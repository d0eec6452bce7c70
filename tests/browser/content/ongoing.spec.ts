// Modifiers, weaknesses, triggers and signs in the editors of rows, of spells, and of an actor's effects.
import { BUILT_IN_ONGOING } from "../../../src/engine/tables/ongoing.js";
import { expect, test } from "../fixtures/index.js";
import { closeWindows } from "../fixtures/ui.js";
import { cast, createFighter, createMage, entry, rollTable, unfoldEntry } from "../referee/support.js";
import { axeFindings, button, checkbox, dialog, field, KEEP_CONTROL, openPanel } from "../support/controls.js";
import { condition, rowName } from "../support/phrases.js";
import { text } from "../support/strings.js";
import { countWrites, itemUuid, spell, stored } from "../support/world.js";
import { boxOf, createItem, dropped, editRow, effectsOf, expectRefusal, fill, listOf } from "./support.js";
import { openEditor, openTables, rowsWindow, save, unbacked, warnings } from "./support.js";

const PENALTY = { kind: "modifier", rolls: ["attack"], amount: -1 };
const THREE_TURNS = { amount: 3, unit: "turns" };

const sentences = (within) => within.locator("summary");
const roll = (within, kind) => checkbox(within, `Ongoing.rolls.${kind}`);

/** Adds an ongoing effect to the one condition or mark in view, and gives its fields. */
async function add(within, kind, fields = {}) {
  await button(within, `Editor.adds.${kind}`).click();
  const lines = within.locator(".chaos-ongoing");
  const line = lines.nth((await lines.count()) - 1);
  await fill(line, fields);
  return line;
}

async function unfolded(within, hasText) {
  const lines = within.locator(".chaos-ongoing");
  const index = (await sentences(within).allTextContents()).findIndex((sentence) => sentence.includes(hasText));
  await sentences(lines.nth(index)).click();
  return lines.nth(index);
}

/** An actor's stored conditions and marks, oldest first. */
async function carriersOf(page, uuid) {
  const ledgers = Object.values((await stored(page, uuid, "flags.chaos-magic.ledgers")) ?? {});
  return ledgers
    .flatMap(({ entries = {} }) => Object.values(entries).map((json) => JSON.parse(json)))
    .filter((entry) => ["condition", "mark"].includes(entry?.kind))
    .sort((a, b) => a.at - b.at);
}

const expectCarriers = (page, uuid, carriers) => expect.poll(() => carriersOf(page, uuid)).toMatchObject(carriers);

async function copyTable(page, table) {
  await button((await openTables(page))(table), "Tables.copy").click();
  await expect(rowsWindow(page)).toBeVisible();
}

/** Rewords a row as Foundry's own sheet does. */
const rewordInSheet = (page, total, words) =>
  page.evaluate(
    async ([total, description]) => {
      const result = game.tables.contents[0].results.find(({ range }) => range[0] === total);
      await result.update({ description });
    },
    [total, `<p>${words}</p>`],
  );

test("a penalty is put on an actor with no name, and is kept, changed and removed by later edits", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page);
  const panel = await openPanel(page, fighter);
  const form = dialog(page);
  const edit = async (name) => button(entry(panel, name), "Panel.edit").click();

  await button(panel, "Panel.add").click();
  await fill(form, { "Editor.lasts": 3, "Editor.unit": "turns" });
  await add(form, "modifier");
  await expect(field(form, "Editor.bonus")).toBeFocused();
  await expect(sentences(form)).toHaveText(["−1 on attacks"]);
  await expect(field(form, "Editor.stage")).toHaveCount(0);
  expect(await axeFindings(page, ".chaos-editor")).toEqual([]);
  await save(form);
  await expectCarriers(page, fighter, [{ note: text("Editor.penaltyName"), lasts: THREE_TURNS, ongoing: [PENALTY] }]);

  await edit(text("Editor.penaltyName"));
  await fill(await unfolded(form, "−1"), { "Editor.bonus": 2, "Editor.scene": " In  Sunlight." });
  await save(form);
  const bonus = { ...PENALTY, amount: 2, when: "sunlight" };
  await expectCarriers(page, fighter, [{ note: text("Editor.bonusName"), lasts: THREE_TURNS, ongoing: [bonus] }]);

  await edit(text("Editor.bonusName"));
  await expect(sentences(form)).toHaveText(["+2 on attacks in sunlight"]);
  await fill(form, { "Editor.note": "Sun-blessed" });
  await save(form);
  await expectCarriers(page, fighter, [{ note: "Sun-blessed", ongoing: [bonus] }]);
  await expect(entry(panel, "Sun-blessed")).toContainText("+2 on attacks in sunlight");

  await edit("Sun-blessed");
  await button(form, "RowEditor.remove").click();
  await save(form);
  await expectCarriers(page, fighter, [{ note: "Sun-blessed", ongoing: [] }]);
});

test("a built-in condition or mark shows its ongoing effects, and stores none", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page);
  const panel = await openPanel(page, fighter);
  await button(panel, "Panel.add").click();
  const form = dialog(page);
  const rules = form.locator(".chaos-built-in li");
  await fill(form, { "Editor.kind": "mark", "Editor.which": "tinder" });
  const deepened = text("Ongoing.atStage.deepened", { effect: "−4 on saves against fire" });
  await expect(rules).toHaveText(["double fire damage", deepened]);
  await expect(button(form, "Editor.adds.modifier")).toHaveCount(0);

  // Only a trigger gives this condition.
  await fill(form, { "Editor.kind": "condition", "Editor.which": "in-arrears" });
  await expect(rules).toHaveText(["−4 on saves"]);
  await save(form);
  await button(entry(panel, condition("in-arrears")), "Panel.edit").click();
  await expect(field(form, "Editor.which")).toHaveValue("in-arrears");
  await fill(form, { "Editor.lasts": 3, "Editor.unit": "turns" });
  await save(form);
  await expectCarriers(page, fighter, [{ key: "in-arrears", lasts: THREE_TURNS }]);
  expect((await carriersOf(page, fighter))[0]).not.toHaveProperty("ongoing");
});

test("a spell's condition takes every kind of ongoing effect, and what cannot work is refused", async ({ join }) => {
  const page = await join("referee");
  const uuid = await createItem(page, spell("Hex", 1));
  const box = await boxOf(page, uuid);
  const form = await openEditor(box);
  const list = listOf(form, "onTargets");
  await button(list, "Editor.adds.penalty").click();
  const modifier = list.locator(".chaos-ongoing").first();

  await fill(modifier, { "Editor.bonus": 0, "Editor.scene": "<b>near the well</b>" });
  await sentences(modifier).click();
  await expectRefusal(field(modifier, "Editor.bonus"), "Editor.problems.noAmount");
  await fill(modifier, { "Editor.bonus": -2, "Editor.saveType": "fire" });
  await expectRefusal(field(modifier, "Editor.saveType"), "Editor.problems.notASave");
  await roll(modifier, "attack").uncheck();
  await expectRefusal(roll(modifier, "attack"), "Editor.problems.noRolls");
  await roll(modifier, "save").check();

  const weakness = await add(list, "weakness", { "Editor.times": "", "Editor.damageType": "cold" });
  await expectRefusal(field(weakness, "Editor.plus"), "Editor.problems.noWeakness");
  await fill(weakness, { "Editor.plus": 3 });
  await add(list, "sign");

  const trigger = await add(list, "trigger", { "Editor.at": "cast", "Editor.chance": 2 });
  await expectRefusal(field(trigger, "Editor.reminder"), "Editor.problems.noResult");
  await checkbox(trigger, "Editor.spoils").check();
  await fill(trigger, { "Editor.at": "event" });
  await expectRefusal(field(trigger, "Editor.scene"), "Editor.problems.noEvent");
  await fill(trigger, { "Editor.at": "round", "Editor.reminder": "You cannot run" });
  await button(trigger, "Editor.adds.result").click();
  await fill(trigger, { "Editor.amount": "Ld4" });
  await expectRefusal(field(trigger, "Editor.amount"), "Editor.problems.noLevel");
  await fill(trigger, { "Editor.amount": "1d4" });
  expect(await axeFindings(page, ".chaos-spell-editor")).toEqual([]);
  await expect(button(form, "Editor.save")).toBeInViewport({ ratio: 1 });
  await save(form);

  const ongoing = [
    { kind: "modifier", rolls: ["save"], amount: -2, against: "fire", when: "<b>near the well</b>" },
    { kind: "weakness", plus: 3, against: "cold" },
    { kind: "sign" },
    {
      ...{ kind: "trigger", at: "round", chance: 2, reminder: "no-running" },
      effects: [{ kind: "damage", amount: { dice: 1, faces: 4 } }],
    },
  ];
  for (const words of ["−2 on saves against fire <b>near the well</b>", "3 more cold damage", "2 in 6, 1d4 damage"]) {
    await expect(box).toContainText(words);
  }
  const saved = { kind: "condition", key: expect.any(String), label: text("Editor.penaltyName"), ongoing };
  expect(await effectsOf(page, uuid)).toEqual({ onTargets: [saved] });

  const counts = await countWrites(page);
  await save(await openEditor(box));
  await fill(await openEditor(box), { "Editor.lasts": 3, "Editor.unit": "turns" });
  await save(form);
  await expect.poll(() => effectsOf(page, uuid)).toEqual({ onTargets: [{ ...saved, lasts: THREE_TURNS }] });
  expect(await counts()).toMatchObject({ writes: 1 });
});

test("a spell's card says what its unnamed penalty does", async ({ join }) => {
  const page = await join("referee");
  const mage = await createMage(page, { items: [spell("Hex", 1)] });
  const form = await openEditor(await boxOf(page, await itemUuid(page, mage, "Hex")));
  await button(listOf(form, "onCaster"), "Editor.adds.penalty").click();
  await save(form);
  await expect(page.locator(".chaos-item")).toContainText("−1 on attacks");
  await closeWindows(page);
  await expect(await cast(page, mage, "Hex", KEEP_CONTROL)).toContainText("−1 on attacks");
  await expectCarriers(page, mage, [{ ongoing: [PENALTY] }]);
});

test("two penalties on a built-in row are two conditions with its name, and undo takes both", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const name = rowName("minor-chaos.wailing");
  await copyTable(page, "minor-chaos");
  await editRow(page, name, async (form) => {
    await button(form, "Editor.adds.penalty").click();
    await fill(form, { "Editor.lasts": 3, "Editor.unit": "turns" });
    await button(form, "Editor.adds.penalty").click();
    await roll(form, "save").last().check();
  });
  await expect(rowsWindow(page).locator("li", { hasText: name })).toContainText("−1 on attacks and saves");
  await closeWindows(page);

  const card = await rollTable(page, "Pell", "minor-chaos", [[5, 10]]);
  await expect(card).toContainText("−1 on attacks and saves");
  await closeWindows(page);
  const borne = entry(await openPanel(page, pell), name);
  await expect(borne).toHaveCount(2);
  expect((await carriersOf(page, pell)).map(({ ongoing }) => ongoing)).toEqual(
    expect.arrayContaining([[PENALTY], [{ ...PENALTY, rolls: ["attack", "save"] }]]),
  );
  await button(card, "Card.undo").click();
  await expect(borne).toHaveCount(0);
});

test("a copied corruption keeps its ongoing effects when it is reworded, and its text follows them", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  await copyTable(page, "major-corruption");
  const [lodger, sunShy] = ["lodger", "sun-shy"].map((key) => rowName(`major-corruption.${key}`));
  await editRow(page, lodger, async (form) => {
    await fill(form, { "Choice.text": `Oh no. ${await field(form, "Choice.text").inputValue()}` });
    await expect(sentences(form)).toHaveCount(2);
    await expect(warnings(form)).toHaveCount(0);
  });
  await editRow(page, sunShy, async (form) => {
    const modifier = await unfolded(form, "−2");
    await fill(modifier, { "Editor.bonus": -3, "Editor.stage": "first" });
    await field(modifier, "Editor.bonus").blur();
    await expect(field(form, "Choice.text")).toHaveValue(/−3 on attacks and saves in sunlight/);
    await expect(warnings(form)).toHaveCount(0);
    const trigger = await sentences(form).last().textContent();
    await button(form, "RowEditor.remove").last().click();
    await expect(warnings(form)).toHaveText([dropped(trigger)]);
    await roll(modifier, "save").uncheck();
    await fill(form, { "Choice.text": "Take -3 to hit and to saving throws." });
    await expect(warnings(form).first()).toHaveText(unbacked("-3 to hit and to saving throws"));
    await roll(modifier, "save").check();
  });
  await expect(rowsWindow(page).locator(".chaos-warning")).toHaveCount(0);

  for (const total of [10, 1]) {
    await closeWindows(page);
    await rollTable(page, "Pell", "major-corruption", [[total, 20]]);
  }
  await expectCarriers(page, pell, [
    { key: "lodger", text: expect.stringContaining("Oh no."), ongoing: BUILT_IN_ONGOING.mark.get("lodger") },
    { key: "sun-shy", ongoing: [{ rolls: ["attack", "save"], amount: -3, when: "sunlight", stage: "first" }] },
  ]);
});

test("a corruption that was reworded in Foundry's sheet says what it lost, and one click restores it", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const name = rowName("major-corruption.sun-shy");
  const builtIn = BUILT_IN_ONGOING.mark.get("sun-shy");
  await copyTable(page, "major-corruption");
  await rewordInSheet(page, 1, "You burn: −2 on attacks and saves in sunlight.");
  const lost = [text("RowEditor.lostOngoing"), unbacked("−2 on attacks and saves")];
  await expect(rowsWindow(page).locator(".chaos-warning")).toHaveText(lost);
  await closeWindows(page);
  await rollTable(page, "Pell", "major-corruption", [[1, 20]]);
  await expectCarriers(page, pell, [{ key: "sun-shy" }]);
  expect((await carriersOf(page, pell))[0]).not.toHaveProperty("ongoing");

  await closeWindows(page);
  await button((await openTables(page))("major-corruption"), "Tables.rows").click();
  await editRow(page, name, async (form) => {
    await expect(warnings(form)).toHaveText(lost);
    await button(form, "Editor.adds.builtIn").click();
    await expect(button(form, "Editor.adds.builtIn")).toHaveCount(0);
    await expect(warnings(form)).toHaveCount(0);
  });
  await expect(rowsWindow(page).locator(".chaos-warning")).toHaveCount(0);

  await test.step("so does the mark that a character already bears", async () => {
    await closeWindows(page);
    await button(await unfoldEntry(await openPanel(page, pell), name), "Panel.edit").click();
    await button(dialog(page), "Editor.adds.builtIn").click();
    await save(dialog(page));
    await expectCarriers(page, pell, [{ key: "sun-shy", text: expect.stringContaining("You burn"), ongoing: builtIn }]);
  });
});
