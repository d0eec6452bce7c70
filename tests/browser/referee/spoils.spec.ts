// A mark that spoils spells, and one that worsens damage, on the module's own cards.
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { chatMessages, scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, cards, confirmInvocation, d6, dialog, field } from "../support/controls.js";
import { hostCards, KEEP_CONTROL, openPanel } from "../support/controls.js";
import { targetTokens } from "../support/grid.js";
import { pointsSpent, rowName } from "../support/phrases.js";
import { caughtUp, giveEntries, noted } from "../support/rolls.js";
import { inOrder, pattern, text } from "../support/strings.js";
import { countWrites, itemUuid, packed, placeToken, SCROLL } from "../support/world.js";
import { cast, createFighter, createMage, d10, expectHitPoints, majorChaos } from "./support.js";
import { placeCultists, rollTable } from "./support.js";

const mark = (key, more = {}) => ({ kind: "mark", key, ...more });
const [HAND, TINDER, GLASS] = ["traitor-hand", "tinder", "glass-bones"].map((key) =>
  rowName(`major-corruption.${key}`),
);
const FRAIL = { kind: "condition", key: "frail", note: "Frail", ongoing: [{ kind: "weakness", plus: 2 }] };

async function bearer(join, create, entries) {
  const [referee, player] = [await join("referee"), await join("player")];
  const actor = await create(referee);
  await giveEntries(referee, actor, entries);
  await caughtUp(player, referee, actor);
  return { referee, player, actor };
}

const reader = (scroll) => async (page) => createFighter(page, { items: [await packed(page, scroll)] });

async function openInvocation(page, actor, chaosDice) {
  await button(await openPanel(page, actor), "Cast.invoke").click();
  await field(dialog(page), "Invocation.chaosDice").fill(String(chaosDice));
  return dialog(page);
}

test("a spoiled spell costs its points, in one write and one message, and has no card of the system's", async ({
  join,
}) => {
  const { referee, player, actor } = await bearer(join, createMage, [mark("traitor-hand")]);
  const counts = await countWrites(player);
  const card = await cast(player, actor, "Sleep", [...KEEP_CONTROL, ...d6(1)]);
  await expect(card).toContainText(text("Card.spoiled", { spell: "Sleep" }));
  await expect(card).toContainText(pattern("Cited.rolled", { name: HAND, face: 1, chance: 1 }));
  await expect(card).toContainText(pointsSpent(1));
  await expect(button(card, "Card.overrule")).toHaveCount(0);
  await expect(button(cards(referee), "Card.overrule")).toBeVisible();
  expect(await counts()).toEqual({ writes: 1, ourMessages: 1, otherMessages: 0 });
  expect(await axeFindings(referee, ".chaos-card")).toEqual([]);

  const next = await cast(player, actor, "Sleep", [...KEEP_CONTROL, ...d6(2)]);
  await expect(next).toContainText(inOrder(HAND, text("Cited.nothing")));
  await expect(hostCards(player)).toHaveCount(1);
});

test("the odds count the spoil, and a spell that the referee lets work strikes its targets", async ({ join }) => {
  const { referee, player, actor } = await bearer(join, reader("scrollteethrain0"), [mark("traitor-hand")]);
  const [cultist] = await placeCultists(referee, {});
  await targetTokens(player, [cultist]);
  const scroll = await itemUuid(player, actor, text("Scroll.name", { spell: "Rain of Teeth" }));
  expect(await callApi(player, "odds", scroll)).toMatchObject({ spoilChance: 1 / 6 });
  // Fourteen dice cannot fail.
  await expect(await openInvocation(player, actor, 12)).toContainText("83.3%");

  const card = await confirmInvocation(player, { chaosDice: 2, dice: d6(6, 5, 4, 3, 1) });
  await expect(card).toContainText(text("Card.spoiled", { spell: "Rain of Teeth" }));
  await expectHitPoints(referee, [actor], [10]);
  await scriptDice(referee, d6(1, 1, 1, 1));
  await button(cards(referee), "Card.overrule").dblclick();
  await expect(card).toContainText(inOrder(text("Card.works", { spell: "Rain of Teeth" }), "Cultist 1"));
  await expect(button(cards(referee), "Strike.resolve")).toBeVisible();
});

test("a card stops naming a mark when the cast that brought it is hidden", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createMage(referee);
  const corruption = await rollTable(referee, "Pell", "major-corruption", [[6, 20]]);
  await caughtUp(player, referee, mage);
  await cast(player, mage, "Sleep", [...KEEP_CONTROL, ...d6(1)]);
  const stored = () => player.evaluate(() => JSON.stringify(game.messages.contents.at(-1)));
  expect(await stored()).toContain(HAND);

  await button(corruption, "Card.hide").click();
  await expect.poll(stored).not.toMatch(/traitor/i);
  await expect(cards(player).last()).toContainText(text("Card.spoiled", { spell: "Sleep" }));
  await expect(cards(player).last()).not.toContainText(HAND);
  await expect(cards(referee).last()).toContainText(HAND);
});

test("a failure deals what the dialog foretold", async ({ join }) => {
  const { referee, player, actor } = await bearer(join, reader(SCROLL), [FRAIL]);
  await expect(await openInvocation(player, actor, 0)).toContainText(pattern("Invocation.ifFails", { damage: 3 }));
  const card = await confirmInvocation(player, { dice: d6(1, 2) });
  await expect(card).toContainText(inOrder(text("Card.failureDamage", { damage: 3 }), "Frail"));
  await expectHitPoints(referee, [actor], [7]);
});

test("a row and a fire say what they really dealt, and name the mark to those who may know it", async ({ join }) => {
  const { referee, player, actor } = await bearer(join, createMage, [
    mark("glass-bones"),
    mark("tinder", { hidden: true }),
  ]);
  const hurled = await cast(player, actor, "Teleport", majorChaos(4, ...d6(1, 2)));
  await expect(hurled).toContainText(inOrder(text("Cited.taken", { damage: 6 }), GLASS));

  const fire = await cast(player, actor, "Teleport", majorChaos(7));
  await scriptDice(player, d6(4));
  await button(fire, "FollowUp.burn").click();
  await expect(chatMessages(player).last()).toContainText(text("Cited.takenBy", { name: "Pell", damage: 8 }));
  await expect(chatMessages(player).last()).not.toContainText(TINDER);
  await expect(noted(chatMessages(referee).last(), "counted")).toContainText(TINDER);
  await expectHitPoints(referee, [actor], [6]);
});

test("an area's card tells each victim's owners what it came to", async ({ join }) => {
  const { referee, player, actor } = await bearer(join, createMage, []);
  const fighter = await createFighter(referee);
  await giveEntries(referee, fighter, [FRAIL]);
  await placeToken(referee, actor, { x: 0, y: 0 });
  await placeToken(referee, fighter, { x: 100, y: 0 });
  const card = await rollTable(referee, "Pell", "extreme-chaos", [...d10(2), ...d6(3)]);
  await button(card, "Area.open").click();
  await dialog(referee).locator("[type=submit]").click();
  await expectHitPoints(referee, [actor, fighter], [17, 5]);
  const line = inOrder(text("Cited.takenBy", { name: "Brannoc", damage: 5 }), "Frail");
  for (const page of [referee, player]) await expect(cards(page)).toContainText(line);
});

test("in a group's cast, only the bearer's spell is spoiled", async ({ join }) => {
  const { referee, actor } = await bearer(join, reader(SCROLL), [mark("traitor-hand")]);
  const other = await createFighter(referee, { name: "Wat", items: [await packed(referee, SCROLL)] });
  const casting = callApi(referee, "castForTokens", [actor, other]);
  await field(dialog(referee), "Invocation.chaosDice").fill("1");
  await scriptDice(referee, d6(4, 5, 6, 1, 4, 5, 6));
  await button(dialog(referee), "Group.cast").click();
  expect((await casting).map(({ outcome }) => outcome.spoiled)).toEqual([true, undefined]);
  await expect(referee.locator("#chat .chaos-group-lines > details > summary")).toHaveText([
    inOrder("Brannoc", text("Group.result.spoiled")),
    inOrder("Wat", text("Group.result.works")),
  ]);
  await expect(chatMessages(referee).last()).toContainText(pattern("Group.tally", { worked: 1 }));
});
