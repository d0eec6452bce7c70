// A spell's targets, from the click that casts it to the one that undoes it.
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { chatMessages, notifications, scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, cards, castSpell, d6, dialog, field, invokeFromPanel } from "../support/controls.js";
import { openPanel, openTab } from "../support/controls.js";
import { SQUARE, targetTokens } from "../support/grid.js";
import { text } from "../support/strings.js";
import { createCharacter, createMonster, itemUuid, packed, placeToken, spell } from "../support/world.js";
import { createFighter, createMage, expectHitPoints } from "./support.js";

const d20 = (...faces) => faces.map((face) => [face, 20]);
const lines = (card) => card.locator(".chaos-targets li");
const line = (card, name) => lines(card).filter({ hasText: name });
const failed = (damage) => text("Strike.damage.failed", { damage });
const saved = (damage) => text("Strike.damage.saved", { damage });
const uuidsOf = (tokens) => tokens.map(({ uuid }) => uuid);

const BLAST = { radius: 10, save: { pass: "half" }, onTargets: [{ kind: "damage", amount: { dice: 2, faces: 6 } }] };

/** A mage who casts Blast at no risk. */
const createBlaster = (page) =>
  createMage(page, { level: 11, items: [spell("Blast", 1, {}, { effects: JSON.stringify(BLAST) })] });

const blast = async (page, mage) => castSpell(await openTab(page, mage, "spells"), "Blast", d6(5, 5));

/** Unlinked goblins with 30 hit points, in a row. Each of `tokens` has its `save` and its token's data. */
async function placeGoblins(page, ...tokens) {
  const bases = {};
  const placed = [];
  for (const [index, { save, ...token }] of tokens.entries()) {
    bases[save] ??= await createMonster(page, { name: "Goblin", hp: 30, save });
    const place = { name: `Goblin ${index + 1}`, x: index * SQUARE, y: 0, actorLink: false };
    placed.push(await placeToken(page, bases[save], { ...place, ...token }));
  }
  return placed;
}

test("Rain of Teeth on six goblins takes three clicks and one card, and one Undo takes back both rounds", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const items = [await packed(referee, "scrollteethrain0")];
  const cleric = await createCharacter(referee, { className: "Cleric", level: 6, hp: 20, items });
  const goblins = await placeGoblins(referee, ...[16, 16, 16, 16, 10, 10].map((save) => ({ save })));
  await targetTokens(player, goblins);

  const dice = d6(6, 5, 4, 3, 3, 3, 3);
  const own = await invokeFromPanel(await openPanel(player, cleric), "Rain of Teeth", { chaosDice: 1, dice });
  await expect(lines(own)).toHaveText(goblins.map((_, index) => `Goblin ${index + 1}`));
  await expect(button(own, "Strike.resolve")).toHaveCount(0);

  const card = cards(referee).last();
  await scriptDice(referee, d20(10, 10, 10, 10, 10, 10));
  await button(card, "Strike.resolve").dblclick();
  await expect(lines(own)).toContainText([...Array(4).fill(failed(12)), saved(6), saved(6)]);
  await expectHitPoints(referee, uuidsOf(goblins), [18, 18, 18, 18, 24, 24]);
  await expect(chatMessages(player)).toHaveCount(1);
  await expect(line(card, "Goblin 1")).toContainText(text("Strike.rolled", { total: 10, target: 16 }));
  await expect(own).not.toContainText("16");
  expect(await axeFindings(referee, ".chaos-card")).toEqual([]);

  await scriptDice(referee, d6(1, 1, 1, 1));
  await button(card, "Strike.next", { round: 2 }).click();
  await expect(lines(card)).toHaveCount(12);
  await scriptDice(referee, d20(1, 1, 1, 1, 20, 20));
  await button(card, "Strike.resolve").click();
  await expectHitPoints(referee, uuidsOf(goblins), [14, 14, 14, 14, 22, 22]);

  await button(card, "Card.undo").click();
  await expect(own).toContainText(text("Card.undone"));
  await expectHitPoints(referee, uuidsOf(goblins), Array(6).fill(30));
});

test("the referee ticks all around one target, turns a save and undoes a line, and a hidden token stays so", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  await referee.evaluate((size) => game.scenes.active.update({ grid: { size, distance: 5, units: "ft" } }), SQUARE);
  const mage = await createBlaster(referee);
  const lurker = { save: 16, hidden: true, name: "Lurker" };
  const goblins = await placeGoblins(referee, { save: 16 }, lurker, { save: 10 }, { save: 16 });
  await targetTokens(player, [goblins[0]]);
  const own = await blast(player, mage);

  const card = cards(referee).last();
  await button(card, "Strike.change").click();
  const around = text("Area.around", { name: "Goblin 1", feet: 10 });
  await field(dialog(referee), "Area.shortcut").selectOption({ label: around });
  await scriptDice(referee, d20(10, 10, 10));
  await button(dialog(referee), "Strike.resolve").click();
  await expectHitPoints(referee, uuidsOf(goblins), [20, 20, 25, 30]);
  await expect(lines(own)).toContainText([failed(10), saved(5)]);
  await expect(lines(own)).toHaveCount(2);
  const stored = await player.evaluate(() => JSON.stringify(game.messages.contents.map((it) => it.toObject())));
  expect(stored).not.toMatch(new RegExp(`Lurker|${goblins[1].id}`));

  await button(card, "Strike.turnToPass", { name: "Goblin 1" }).click();
  await expect(line(own, "Goblin 1")).toContainText(saved(5));
  await button(card, "Strike.undoTarget", { name: "Lurker" }).click();
  await expectHitPoints(referee, uuidsOf(goblins), [25, 30, 25, 30]);

  await referee.evaluate((id) => game.scenes.active.deleteEmbeddedDocuments("Token", [id]), goblins[2].id);
  await button(card, "Strike.redoTarget", { name: "Lurker" }).click();
  await expectHitPoints(referee, [goblins[1].uuid], [20]);
  await expect(line(card, "Goblin 3")).toContainText(saved(5));
});

test("a player rolls their own line with no referee online, and only the caster's owners see the points left", async ({
  join,
}) => {
  const [referee, player, bystander] = [await join("referee"), await join("player"), await join("second player")];
  const [mage, fighter] = [await createBlaster(referee), await createFighter(referee, { hp: 30, save: 12 })];
  const [goblin] = await placeGoblins(referee, { save: 16 });
  await targetTokens(player, [await placeToken(referee, fighter, { x: 0, y: SQUARE }), goblin]);
  await referee.close();

  const own = await blast(player, mage);
  await expect(own).toContainText(text("Card.pointsLeft", { count: 19 }));
  await expect(button(own, "Strike.roll")).toHaveCount(1);
  await scriptDice(player, d20(12));
  await button(line(own, "Brannoc"), "Strike.roll").click();
  await expect(line(own, "Brannoc")).toContainText(text("Strike.rolled", { total: 12, target: 12 }));
  await expectHitPoints(player, [fighter, goblin.uuid], [25, 30]);

  const seen = cards(bystander).last();
  await expect(line(seen, "Brannoc")).toContainText(saved(5));
  await expect(seen.locator("button")).toHaveCount(0);
  await expect(seen).not.toContainText(text("Card.pointsLeft", { count: 19 }));
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1).toObject()))).not.toMatch(/left/i);
});

test("with no targets and no tokens, the referee picks from the party", async ({ join }) => {
  const referee = await join("referee");
  const [mage, fighter] = [await createBlaster(referee), await createFighter(referee, { hp: 30, save: 12 })];
  const card = await blast(referee, mage);
  await expect(card).toContainText(text("Strike.refereePicks"));
  await button(card, "Strike.pick").click();
  await dialog(referee).getByLabel("Brannoc").check();
  await scriptDice(referee, d20(11));
  await button(dialog(referee), "Strike.resolve").click();
  await expect(lines(card)).toContainText([failed(10)]);
  await expectHitPoints(referee, [mage, fighter], [20, 20]);
});

test("a macro gives the targets as tokens or actors, and only a referee's resolves them", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createBlaster(referee);
  const goblins = await placeGoblins(referee, { save: 16 }, { save: 10 }, { save: 16 });
  const item = await itemUuid(referee, mage, "Blast");
  await targetTokens(player, [goblins[2]]);
  const [token] = goblins[0].uuid.split(".Actor.");

  await scriptDice(player, d6(5, 5));
  const report = await callApi(player, "cast", item, { targets: [token, goblins[0].uuid, goblins[1].uuid] });
  expect(await callApi(player, "resolve", report)).toBeUndefined();
  await expect(notifications(player)).toContainText(text("Problem.notReferee"));
  await expect(lines(cards(referee).last())).toHaveCount(2);
  await scriptDice(referee, d20(10, 10));
  expect([await callApi(referee, "resolve", report), await callApi(referee, "resolve", report)]).toEqual([true, true]);
  await expectHitPoints(referee, uuidsOf(goblins), [20, 25, 30]);

  await expect(callApi(player, "cast", item, { targets: token })).rejects.toThrow("targets must be a list");
  await expect(callApi(player, "cast", item, { targets: [item] })).rejects.toThrow("Expected a token or an actor");
  await callApi(player, "cast", item, {});
  await expect(lines(cards(referee).last())).toHaveText(["Goblin 3"].map((name) => new RegExp(name)));
});
