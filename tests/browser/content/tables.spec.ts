import { expect, test } from "../fixtures/index.js";
import { openSettingsMenu } from "../fixtures/ui.js";
import { createMage, expectHitPoints, expectScore, rollTable } from "../referee/support.js";
import {
  axeFindings,
  button,
  castSpell,
  d6,
  dialog,
  invokeFromPanel,
  openPanel,
  openTab,
} from "../support/controls.js";
import {
  createCharacter,
  FIRE_BALL,
  packed,
  remove,
  SCROLL,
  setSetting,
  SLEEP,
  stored,
  update,
} from "../support/world.js";

const TO_MINOR_CHAOS = [
  [1, 100],
  [4, 6],
];

async function openTables(page) {
  await openSettingsMenu(page, "chaos-magic.tables");
  const window = page.locator(".chaos-tables");
  return (name) => window.locator("section").filter({ has: page.getByLabel(name) });
}

const rowsWindow = (page) => page.locator(".chaos-rows");
const closeWindows = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()]
        .filter(({ hasFrame }) => hasFrame !== false)
        .map((app) => app.close()),
    ).then(() => {}),
  );

async function editRow(page, text, edit) {
  await button(rowsWindow(page).locator("li", { hasText: text }), "Edit").click();
  const form = dialog(page);
  const addEffect = async (kind) => {
    await button(form, "Add an effect").click();
    const line = form.locator(".chaos-line").last();
    await line.getByLabel("Kind").selectOption(kind);
    return line;
  };
  await edit(form, addEffect);
  await button(form, "Save").click();
  await expect(form).toHaveCount(0);
}

const createTable = (page, formula, rows, name = "Ours") =>
  page.evaluate(
    async ([name, formula, rows]) => {
      const results = rows.map(([from, to, description, more]) => ({ range: [from, to], description, ...more }));
      return (await RollTable.implementation.create({ name, formula, results })).uuid;
    },
    [name, formula, rows],
  );

test("the referee pastes a table and gives a row effects; a player casts onto it, and it is undone", async ({
  join,
}) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 5, hp: 20, items: [FIRE_BALL] });
  const section = await openTables(referee);
  await button(section("Minor Chaos"), "Paste a table").click();
  const form = dialog(referee);
  const paste = form.getByLabel("The table, as text");

  await paste.fill("d8 Mishaps\n1 Frogs\n2 Newts");
  await expect(form).toContainText("The title says d8, but the rows stop at 2.");
  await paste.fill("Bog Magic\r\n\r\n2-4\tFrogs\r\n7-6\tNewts\r\n");
  await expect(form.locator(".chaos-alarm").first()).toContainText("Line 4: the range 7–6 runs backwards.");
  await button(form, /^Line 4/).click();
  expect(await paste.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe("7-6\tNewts");
  await button(form, "Import").click();
  await expect(form).toBeVisible();

  await paste.fill(
    "Bog Magic\n2d6 Result\n2–6. <b>Frogs</b>, 1d4 of them, bite you\nfor Ld4 damage.\n7) Mist.\n8 to 12: Newts.",
  );
  await expect(form.locator(".chaos-pasted")).toHaveText([
    /2–6 <b>Frogs<\/b>, 1d4 of them, bite you for Ld4 damage/,
    "7 Mist.",
    "8–12 Newts.",
  ]);
  await expect(form.getByLabel("Name")).toHaveValue("Bog Magic");
  await expect(form.getByLabel("Roll", { exact: true })).toHaveValue("2d6");
  expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  await button(form, "Import").click();

  await editRow(referee, "Frogs", async (editor, addEffect) => {
    const amount = (await addEffect("Damage")).getByLabel("Amount");
    await amount.fill("lots");
    expect(await amount.evaluate((input) => input.validationMessage)).toContain("Write a number or dice");
    await amount.fill("L d4");
    const loss = await addEffect("Ability loss");
    await loss.getByLabel("Ability").selectOption("Dexterity");
    await loss.getByLabel("Amount").fill("L");
    const condition = await addEffect("Condition");
    await condition.getByRole("textbox", { name: "Name" }).fill("Croaking");
    await condition.getByLabel("Lasts").fill("2L");
    await condition.getByLabel("When").selectOption("On a d6 of 1, 2, 3");
    expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  });
  await expect(rowsWindow(referee)).toContainText("Ld4 damage, −L Dexterity, and Croaking for 2L minutes (on 1, 2, 3)");
  await closeWindows(referee);

  const player = await join("player");
  const before = await stored(referee, pell, "system");
  const dice = [[1, 100], ...d6(1, 1, 2), ...d6(1, 2), [4, 4], [3, 4], [2, 4], [2, 6], [1, 4]];
  const card = await castSpell(await openTab(player, pell, "spells"), "Fire Ball", dice);
  await expect(card).toContainText("<b>Frogs</b>, 1 (1d4) of them, bite you for 9 (Ld4) damage.");
  await expect(card).toContainText("Effects: 9 damage, −3 Dexterity, and Croaking for 6 minutes.");
  await expect(card.locator("b")).toHaveCount(0);
  await expectHitPoints(referee, [pell], [11]);
  await expectScore(referee, pell, "dex", 9);
  const panel = await openPanel(player, pell);
  await expect(panel).toContainText("Croaking 6 minutes left");

  await button(referee.locator("#chat"), "Undo").click();
  await expect(panel).not.toContainText("Croaking");
  expect(await stored(referee, pell, "system")).toEqual(before);
});

test("a paste past the limit is refused in the window, and a long one imports whole", async ({ join }) => {
  const page = await join("referee");
  await button((await openTables(page))("Major Chaos"), "Paste a table").click();
  const pasteRows = (count) =>
    dialog(page)
      .getByLabel("The table, as text")
      .evaluate((area, count) => {
        area.value = Array.from({ length: count }, (_, index) => `${index + 1}. Omen number ${index + 1}.`).join("\n");
        area.dispatchEvent(new Event("input", { bubbles: true }));
      }, count);
  await pasteRows(10_001);
  await expect(dialog(page).locator(".chaos-alarm")).toContainText("10000 rows and 5 MB");
  await pasteRows(1000);
  await button(dialog(page), "Import").click();
  await rowsWindow(page).getByLabel("Show 100 rows from roll").fill("999");
  await page.keyboard.press("Enter");
  await expect(rowsWindow(page).locator("li")).toHaveText([/Omen number 999/, /Omen number 1000/]);
});

test("a copy plays as the built-in table does until a row is edited, and is found under a new name", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 6, items: [SLEEP, FIRE_BALL] });
  const section = await openTables(page);
  await button(section("Control Failure"), "Copy and edit").click();
  await expect(rowsWindow(page).locator("li")).toHaveCount(20);
  await closeWindows(page);
  await button((await openTables(page))("Minor Chaos"), "Copy and edit").click();
  await expect(rowsWindow(page)).toContainText("[5, 6] A grey film seals your mouth for Ld6 minutes.");
  await editRow(page, "Corpse-Light", (form) => form.getByLabel("What happens").fill("You shine for Ld6 minutes."));
  await closeWindows(page);
  await update(page, await page.evaluate(() => game.tables.getName("Minor Chaos (our own)").uuid), {
    name: "Oddments",
  });

  const sheet = await openTab(page, pell, "spells");
  const unedited = await castSpell(sheet, "Fire Ball", [[1, 100], ...d6(4, 4, 3), [8, 10], ...d6(1, 1, 1, 1)]);
  await expect(unedited).toContainText("Control Failure: 11");
  await expect(unedited).toContainText("seals your eyes for 3 minutes.");
  await expect(await castSpell(sheet, "Sleep", [...TO_MINOR_CHAOS, [2, 10], [5, 6]])).toContainText(
    "You shine for 5 (Ld6) minutes.",
  );
  await expect(await openPanel(page, pell)).toContainText("Glowing 5 minutes left");
});

test("a plain row of a corruption table leaves a mark, deepens, and then passes on", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  await createTable(page, "d2", [
    [1, 1, "<p>You grow [[/r 1d4]] <em>antlers</em>.</p>", { name: "Antlers" }],
    [2, 2, "Bees adore you."],
  ]);
  await (await openTables(page))("Minor Corruption").getByRole("combobox").selectOption("Ours");
  await page.waitForFunction(() => game.settings.get("chaos-magic", "tables")["minor-corruption"]);
  await closeWindows(page);

  const panel = await openPanel(page, fighter);
  for (let cast = 0; cast < 3; cast++) await invokeFromPanel(panel, "Scroll", { dice: [...d6(6, 6), [1, 2], [3, 4]] });
  await expect(panel.locator(".chaos-affliction")).toHaveText([
    /Antlers\s+You grow 3 \(1d4\) antlers\./,
    /Antlers, deepened/,
    /Bees adore you/,
  ]);
});

test("a deleted, empty, gapped or looping table never loses the cast, and the referee is told why", async ({
  join,
}) => {
  const referee = await join("referee");
  const elder = await createCharacter(referee, { level: 10, items: [SLEEP] });
  const player = await join("player");
  const sheet = await openTab(player, elder, "spells");
  const refereesCard = referee.locator("#chat .chaos-card").last();
  const castOn = async (uuid, dice) => {
    await setSetting(referee, "tables", { "minor-chaos": uuid });
    await player.waitForFunction((uuid) => game.settings.get("chaos-magic", "tables")["minor-chaos"] === uuid, uuid);
    return castSpell(sheet, "Sleep", [...TO_MINOR_CHAOS, ...dice]);
  };

  const deleted = await createTable(referee, "1d2", [[1, 2, "Gone."]]);
  await remove(referee, deleted);
  for (const [uuid, why] of [
    [deleted, "has been deleted"],
    [await createTable(referee, "1d6", []), "has no rows"],
    [await createTable(referee, "4d6kh3", [[3, 18, "Odd."]]), "more than dice added up"],
  ]) {
    const card = await castOn(uuid, [[5, 10]]);
    await expect(card).toContainText("The Lost Choir");
    await expect(refereesCard).toContainText(why);
    await expect(card).not.toContainText(why);
  }

  const inner = await createTable(referee, "1d2", [[1, 2, "A badger."]], "Beasts");
  const outer = await createTable(referee, "1d6", [
    [1, 1, "", { type: "document", name: "Beasts", documentUuid: inner }],
    [5, 6, "Hail."],
  ]);
  await expect(
    (
      await castOn(outer, [
        [1, 6],
        [2, 2],
      ])
    )
      .locator(".chaos-draw")
      .last(),
  ).toContainText(/Beasts: 2\s+A badger\./);
  await castOn(outer, [[3, 6]]);
  await expect(refereesCard).toContainText("no row covers 3");
  await button(refereesCard, "Choose the result").click();
  await dialog(referee).getByLabel("Result").selectOption("5–6. Hail");
  await button(dialog(referee), "Apply").click();
  await expect(player.locator("#chat .chaos-card").last()).toContainText("Hail.");

  await referee.evaluate(
    async ([inner, outer]) => {
      const [result] = fromUuidSync(inner).results.contents;
      await result.update({ type: "document", documentUuid: outer });
    },
    [inner, outer],
  );
  await player.waitForFunction((inner) => fromUuidSync(inner).results.contents[0].documentUuid, inner);
  await expect(
    await castOn(
      outer,
      Array(5)
        .fill([
          [1, 6],
          [1, 2],
        ])
        .flat(),
    ),
  ).toContainText("The chain has run ten rolls.");
  await button(referee.locator(".header-actions"), "Chaos desk").click();
  await expect(referee.locator(".chaos-desk .chaos-alarm")).toContainText("Minor Chaos: no row covers 2–4");
  await expect(referee.locator(".chaos-desk .chaos-casters")).toContainText("34 / 40");
});

test("a copied row that is renamed or added to keeps its numbers, its deepening and its veil", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  await rollTable(page, "Pell", "Major Corruption", [[11, 20]]);
  await closeWindows(page);
  for (const [table, row, edit] of [
    [
      "Major Corruption",
      "Stolen Years",
      (form) => form.getByRole("textbox", { name: "Name" }).first().fill("Old Bones"),
    ],
    [
      "Major Chaos",
      "The Flood",
      async (_form, addEffect) => (await addEffect("Damage")).getByLabel("Amount").fill("2"),
    ],
  ]) {
    await button((await openTables(page))(table), "Copy and edit").click();
    await editRow(page, row, edit);
    await closeWindows(page);
  }
  await setSetting(page, "veils", ["body"]);

  await expect(await rollTable(page, "Pell", "Major Corruption", [[11, 20]])).toContainText("Old Bones, deepened");
  await expectScore(page, pell, "str", 8);
  await expectScore(page, pell, "con", 9);
  await closeWindows(page);
  const flood = await rollTable(page, "Pell", "Major Chaos", [
    [3, 10],
    [4, 6],
  ]);
  await expect(flood).toContainText("The world whirls round you. For 4 rounds");
  await expect(flood).toContainText("Effects: Reeling for 4 rounds and 2 damage.");
});

test("a reworded copy says what it does: one reading, the effect's own dice, and no roll for a later die", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const append = async (form) => {
    const text = form.getByLabel("What happens");
    await text.fill(`Alas. ${await text.inputValue()}`);
  };
  await button((await openTables(page))("Major Chaos"), "Copy and edit").click();
  await editRow(page, "The Spell Mauls", (form) => form.getByLabel("Amount").fill("Ld8"));
  await editRow(page, "Alight", append);
  await editRow(page, "Blight", append);
  const roll = async (...dice) => {
    await closeWindows(page);
    return rollTable(page, "Pell", "Major Chaos", dice);
  };

  await expect(await roll([1, 10], [7, 8])).toContainText("Take 7 (Ld8) damage.");
  await expectHitPoints(page, [pell], [13]);
  await expect(await roll([7, 10])).toContainText("Take d6 damage each round");
  await expect((await roll([5, 10], [1, 6])).getByText("Alas.")).toHaveText(/^Alas\. Your hair[^[]*again\.$/);
  await expect((await roll([5, 10], [1, 6])).getByText("Alas.")).toHaveText(/^Alas\. Your nails[^[]*again\.$/);
});
