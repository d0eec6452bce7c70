// Pending rulings, the referee's overrides on a card, and undo.
import { expect, reload, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import {
  button,
  cards,
  d6,
  dialog,
  field,
  invokeFromPanel,
  KEEP_CONTROL,
  newCard,
  openPanel,
  unfold,
} from "../support/controls.js";
import { condition, duration, pointsLeft, pointsOnDesk, rowName, rowOption } from "../support/phrases.js";
import { containing, inOrder, pattern, text } from "../support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  createCharacter,
  hitPoints,
  packed,
  score,
  setHitPoints,
  stored,
  withCopies,
} from "../support/world.js";
import {
  answer,
  cast,
  clearChat,
  createMage,
  d10,
  deskRow,
  entry,
  expectHitPoints,
  minorChaos,
  openDesk,
  placeCultists,
  rollTable,
  unfoldEntry,
} from "./support.js";

test("pending rulings survive a cleared chat and a reload, and are settled from the desk", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const setup = await openPanel(referee, mage);
  await unfold(setup, "Setup.title");
  await field(setup, "Setup.kin").fill("Old Nan");
  await referee.keyboard.press("Tab");
  await rollTable(referee, "Pell", "minor-chaos", d10(9));
  await rollTable(referee, "Pell", "minor-chaos", d10(10, 3));
  await rollTable(referee, "Pell", "extreme-chaos", d10(7));
  await rollTable(referee, "Pell", "extreme-chaos", d10(1), 7);
  await clearChat(referee);
  await reload(referee);

  const desk = await openDesk(referee);
  await expect(desk.locator(".chaos-pending .chaos-affliction")).toHaveText([
    containing(rowName("minor-chaos.choice")),
    inOrder(rowName("minor-chaos.backlash"), text("Reach.named", { kin: "Old Nan" })),
    containing(rowName("extreme-chaos.maw")),
    inOrder(rowName("extreme-chaos.attackers"), text("Row.extreme-chaos.attackers.text", { count: 7 })),
  ]);
  await expectHitPoints(referee, [mage], [20]);

  await button(desk, "Choice.open").click();
  await answer(referee, { "Choice.result": rowOption(3, "minor-chaos.backlash") }, "Card.apply");
  await expectHitPoints(referee, [mage], [19]);
  for (const name of ["Old Nan", rowName("extreme-chaos.maw"), rowName("extreme-chaos.attackers")])
    await button(entry(desk, name), "Ruling.done").click();
  await expect(desk).toContainText(text("Desk.nothingPending"));
});

test("the referee rerolls, chooses, types and skips a result, and nothing is paid twice @v13", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const player = await join("player");
  const seen = await cast(player, mage, "Sleep", minorChaos(3));
  await expect(seen.getByRole("button")).toHaveCount(0);
  const panel = await openPanel(player, mage);
  const result = cards(referee).locator(".chaos-draw").last();

  await scriptDice(referee, [...d10(2), ...d6(5), ...d10(1)]);
  await button(result, "Card.reroll").dblclick();
  await expect(seen).toContainText(text("Row.minor-chaos.glow.text", { duration: duration(5, "minutes") }));
  await expect(entry(panel, condition("glowing"))).toBeVisible();
  await expectHitPoints(player, [mage], [20]);

  await button(result, "Card.choose").click();
  await answer(referee, { "Choice.result": rowOption(3, "minor-chaos.backlash") }, "Card.apply");
  await expect(seen).toContainText(text("Card.chosen", { table: text("Table.minor-chaos") }));
  await expect(entry(panel, condition("glowing"))).toHaveCount(0);
  await expectHitPoints(player, [mage], [19]);

  await button(result, "Card.skip", { effect: text("Effect.damage", { amount: 1 }) }).dblclick();
  await expect(seen).toContainText(text("Card.skipped", { effect: text("Effect.damage", { amount: 1 }) }));
  await expectHitPoints(player, [mage], [20]);

  await button(result, "Card.choose").click();
  await scriptDice(referee, d10(9));
  await answer(referee, { "Choice.result": text("Choice.roll") }, "Card.apply");
  await button(result, "Choice.open").click();
  await field(dialog(referee), "Choice.result").selectOption({ label: text("Choice.typed") });
  await field(dialog(referee), "Choice.text").fill("  ");
  await button(dialog(referee), "Card.apply").click();
  await expect(field(dialog(referee), "Choice.text")).toBeFocused();
  await answer(referee, { "Choice.text": "It rains frogs." }, "Card.apply");
  await expect(seen).toContainText("It rains frogs.");
  await expect(button(result, "Choice.open")).toHaveCount(0);

  await expect(panel.locator(".chaos-pool")).toContainText(pointsLeft(19, 20));
  await expect(cards(player)).toHaveCount(1);
});

test("undo returns blood, damage, a prepared copy and a mark, and strikes the card through", async ({ join }) => {
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1)];
  const cleric = await createCharacter(referee, { className: "Cleric", level: 2, slots: { 1: 1 }, items });
  const before = await stored(referee, cleric);
  const player = await join("player");
  const panel = await openPanel(player, cleric);
  const hollow = [20, 20];
  const choices = { chaosDice: 1, sacrifice: "Sacrifice.blood.name", dice: [...d6(1, 1, 1, 1, 1), hollow] };
  const card = await invokeFromPanel(panel, items[0].name, choices);
  await expect(await unfoldEntry(panel, rowName("major-corruption.hollow"))).toBeVisible();
  expect(await hitPoints(player, cleric)).toEqual({ value: 4, max: 5 });
  expect(await score(player, cleric, "con")).toBe(10);
  expect(await copiesLeft(player, cleric, items[0].name)).toBe(0);

  await button(cards(referee), "Card.undo").dblclick();
  await expect(card.locator(".chaos-verdict s")).toContainText(pattern("Card.fails"));
  await expect(card).toContainText(text("Card.undone"));
  await expect(cards(referee).getByRole("button")).toHaveText([text("Card.hide")]);
  await expect(panel.locator(".chaos-affliction")).toHaveCount(0);
  await expect.poll(() => copiesLeft(player, cleric, items[0].name)).toBe(1);
  expect(await stored(player, cleric, "system")).toEqual(before.system);
});

test("undo keeps a later wound, and never refunds into a new day", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const yesterdays = await cast(referee, mage, "Sleep", minorChaos(3));
  await button(await openPanel(referee, mage), "Panel.newDay").click();
  const todays = await cast(referee, mage, "Teleport", KEEP_CONTROL);
  await setHitPoints(referee, mage, 9);
  const row = deskRow(await openDesk(referee), "Pell");

  await button(yesterdays, "Card.undo").click();
  await expectHitPoints(referee, [mage], [10]);
  await expect(row).toContainText(pointsOnDesk(15, 20));
  await button(todays, "Card.undo").click();
  await expect(row).toContainText(pointsOnDesk(20, 20));
});

test("a table rolled from a token's tab strikes it alone, and its card says when it is gone", async ({ join }) => {
  const referee = await join("referee");
  const [first, second] = await placeCultists(referee, {}, {});
  await button(await openPanel(referee, second.uuid), "RollTable.title").click();
  await scriptDice(referee, [...d10(1), [3, 4], [2, 4]]);
  const card = await newCard(referee, () =>
    answer(referee, { "RollTable.table": text("Table.major-chaos"), "RollTable.level": 2 }, "RollTable.roll"),
  );
  await expect(card).toContainText(text("Row.major-chaos.backlash.text", { damage: 5 }));
  await expectHitPoints(referee, [first.uuid, second.uuid], [8, 3]);

  await referee.evaluate(async (id) => void (await game.scenes.active.tokens.get(id).delete()), second.id);
  await expect(referee.locator(".message-content", { has: referee.locator(".chaos-source") })).toContainText(
    text("Card.gone"),
  );
  await expect(card.getByRole("button")).toHaveCount(0);
});
