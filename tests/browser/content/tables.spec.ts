import { expect, test } from "../fixtures/index.js";
import { answer, createMage, entry, expectHitPoints, expectScore, rollTable, unfoldEntry } from "../referee/support.js";
import {
  axeFindings,
  button,
  buttonNamed,
  castSpell,
  d6,
  dialog,
  field,
  invokeFromPanel,
  openPanel,
  openTab,
} from "../support/controls.js";
import { abilityLoss, condition, drawn, duration, pointsOnDesk, rowName, timeLeft } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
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
import { dropped, editRow, openTables, rowsWindow, unbacked, warnings } from "./support.js";

const TO_MINOR_CHAOS = [
  [1, 100],
  [4, 6],
];

const damage = (amount) => text("Effect.damage", { amount });
const lasting = (effect, count, unit) => text("Effect.lasting", { effect, duration: duration(count, unit) });
const effects = (...list) => text("Rows.effects", { effects: new Intl.ListFormat("en").format(list) });

const closeWindows = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()]
        .filter(({ hasFrame }) => hasFrame !== false)
        .map((app) => app.close()),
    ).then(() => {}),
  );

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
  await button(section("minor-chaos"), "Tables.paste").click();
  const form = dialog(referee);
  const paste = field(form, "Paste.text");

  await paste.fill("d8 Mishaps\n1 Frogs\n2 Newts");
  await expect(form).toContainText(text("Paste.problem.gap", { line: 3, range: text("Range", { from: 3, to: 8 }) }));
  await paste.fill("Bog Magic\r\n\r\n2-4\tFrogs\r\n7-6\tNewts\r\n");
  const backwards = text("Paste.problem.backwards-range", { line: 4, range: text("Range", { from: 7, to: 6 }) });
  await expect(form.locator(".chaos-alarm").first()).toContainText(backwards);
  await buttonNamed(form, backwards).click();
  expect(await paste.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe("7-6\tNewts");
  await button(form, "Paste.import").click();
  await expect(form).toBeVisible();

  await paste.fill(
    "Bog Magic\n2d6 Result\n2–6. <b>Frogs</b>, 1d4 of them, bite you\nfor Ld4 damage.\n7) Mist.\n8 to 12: Newts.",
  );
  await expect(form.locator(".chaos-pasted")).toHaveText([
    /2–6 <b>Frogs<\/b>, 1d4 of them, bite you for Ld4 damage/,
    "7 Mist.",
    "8–12 Newts.",
  ]);
  await expect(field(form, "RowEditor.name")).toHaveValue("Bog Magic");
  await expect(field(form, "Paste.formula")).toHaveValue("2d6");
  expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  await button(form, "Paste.import").click();

  await editRow(referee, "Frogs", async (editor, addEffect) => {
    const amount = field(await addEffect("damage"), "Editor.amount");
    await amount.fill("lots");
    expect(await amount.evaluate((input) => input.validationMessage)).toContain(text("RowEditor.notAnAmount"));
    await amount.fill("L d4");
    const loss = await addEffect("ability-loss");
    await field(loss, "Editor.ability").selectOption(text("Ability.dex"));
    await field(loss, "Editor.amount").fill("L");
    const croaking = await addEffect("condition");
    await field(croaking, "RowEditor.name").fill("Croaking");
    await field(croaking, "Editor.lasts").fill("2L");
    await field(croaking, "RowEditor.when").selectOption(text("RowEditor.onFaces", { faces: "1, 2, 3" }));
    expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  });
  await expect(rowsWindow(referee)).toContainText(
    effects(
      damage("Ld4"),
      abilityLoss("L", "dex"),
      text("Effect.on", { effect: lasting("Croaking", "2L", "minutes"), faces: "1, 2, 3" }),
    ),
  );
  await closeWindows(referee);

  const player = await join("player");
  const before = await stored(referee, pell, "system");
  const dice = [[1, 100], ...d6(1, 1, 2), ...d6(1, 2), [4, 4], [3, 4], [2, 4], [2, 6], [1, 4]];
  const card = await castSpell(await openTab(player, pell, "spells"), "Fire Ball", dice);
  await expect(card).toContainText("<b>Frogs</b>, 1 (1d4) of them, bite you for 9 (Ld4) damage.");
  await expect(card).toContainText(effects(damage(9), abilityLoss(3, "dex"), lasting("Croaking", 6, "minutes")));
  await expect(card.locator("b", { hasText: "Frogs" })).toHaveCount(0);
  await expectHitPoints(referee, [pell], [11]);
  await expectScore(referee, pell, "dex", 9);
  const panel = await openPanel(player, pell);
  await expect(panel).toContainText(`Croaking ${timeLeft(6, "minutes")}`);

  await button(referee.locator("#chat"), "Card.undo").click();
  await expect(panel).not.toContainText("Croaking");
  await expect.poll(() => stored(referee, pell, "system")).toEqual(before);
});

test("the preview asks whether a doubtful first line is a title or a row", async ({ join }) => {
  const page = await join("referee");
  await button((await openTables(page))("minor-chaos"), "Tables.paste").click();
  const form = dialog(page);
  const [rows, firstLine] = [form.locator(".chaos-pasted"), field(form, "Paste.firstLine")];
  await field(form, "Paste.text").fill("Bog magic\nFrogs rain down\nNewts crawl out\nMist rises\nToads sing");
  await expect(form.locator(".chaos-alarm")).toHaveText(text("Paste.problem.title-or-row", { line: 1 }));

  await firstLine.selectOption(text("Paste.firstLines.row"));
  await expect(rows).toHaveCount(5);
  await firstLine.selectOption(text("Paste.firstLines.title"));
  await expect(field(form, "Paste.formula")).toHaveValue("1d4");
  await button(form, "Paste.import").click();
  await expect(rowsWindow(page).locator("li")).toHaveText([/Frogs/, /Newts/, /Mist/, /Toads/]);
});

test("a pasted d66 table with names has no gaps, and is rolled as two d6", async ({ join }) => {
  const page = await join("referee");
  await createMage(page);
  await button((await openTables(page))("minor-chaos"), "Tables.paste").click();
  const rolls = [1, 2, 3, 4, 5, 6].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((ones) => 10 * tens + ones));
  const lines = rolls.map((roll) => `| ${roll} | **Omen ${roll}** | A bell rings. |`);
  await field(dialog(page), "Paste.text").fill(["| d66 | Name | Effect |", "|---|---|---|", ...lines].join("\n"));
  await button(dialog(page), "Paste.import").click();
  await expect(rowsWindow(page).locator("li")).toHaveCount(36);
  await closeWindows(page);

  const card = await rollTable(page, "Pell", "minor-chaos", d6(4, 2));
  await expect(card).toContainText(inOrder(drawn("minor-chaos", 42), "Omen 42", "A bell rings."));
  await expect(page.locator(".chaos-desk .chaos-alarm")).toHaveCount(0);
});

test("a paste past the limit is refused in the window, and a long one imports whole", async ({ join }) => {
  const page = await join("referee");
  await button((await openTables(page))("major-chaos"), "Tables.paste").click();
  const pasteRows = (count) =>
    field(dialog(page), "Paste.text").evaluate((area, count) => {
      area.value = Array.from({ length: count }, (_, index) => `${index + 1}. Omen number ${index + 1}.`).join("\n");
      area.dispatchEvent(new Event("input", { bubbles: true }));
    }, count);
  await pasteRows(10_001);
  await expect(dialog(page).locator(".chaos-alarm")).toContainText(text("Paste.tooLong", { rows: 10000 }));
  await pasteRows(1000);
  await button(dialog(page), "Paste.import").click();
  await field(rowsWindow(page), "Rows.startAt").fill("999");
  await page.keyboard.press("Enter");
  await expect(rowsWindow(page).locator("li")).toHaveText([/Omen number 999/, /Omen number 1000/]);
});

test("a copy plays as the built-in table does until a row is edited, and is found under a new name", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 6, items: [SLEEP, FIRE_BALL] });
  const section = await openTables(page);
  await button(section("control-failure"), "Tables.copy").click();
  await expect(rowsWindow(page).locator("li")).toHaveCount(20);
  await closeWindows(page);
  await button((await openTables(page))("minor-chaos"), "Tables.copy").click();
  await expect(rowsWindow(page)).toContainText(
    `[5, 6] ${text("Row.minor-chaos.film.mouth", { duration: duration("Ld6", "minutes") })}`,
  );
  await editRow(page, rowName("minor-chaos.glow"), (form) =>
    field(form, "Choice.text").fill("You shine for Ld6 minutes."),
  );
  await closeWindows(page);
  const copy = text("Tables.ownName", { table: text("Table.minor-chaos") });
  await update(page, await page.evaluate((name) => game.tables.getName(name).uuid, copy), { name: "Oddments" });

  const sheet = await openTab(page, pell, "spells");
  const unedited = await castSpell(sheet, "Fire Ball", [[1, 100], ...d6(4, 4, 3), [8, 10], ...d6(1, 1, 1, 1)]);
  await expect(unedited).toContainText(drawn("control-failure", 11));
  await expect(unedited).toContainText(text("Row.minor-chaos.film.eyes", { duration: duration(3, "minutes") }));
  await expect(await castSpell(sheet, "Sleep", [...TO_MINOR_CHAOS, [2, 10], [5, 6]])).toContainText(
    "You shine for 5 (Ld6) minutes.",
  );
  await expect(await openPanel(page, pell)).toContainText(`${condition("glowing")} ${timeLeft(5, "minutes")}`);
});

test("a plain row of a corruption table leaves a mark, deepens, and then passes on", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createCharacter(page, { className: "Fighter", items: [await packed(page, SCROLL)] });
  await createTable(page, "d2", [
    [1, 1, "<p>You grow [[/r 1d4]] <em>antlers</em>.</p>", { name: "Antlers" }],
    [2, 2, "Bees adore you."],
  ]);
  await (await openTables(page))("minor-corruption").getByRole("combobox").selectOption("Ours");
  await page.waitForFunction(() => game.settings.get("chaos-magic", "tables")["minor-corruption"]);
  await closeWindows(page);

  const panel = await openPanel(page, fighter);
  for (let cast = 0; cast < 3; cast++)
    await invokeFromPanel(panel, pattern("Scroll.name"), { dice: [...d6(6, 6), [1, 2], [3, 4]] });
  await expect(panel.locator(".chaos-affliction")).toHaveText([
    pattern("Panel.times", { count: 3 }),
    /Antlers\s+You grow 3 \(1d4\) antlers\./,
    pattern("Card.deepened", { name: "Antlers" }),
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
    [deleted, pattern("Fault.deleted")],
    [await createTable(referee, "1d6", []), pattern("Fault.empty")],
    [await createTable(referee, "4d6kh3", [[3, 18, "Odd."]]), pattern("Fault.formula")],
  ]) {
    const card = await castOn(uuid, [[5, 10]]);
    await expect(card).toContainText(rowName("minor-chaos.wailing"));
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
  ).toContainText(inOrder(text("Card.drawn", { table: "Beasts", roll: 2 }), "A badger."));
  await castOn(outer, [[3, 6]]);
  await expect(refereesCard).toContainText(pattern("Fault.gap", { range: 3 }));
  await button(refereesCard, "Choice.open").click();
  await field(dialog(referee), "Choice.result").selectOption(text("Choice.row", { range: "5–6", name: "Hail" }));
  await button(dialog(referee), "Card.apply").click();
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
  ).toContainText(text("Card.chainEnds"));
  await button(referee.locator(".header-actions"), "Desk.title").click();
  await expect(referee.locator(".chaos-desk .chaos-alarm")).toContainText(
    text("Fault.gap", { table: text("Table.minor-chaos"), range: "2–4" }),
  );
  await expect(referee.locator(".chaos-desk .chaos-casters")).toContainText(pointsOnDesk(34, 40));
});

test("a copied row that is renamed or added to keeps its numbers, its deepening and its veil", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  await rollTable(page, "Pell", "major-corruption", [[11, 20]]);
  await closeWindows(page);
  for (const [table, row, edit] of [
    [
      "major-corruption",
      rowName("major-corruption.stolen-years"),
      (form) => field(form, "RowEditor.name").first().fill("Old Bones"),
    ],
    [
      "major-chaos",
      rowName("major-chaos.flood"),
      async (_form, addEffect) => field(await addEffect("damage"), "Editor.amount").fill("2"),
    ],
  ]) {
    await button((await openTables(page))(table), "Tables.copy").click();
    await editRow(page, row, edit);
    await closeWindows(page);
  }
  await setSetting(page, "veils", ["body"]);

  await expect(await rollTable(page, "Pell", "major-corruption", [[11, 20]])).toContainText(
    text("Card.deepened", { name: "Old Bones" }),
  );
  await expectScore(page, pell, "str", 8);
  await expectScore(page, pell, "con", 9);
  await closeWindows(page);
  const flood = await rollTable(page, "Pell", "major-chaos", [
    [3, 10],
    [4, 6],
  ]);
  await expect(flood).toContainText(text("Veil.body.Row.major-chaos.flood.text", { duration: duration(4, "rounds") }));
  await expect(flood).toContainText(
    effects(lasting(text("Veil.body.Condition.vomiting.name"), 4, "rounds"), damage(2)),
  );
});

test("a reworded copy says what it does: one reading, the effect's own dice, and no roll for a later die", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const append = async (form) => {
    const words = field(form, "Choice.text");
    await words.fill(`Alas. ${await words.inputValue()}`);
  };
  await button((await openTables(page))("major-chaos"), "Tables.copy").click();
  await editRow(page, rowName("major-chaos.backlash"), (form) => field(form, "Editor.amount").fill("Ld8"));
  await editRow(page, rowName("major-chaos.fire"), append);
  await editRow(page, rowName("major-chaos.blight"), append);
  const roll = async (...dice) => {
    await closeWindows(page);
    return rollTable(page, "Pell", "major-chaos", dice);
  };

  await expect(await roll([1, 10], [7, 8])).toContainText(text("Row.major-chaos.backlash.text", { damage: "7 (Ld8)" }));
  await expectHitPoints(page, [pell], [13]);
  await expect(await roll([7, 10])).toContainText(text("Row.major-chaos.fire.text"));
  await expect((await roll([5, 10], [1, 6])).getByText("Alas.")).toHaveText(
    `Alas. ${text("Row.major-chaos.blight.hair")}`,
  );
  await expect((await roll([5, 10], [1, 6])).getByText("Alas.")).toHaveText(
    `Alas. ${text("Row.major-chaos.blight.nails")}`,
  );
});

test("an edit to one effect changes its own number, unit and ability in the text, and no other", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  await button((await openTables(page))("extreme-chaos"), "Tables.copy").click();
  await editRow(page, rowName("extreme-chaos.maw"), async (form, addEffect) => {
    const words = field(form, "Choice.text");
    const loss = await addEffect("ability-loss");
    await field(loss, "Editor.ability").selectOption(text("Ability.wis"));
    await field(loss, "Editor.amount").fill("1d4");
    await field(loss, "Editor.lasts").fill("2");
    const amount = field(await addEffect("damage"), "Editor.amount");
    await amount.fill("1d4");
    await words.fill("Take 1d4 damage from 2 mouths, and lose 1d4 Wisdom for 2 minutes.");

    await amount.fill("3d6");
    await field(loss, "Editor.lasts").fill("1");
    await field(loss, "Editor.unit").selectOption(text("Editor.units.hours"));
    await field(loss, "Editor.ability").selectOption(text("Ability.dex"));
    await expect(words).toHaveValue("Take 3d6 damage from 2 mouths, and lose 1d4 Dexterity for 1 hour.");
  });
  await closeWindows(page);
  await expect(await rollTable(page, "Pell", "extreme-chaos", [[7, 10], [2, 4], ...d6(1, 2, 3)])).toContainText(
    "Take 6 (3d6) damage from 2 mouths, and lose 2 (1d4) Dexterity for 1 hour.",
  );
  await expectHitPoints(page, [pell], [14]);
  await expectScore(page, pell, "dex", 10);
});

test("a copied corruption shows the effects of both its draws, and keeps those that are not edited", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const row = rowName("major-corruption.stolen-years");
  await button((await openTables(page))("major-corruption"), "Tables.copy").click();
  await editRow(page, row, (form) => field(form, "Editor.amount").first().fill("3"));
  await expect(rowsWindow(page)).toContainText(text("Effect.firstDraw", { effect: abilityLoss(3, "str") }));
  await editRow(page, row, async (form) => {
    const when = field(form, "RowEditor.when").locator(":checked");
    const keys = ["always", "firstDraw", "firstDraw", "secondDraw", "secondDraw"];
    await expect(when).toHaveText(keys.map((key) => text(`RowEditor.${key}`)));
    await field(form, "Editor.amount").last().fill("4");
  });

  for (const [words, str, con] of [
    ["Lose 3 Strength and 1 Constitution.", 9, 11],
    ["Lose 2 Strength and 4 Constitution.", 7, 7],
  ] as const) {
    await closeWindows(page);
    await expect(await rollTable(page, "Pell", "major-corruption", [[11, 20]])).toContainText(words);
    await expectScore(page, pell, "str", str);
    await expectScore(page, pell, "con", con);
  }
});

test("a mark from the referee's table still deepens after its note is edited", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const table = await createTable(page, "d2", [[1, 2, "Moss grows on you.", { name: "Moss" }]]);
  await setSetting(page, "tables", { "minor-corruption": table });
  await rollTable(page, "Pell", "minor-corruption", [[1, 2]]);
  await closeWindows(page);
  const panel = await openPanel(page, pell);
  await button(await unfoldEntry(panel, "Moss"), "Panel.edit").click();
  await answer(page, { "Editor.note": "Lichen" }, "Editor.save");
  await expect(entry(panel, "Lichen")).toContainText("Moss grows on you.");
  await closeWindows(page);
  await expect(await rollTable(page, "Pell", "minor-corruption", [[1, 2]])).toContainText(
    text("Card.deepened", { name: "Moss" }),
  );
});

test("the editor quotes the phrase that no effect backs, until the text or the effects are put right", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createMage(page);
  const row = rowName("major-chaos.backlash");
  await button((await openTables(page))("major-chaos"), "Tables.copy").click();
  await editRow(page, row, async (form) => {
    const [kind, words] = [field(form, "Editor.kind"), field(form, "Choice.text")];
    await field(form, "Editor.amount").fill("1d6");
    await expect(warnings(form)).toHaveCount(0);
    await field(form, "Editor.amount").blur();
    await kind.selectOption(text("Editor.kinds.insanity"));
    await expect(warnings(form)).toHaveText([unbacked("1d6 damage")]);
    await kind.selectOption(text("Editor.kinds.damage"));
    await expect(warnings(form)).toHaveCount(0);

    await words.fill("Take 2d6 fire damage.");
    await expect(warnings(form)).toHaveText([unbacked("2d6 fire damage")]);
    await words.fill("Take 1d6 damage.");
    await expect(warnings(form)).toHaveCount(0);
    await button(form, "RowEditor.remove").click();
    await expect(warnings(form)).toHaveText([unbacked("1d6 damage")]);
    await expect(warnings(form)).toBeInViewport();
    expect(await axeFindings(page, ".chaos-window .chaos")).toEqual([]);
  });
  await editRow(page, row, async (form) => {
    await expect(warnings(form)).toHaveText([unbacked("1d6 damage")]);
    await field(form, "Choice.text").fill("It misses you.");
    await expect(warnings(form)).toHaveCount(0);
  });
  await closeWindows(page);
  await expect(await rollTable(page, "Pell", "major-chaos", [[1, 10]])).toContainText("It misses you.");
  await expectHitPoints(page, [pell], [20]);
});

test("the editor warns of a lost duration, condition or area, and of an effect on the wrong draw", async ({ join }) => {
  const page = await join("referee");
  const copy = async (table) => {
    await closeWindows(page);
    await button((await openTables(page))(table), "Tables.copy").click();
  };
  await copy("minor-chaos");
  await editRow(page, rowName("minor-chaos.glow"), async (form) => {
    const lasts = await field(form, "Editor.lasts").inputValue();
    await field(form, "Editor.lasts").fill("");
    await expect(warnings(form)).toHaveText([unbacked(duration(lasts, "minutes"))]);
    await button(form, "RowEditor.remove").click();
    await expect(warnings(form).last()).toHaveText(dropped(lasting(condition("glowing"), lasts, "minutes")));
  });

  await copy("extreme-chaos");
  await editRow(page, rowName("extreme-chaos.blast"), async (form) => {
    await form.getByLabel(text("RowEditor.area")).uncheck();
    await expect(warnings(form)).toHaveText([dropped(text("RowEditor.area"))]);
  });

  await copy("major-corruption");
  await editRow(page, rowName("major-corruption.faceless"), async (form) => {
    await field(form, "RowEditor.when").last().selectOption(text("RowEditor.firstDraw"));
    await expect(warnings(form)).toHaveText([unbacked("3 more Charisma")]);
  });
  // This row's form is taller than the screen.
  await editRow(page, rowName("major-corruption.stolen-years"), async (form) => {
    await field(form, "Editor.kind").nth(1).selectOption(text("Editor.kinds.damage"));
    await expect(warnings(form)).toHaveText([unbacked("2 Strength")]);
    await button(form, "Editor.save").scrollIntoViewIfNeeded();
    await expect(warnings(form)).toBeInViewport();
  });
});

for (const table of ["minor-chaos", "major-chaos", "extreme-chaos", "minor-corruption", "major-corruption"]) {
  test(`no row of a fresh copy of ${table} has a warning`, async ({ join }) => {
    const page = await join("referee");
    await button((await openTables(page))(table), "Tables.copy").click();
    const edits = button(rowsWindow(page), "Panel.edit");
    await expect(edits.first()).toBeVisible();
    for (const edit of await edits.all()) {
      await edit.click();
      await expect(field(dialog(page), "Choice.text")).toBeVisible();
      await expect(warnings(dialog(page))).toHaveCount(0);
      await button(dialog(page), "Cancel").click();
      await expect(dialog(page)).toHaveCount(0);
    }
  });
}

test("a row can deal damage of a type, and leave a debt that falls due", async ({ join }) => {
  const page = await join("referee");
  const pell = await createMage(page);
  await button((await openTables(page))("minor-chaos"), "Tables.copy").click();
  await editRow(page, rowName("minor-chaos.wailing"), async (_form, addEffect) => {
    await field(await addEffect("damage"), "Editor.damageType").selectOption("thunder");
    const debt = await addEffect("debt");
    await field(debt, "RowEditor.name").fill("The neighbours");
    await field(debt, "Editor.due").fill("2");
    await field(debt, "Editor.unit").selectOption("weeks");
  });
  const due = text("Debt.dueIn", { duration: duration(2, "weeks") });
  await expect(rowsWindow(page)).toContainText(
    effects(
      text("SpellEffects.typedDamage", { amount: 1, type: text("DamageType.thunder") }),
      text("Effect.due", { effect: "The neighbours", due }),
    ),
  );
  await closeWindows(page);
  await rollTable(page, "Pell", "minor-chaos", [[5, 10]]);
  await expectHitPoints(page, [pell], [19]);
  await expect(entry(page.locator("#chaos-desk"), "The neighbours")).toContainText(due);
});
