// Pending matters, the referee's last word on a card, and undo.
import { expect, reload, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import {
  button,
  cards,
  d6,
  dialog,
  invokeFromPanel,
  KEEP_CONTROL,
  newCard,
  openPanel,
  unfold,
} from "../support/controls.js";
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
} from "./support.js";

test("pending matters survive a cleared chat and a reload, and are settled from the desk", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const setup = await openPanel(referee, mage);
  await unfold(setup, "Set-up");
  await setup.getByLabel("Nearest kin").fill("Old Nan");
  await referee.keyboard.press("Tab");
  await rollTable(referee, "Pell", "Minor Chaos", d10(9));
  await rollTable(referee, "Pell", "Minor Chaos", d10(10, 3));
  await rollTable(referee, "Pell", "Extreme Chaos", d10(7));
  await rollTable(referee, "Pell", "Extreme Chaos", d10(1), 7);
  await clearChat(referee);
  await reload(referee);

  const desk = await openDesk(referee);
  await expect(desk.locator(".chaos-pending .chaos-affliction")).toHaveText([
    /Chaos Hesitates/,
    /The Spell Bites[^]*nearest kin \(Old Nan\)/,
    /The Maw/,
    /Uninvited[^]*7 in all/,
  ]);
  await expectHitPoints(referee, [mage], [20]);

  await button(desk, "Choose the result").click();
  await answer(referee, { Result: "3. The Spell Bites" }, "Apply");
  await expectHitPoints(referee, [mage], [19]);
  for (const name of ["Old Nan", "The Maw", "Uninvited"]) await button(entry(desk, name), "Done").click();
  await expect(desk).toContainText("Nothing waits for you.");
});

test("the referee rerolls, chooses, types and skips a result, and nothing is paid twice", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const player = await join("player");
  const seen = await cast(player, mage, "Sleep", minorChaos(3));
  await expect(seen.getByRole("button")).toHaveCount(0);
  const panel = await openPanel(player, mage);
  const result = cards(referee).locator(".chaos-draw").last();

  await scriptDice(referee, [...d10(2), ...d6(5), ...d10(1)]);
  await button(result, "Reroll").dblclick();
  await expect(seen).toContainText("You glow like rotten wood for 5 minutes");
  await expect(entry(panel, "Glowing")).toBeVisible();
  await expectHitPoints(player, [mage], [20]);

  await button(result, "Choose").click();
  await answer(referee, { Result: "3. The Spell Bites" }, "Apply");
  await expect(seen).toContainText("Minor Chaos: the referee’s choice");
  await expect(entry(panel, "Glowing")).toHaveCount(0);
  await expectHitPoints(player, [mage], [19]);

  await button(result, "Skip: 1 damage").dblclick();
  await expect(seen).toContainText("Skipped by the referee: 1 damage.");
  await expectHitPoints(player, [mage], [20]);

  await button(result, "Choose").click();
  await scriptDice(referee, d10(9));
  await answer(referee, { Result: "Roll again" }, "Apply");
  await button(result, "Choose the result").click();
  await dialog(referee).getByLabel("Result").selectOption({ label: "Type a result…" });
  await dialog(referee).getByLabel("What happens").fill("  ");
  await button(dialog(referee), "Apply").click();
  await expect(dialog(referee).getByLabel("What happens")).toBeFocused();
  await answer(referee, { "What happens": "It rains frogs." }, "Apply");
  await expect(seen).toContainText("It rains frogs.");
  await expect(button(result, "Choose the result")).toHaveCount(0);

  await expect(panel.locator(".chaos-pool")).toContainText("19 of 20");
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
  const choices = { chaosDice: 1, sacrifice: /Own blood/, dice: [...d6(1, 1, 1, 1, 1), hollow] };
  const card = await invokeFromPanel(panel, items[0].name, choices);
  await expect(entry(panel, "Hollow")).toBeVisible();
  expect(await hitPoints(player, cleric)).toEqual({ value: 4, max: 5 });
  expect(await score(player, cleric, "con")).toBe(10);
  expect(await copiesLeft(player, cleric, items[0].name)).toBe(0);

  await button(cards(referee), "Undo").dblclick();
  await expect(card.locator(".chaos-verdict s")).toContainText("fails");
  await expect(card).toContainText("Undone by the referee");
  await expect(cards(referee).getByRole("button")).toHaveText(["Hide"]);
  await expect(panel.locator(".chaos-affliction")).toHaveCount(0);
  await expect.poll(() => copiesLeft(player, cleric, items[0].name)).toBe(1);
  expect(await stored(player, cleric, "system")).toEqual(before.system);
});

test("undo keeps a later wound, and never refunds into a new day", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const yesterdays = await cast(referee, mage, "Sleep", minorChaos(3));
  await button(await openPanel(referee, mage), "New day").click();
  const todays = await cast(referee, mage, "Teleport", KEEP_CONTROL);
  await setHitPoints(referee, mage, 9);
  const row = deskRow(await openDesk(referee), "Pell");

  await button(yesterdays, "Undo").click();
  await expectHitPoints(referee, [mage], [10]);
  await expect(row).toContainText("15 / 20");
  await button(todays, "Undo").click();
  await expect(row).toContainText("20 / 20");
});

test("a table rolled from a token's tab strikes it alone, and its card says when it is gone", async ({ join }) => {
  const referee = await join("referee");
  const [first, second] = await placeCultists(referee, {}, {});
  await button(await openPanel(referee, second.uuid), "Roll a table").click();
  await scriptDice(referee, [...d10(1), [3, 4], [2, 4]]);
  const card = await newCard(referee, () => answer(referee, { Table: "Major Chaos", "Spell level": 2 }, "Roll"));
  await expect(card).toContainText("Take 5 damage.");
  await expectHitPoints(referee, [first.uuid, second.uuid], [8, 3]);

  await referee.evaluate(async (id) => void (await game.scenes.active.tokens.get(id).delete()), second.id);
  await expect(referee.locator(".message-content", { has: referee.locator(".chaos-source") })).toContainText(
    "The actor or token behind this is gone.",
  );
  await expect(card.getByRole("button")).toHaveCount(0);
});
