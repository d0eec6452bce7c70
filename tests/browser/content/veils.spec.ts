import { expect, reload, test } from "../fixtures/index.js";
import { chatMessages, openSettingsMenu } from "../fixtures/ui.js";
import { cast, createMage, entry, minorChaos, rollTable } from "../referee/support.js";
import {
  axeFindings,
  button,
  cards,
  castSpell,
  checkbox,
  confirmInvocation,
  d6,
  dialog,
  field,
  openPanel,
  openTab,
  unfold,
} from "../support/controls.js";
import { ability, duration, rowName, rowOption } from "../support/phrases.js";
import { containing, startingWith, text } from "../support/strings.js";
import { createCharacter, hitPoints, packed, remove, SCROLL, setSetting, SLEEP, spell } from "../support/world.js";

const UNVEILED =
  /sacrifice|blood|\bdies?\b.*\?|human|animal|weeping|run red|turns? black|retch|bring up|possess|steps into you|\bkin\b/i;

test("no veiled wording reaches a player, and the mechanics stay", async ({ join }) => {
  const referee = await join("referee");
  const items = [SLEEP, spell("Charm Beast", 4), await packed(referee, SCROLL)];
  const pell = await createCharacter(referee, { level: 9, items });
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");

  await openSettingsMenu(referee, "chaos-magic.veils");
  for (const veil of ["sacrifice", "body", "family", "possession"])
    await checkbox(dialog(referee), `Veils.${veil}.name`).check();
  expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  await button(dialog(referee), "Editor.save").click();
  await player.waitForFunction(() => game.settings.get("chaos-magic", "veils").length === 4);

  const major = (...dice) => castSpell(sheet, "Charm Beast", [[1, 100], ...d6(6, 6, 6, 6), ...dice]);
  await expect(
    await castSpell(sheet, "Sleep", [
      [1, 100],
      [4, 6],
      [6, 10],
    ]),
  ).toContainText(text("Veil.body.Row.minor-chaos.bleeding.text"));
  await expect(await major([5, 10], [1, 6])).toContainText(text("Veil.body.Row.major-chaos.blight.hair"));
  await expect(await major([10, 10], [3, 10])).toContainText(text("Veil.family.Row.major-chaos.kin.text"));
  await expect(await major([6, 10])).toContainText(
    text("Veil.possession.Row.major-chaos.possession.text", { duration: duration(4, "rounds") }),
  );

  const panel = await openPanel(player, pell);
  await button(panel, "Cast.invoke").click();
  await expect(dialog(player)).toContainText(text("Veil.possession.Condition.possessed.name"));
  expect(await dialog(player).textContent()).not.toMatch(UNVEILED);
  await expect(
    await confirmInvocation(player, { sacrifice: "Veil.sacrifice.Sacrifice.blood.name", dice: d6(6, 5, 1, 1) }),
  ).toContainText(text("Veil.sacrifice.Sacrifice.blood.made"));
  expect(await hitPoints(referee, pell)).toMatchObject({ max: 5 });

  for (const title of ["Veil.sacrifice.Panel.sacrifices", "Panel.log", "Setup.title"]) await unfold(panel, title);
  await expect(panel).toContainText(text("Veil.body.Condition.bleeding.name"));
  await expect(button(panel, "FollowUp.roll", ability("con"))).toBeVisible();
  expect(await panel.textContent()).not.toMatch(UNVEILED);
  const ours = await player.evaluate(() =>
    game.messages.filter(({ flags }) => flags["chaos-magic"]?.casts).map(({ content }) => content),
  );
  expect(ours).toHaveLength(5);
  expect(ours.join()).not.toMatch(UNVEILED);
});

test("a card is veiled after its receipt has gone, and after its actor has", async ({ join }) => {
  const referee = await join("referee");
  const [pell, wat] = [await createMage(referee), await createMage(referee, { name: "Wat" })];
  const player = await join("player");
  for (const mage of [pell, wat]) await cast(player, mage, "Sleep", minorChaos(6));
  await closeWindows(player);
  await remove(referee, wat);
  await referee.evaluate(
    (uuid) => fromUuidSync(uuid).unsetFlag("chaos-magic", "ledgers.actor.receipts").then(Boolean),
    pell,
  );

  await Promise.all([referee, player].map(reload));
  const expectBoth = (key) => expect(cards(player)).toContainText([text(key), text(key)]);
  await expect(button(cards(player), "FollowUp.roll", ability("con"))).toHaveCount(0);
  await expectBoth("Row.minor-chaos.bleeding.text");
  await setSetting(referee, "veils", ["body"]);
  await expectBoth("Veil.body.Row.minor-chaos.bleeding.text");
  await reload(player);
  await expectBoth("Veil.body.Row.minor-chaos.bleeding.text");

  await test.step("and can still be hidden, with what it left on the tab", async () => {
    const panel = await openPanel(player, pell);
    await expect(entry(panel, "")).toHaveCount(1);
    await button(cards(referee).first(), "Card.hide").click();
    await expect(cards(player)).toHaveCount(1);
    await expect(entry(panel, "")).toHaveCount(0);
    await button(cards(referee).first(), "Card.unhide").click();
    await expectBoth("Veil.body.Row.minor-chaos.bleeding.text");
  });
});

test("the referee hides a card in one click, even from its author, and can show it again", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP] });
  const player = await join("player");
  await castSpell(await openTab(player, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [4, 10],
  ]);

  await button(cards(referee), "Card.hide").click();
  await expect(chatMessages(player).first()).toContainText(text("Card.hidden"));
  await button(cards(referee), "Card.choose").last().click();
  await field(dialog(referee), "Choice.result").selectOption(rowOption(5, "minor-chaos.wailing"));
  await button(dialog(referee), "Card.apply").click();
  await expect(cards(referee)).toContainText(rowName("minor-chaos.wailing"));
  await reload(player);
  await expect(chatMessages(player).first()).toContainText(text("Card.hidden"));
  await expect(cards(player)).toHaveCount(0);
  const panel = await openPanel(player, pell);
  await unfold(panel, "Panel.log");
  await panel.getByText(text("Card.hidden")).click();
  await expect(panel.locator(".chaos-log")).not.toContainText("Sleep");

  await button(cards(referee), "Card.unhide").click();
  await expect(cards(await join("second player"))).toContainText(rowName("minor-chaos.wailing"));
});

test("a veil drawn later rewords the cards that an onlooker already has", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP] });
  const onlooker = await join("second player");
  await castSpell(await openTab(referee, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [6, 10],
  ]);
  await expect(cards(onlooker)).toContainText(text("Row.minor-chaos.bleeding.text"));
  await setSetting(referee, "veils", ["body"]);
  await expect(cards(onlooker)).toContainText(text("Veil.body.Row.minor-chaos.bleeding.text"));
});

const ALL_VEILS = ["sacrifice", "body", "family", "possession"];
const rows = (page) => page.locator(".chaos-rows li");

async function copyTable(page, table) {
  await openSettingsMenu(page, "chaos-magic.tables");
  const section = page
    .locator(".chaos-tables section")
    .filter({ has: page.getByLabel(startingWith(text(`Table.${table}`))) });
  await button(section, "Tables.copy").click();
  await expect(rows(page).first()).toBeVisible();
}

const closeWindows = (page) =>
  page.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame !== false);
    await Promise.all(windows.map((app) => app.close()));
  });

/** The stored rows of the table that is in use, in order. */
const storedRows = (page, table) =>
  page.evaluate((table) => {
    const { results } = fromUuidSync(game.settings.get("chaos-magic", "tables")[table]).toObject();
    return results
      .sort((a, b) => a.range[0] - b.range[0])
      .map(({ name, description, flags }) => ({ name, description, flags }));
  }, table);

async function editRow(page, name, edit) {
  await button(rows(page).filter({ hasText: name }), "Panel.edit").click();
  await edit(dialog(page));
  await button(dialog(page), "Editor.save").click();
  await expect(dialog(page)).toHaveCount(0);
}

for (const table of ["minor-chaos", "major-chaos", "extreme-chaos", "minor-corruption", "major-corruption"]) {
  test(`a copy of ${table} stores the same words whatever veils are on`, async ({ join }) => {
    const page = await join("referee");
    await copyTable(page, table);
    const unveiled = await storedRows(page, table);
    await closeWindows(page);
    await setSetting(page, "tables", {});
    await setSetting(page, "veils", ALL_VEILS);
    await copyTable(page, table);
    expect(await page.evaluate(() => game.tables.size)).toBe(2);
    expect(await storedRows(page, table)).toEqual(unveiled);
  });
}

test("a copied row is veiled in its list and on cards, and is edited and saved unveiled", async ({ join }) => {
  const page = await join("referee");
  await createMage(page);
  await setSetting(page, "veils", ALL_VEILS);
  await copyTable(page, "major-corruption");
  const [hollow, faceless] = ["Row.major-corruption.hollow", "Row.major-corruption.faceless"];
  await expect(rows(page).last()).toContainText(text(`Veil.body.${hollow}.text`));

  await editRow(page, text(`Veil.body.${hollow}.name`), async (form) => {
    await expect(form).toContainText(text("RowEditor.unveiled"));
    await expect(field(form, "RowEditor.name").first()).toHaveValue(text(`${hollow}.name`));
    await expect(field(form, "Choice.text")).toHaveValue(containing(text(`${hollow}.text`)));
    await button(form, "Panel.add").click();
  });
  await expect(rows(page).last()).toContainText(text("Effect.damage", { amount: 1 }));
  await expect(rows(page).last()).toContainText(text(`Veil.body.${hollow}.text`));
  await editRow(page, text(`Veil.body.${faceless}.name`), (form) => field(form, "Editor.amount").first().fill("4"));
  const edited = text(`${faceless}.text`).replace("3", "4");
  await expect(rows(page).nth(12)).toContainText(edited);

  const saved = await storedRows(page, "major-corruption");
  expect(saved[12]).toMatchObject({ name: text(`${faceless}.name`), description: expect.stringContaining(edited) });
  expect(saved[19]).toMatchObject({
    name: text(`${hollow}.name`),
    description: expect.stringContaining(text(`${hollow}.text`)),
  });

  await setSetting(page, "veils", []);
  await expect(rows(page).last()).toContainText(text(`${hollow}.text`));
  await setSetting(page, "veils", ["possession"]);
  await closeWindows(page);
  await expect(await rollTable(page, "Pell", "major-corruption", [[20, 20]])).toContainText(
    text(`Veil.possession.${hollow}.text`),
  );
});

test("a copy whose stored words are veiled is still built-in, and is edited unveiled", async ({ join }) => {
  const page = await join("referee");
  const key = "Row.minor-chaos.indignity";
  await copyTable(page, "minor-chaos");
  await page.evaluate(
    async ([name, text]) => {
      const result = game.tables.contents[0].results.find(({ range }) => range[0] === 4);
      await result.update({ name, description: `<p>${text}</p>`, "flags.chaos-magic.copyOf": { name, text } });
    },
    [text(`Veil.body.${key}.name`), text(`Veil.body.${key}.text`)],
  );

  await editRow(page, text(`${key}.name`), async (form) => {
    await expect(form).not.toContainText(text("RowEditor.unveiled"));
    await expect(field(form, "Choice.text")).toHaveValue(text(`${key}.text`));
    await button(form, "Panel.add").click();
  });
  await expect(rows(page).nth(3)).toContainText(text("Effect.damage", { amount: 1 }));
  await editRow(page, text(`${key}.name`), async (form) => {
    await expect(form).toContainText(text("RowEditor.builtIn"));
    await field(form, "Choice.text").fill("Oh dear.");
  });
  await expect(rows(page).nth(3)).toContainText("Oh dear.");
  expect((await storedRows(page, "minor-chaos"))[3].name).toBe(text(`${key}.name`));
});
