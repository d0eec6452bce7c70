// Triggers in the digest and on the Chaos tab, from real clicks.
import { expect, test } from "../fixtures/index.js";
import { chatMessages, scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, cards, d6, openPanel } from "../support/controls.js";
import { noted, ownRoll } from "../support/rolls.js";
import { inOrder, text } from "../support/strings.js";
import { placeToken } from "../support/world.js";
import { system } from "../systems/index.js";
import { createFighter, entry, expectHitPoints, openDesk, placeCultists, rollTable, startCombat } from "./support.js";

const ROWS = { "iron-burns": 3, "traitor-hand": 6, "gold-hunger": 7, lodger: 10, beacon: 12, "shared-wounds": 19 };
const MOTHS_ROW = 16;

const markName = (key) => text(`Row.major-corruption.${key}.name`);
const digests = (page) => chatMessages(page).locator(".chaos-digest:visible");
const line = (page, key) =>
  digests(page)
    .last()
    .getByRole("group", { name: markName(key) });

/** A player's fighter with 10 hit points, and these Major corruptions. */
async function markedFighter(referee, ...keys) {
  const uuid = await createFighter(referee);
  for (const key of keys) await rollTable(referee, "Brannoc", "major-corruption", [[ROWS[key], 20]]);
  return uuid;
}

const closeDesk = (page) => page.evaluate(() => foundry.applications.instances.get("chaos-desk").close().then(Boolean));

test("a fight's digest is rolled once, shows its results, and is undone in place", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await markedFighter(referee, "lodger", "traitor-hand", "traitor-hand", "iron-burns", "beacon");
  await closeDesk(referee);
  const [player, bystander] = [await join("player"), await join("second player")];
  await startCombat(referee, await placeToken(referee, fighter));
  await expect(digests(player)).toContainText(
    inOrder(text("Digest.occasion.fight"), "Brannoc", markName("lodger"), text("Reminder.attacked-first")),
  );
  const messages = await referee.evaluate(() => game.messages.size);

  await scriptDice(referee, d6(1, 5));
  await button(digests(referee), "Digest.rollAll", { count: 2 }).dblclick();
  await expect(line(player, "lodger").locator(".chaos-struck")).toContainText(text("Condition.possessed.name"));
  await expect(line(player, "traitor-hand").locator(".chaos-firing-result")).toContainText("5");
  await expect(digests(player).getByRole("button")).toHaveText([text("Firing.apply")]);

  await scriptDice(player, [[3, 4]]);
  await button(line(player, "iron-burns"), "Firing.apply").dblclick();
  await expectHitPoints(referee, [fighter], [7]);
  await expect(button(digests(referee), "Firing.apply")).toHaveCount(0);
  expect(await axeFindings(referee, "#chat .chaos-digest")).toEqual([]);
  await button(digests(referee), "Digest.undo", { name: markName("iron-burns") }).click();
  await expectHitPoints(referee, [fighter], [10]);
  await expect(line(player, "iron-burns")).toContainText(text("Card.undone"));
  expect(await referee.evaluate(() => game.messages.size)).toBe(messages);
  await expect(digests(bystander)).toHaveCount(0);

  await button(cards(referee).filter({ hasText: markName("lodger") }), "Card.hide").click();
  await expect(digests(player)).not.toContainText(markName("lodger"));
});

test("hiding a mark takes what it triggered off the rolls that named that", async ({ join }) => {
  test.skip(!system.rolls?.attack?.result, "This game system's attacks take no modifiers.");
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee);
  await rollTable(referee, "Brannoc", "minor-corruption", [[MOTHS_ROW, 20]]);
  await closeDesk(referee);
  await startCombat(referee, await placeToken(referee, fighter));
  await scriptDice(player, d6(1));
  await button(digests(player), "Firing.roll").click();
  await expect(digests(player).locator(".chaos-struck")).toBeVisible();
  await referee.evaluate(
    ([uuid, items]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", items).then(Boolean),
    [fighter, system.rolls.attack.items ?? []],
  );
  const counted = noted(await ownRoll(player, fighter, "attack"), "counted");
  await expect(counted).toContainText(text("Condition.moth-blind.name"));

  const card = cards(referee).first();
  await button(card, "Card.hide").click();
  await expect(counted).toContainText(text("RollNote.hiddenSource"));
  await button(card, "Card.unhide").click();
  await expect(counted).toContainText(text("Condition.moth-blind.name"));
});

test("one who joins a fight late has a digest of their own", async ({ join }) => {
  const referee = await join("referee");
  const late = await placeToken(referee, await markedFighter(referee, "lodger"));
  const first = await placeToken(referee, await createFighter(referee, { name: "Odo" }), { y: 300 });
  const combat = await startCombat(referee, first);
  await combat.evaluate(async (combat, { id, uuid }) => {
    const combatant = { actorId: fromUuidSync(uuid).id, tokenId: id, sceneId: game.scenes.active.id };
    await combat.createEmbeddedDocuments("Combatant", [combatant]);
  }, late);
  await expect(digests(referee)).toContainText(inOrder(text("Digest.occasion.joining"), "Brannoc", markName("lodger")));
});

test("a horde is folded away, is told to no player, and keeps its fold through a roll", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const cultists = await placeCultists(referee, ...Array(8).fill({}));
  await scriptDice(referee, Array(8).fill([ROWS.lodger, 20]));
  await referee.evaluate(async (cultists) => {
    for (const { uuid } of cultists) await game.modules.get("chaos-magic").api.rollTable(uuid, "major-corruption");
  }, cultists);
  await startCombat(referee, ...cultists);
  await expect(line(referee, "lodger")).toHaveCount(6);
  await digests(referee)
    .getByText(text("Digest.more.other", { count: 2 }))
    .click();
  await button(digests(referee), "Digest.rollAll", { count: 8 }).click();
  await expect(digests(referee).locator(".chaos-firing-result:visible")).toHaveCount(8);
  await expect(digests(player)).toHaveCount(0);
});

test("a table with no tracker begins a fight, and passes rounds and days, at the desk", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await markedFighter(referee, "shared-wounds", "gold-hunger");
  const [desk, player] = [await openDesk(referee), await join("player")];
  await button(desk, "Desk.beginFight").click();
  await expect(digests(player)).toContainText(inOrder(text("Digest.occasion.fight"), text("Firing.moment.round")));
  await button(desk, "Desk.pass.rounds").click();
  await expect(digests(player)).toHaveCount(2);
  await button(line(player, "shared-wounds"), "Firing.apply").click();
  await expectHitPoints(referee, [fighter], [9]);

  await button(desk, "Desk.restParty").click();
  await button(line(player, "gold-hunger"), "Firing.apply").click();
  await expect(entry(await openPanel(referee, fighter), text("Condition.gold-starved.name"))).toContainText(
    text("Time.untilDawn"),
  );

  await referee.evaluate(() => game.time.advance(4 * 24 * 3600).then(Boolean));
  const nth = (number) => ({ action: text("Firing.apply"), number, total: 3 });
  await button(line(player, "gold-hunger"), "Digest.nth", nth(1)).click();
  await expect(button(line(referee, "gold-hunger"), "Digest.nth", nth(2))).toBeVisible();
});

test("a moment that was missed is fired from the Chaos tab, with a card", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await markedFighter(referee, "iron-burns");
  await closeDesk(referee);
  const player = await join("player");
  await scriptDice(player, [[4, 4]]);
  await button(await openPanel(player, fighter), "Firing.apply").dblclick();
  await expectHitPoints(referee, [fighter], [6]);
  await expect(cards(referee)).toHaveCount(2);
  await expect(cards(referee).last()).toContainText(inOrder(markName("iron-burns"), text("Firing.moment.fight")));
  await button(cards(referee).last(), "Card.undo").click();
  await expectHitPoints(referee, [fighter], [10]);
});
