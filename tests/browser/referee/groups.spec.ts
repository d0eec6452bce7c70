import { callApi, selectTokens } from "../api/support.js";
import { expect, reload, test } from "../fixtures/index.js";
import { chatMessages, closeWindows, scriptDice, setRollMode } from "../fixtures/ui.js";
import { axeFindings, button, cards, d6, dialog, field, hostCards, KEEP_CONTROL } from "../support/controls.js";
import { placeMonsters, targetTokens } from "../support/grid.js";
import { faintText, onEachLog } from "../support/legibility.js";
import { inOrder, text } from "../support/strings.js";
import { countWrites, createMonster, packed, placeToken, remove, setSetting, SLEEP } from "../support/world.js";
import { clearChat, createFighter, createMage, expectHitPoints, openDesk } from "./support.js";

const RAIN = "scrollteethrain0";
/** Rain of Teeth with one chaos die: it works and deals 4 damage, or it fails. */
const [WORKS, FAILS] = [d6(4, 5, 6, 1, 1, 1, 1), d6(1, 2, 3)];

const lines = (page) => page.locator("#chat .chaos-group-lines > details");
const line = (page, name) => lines(page).filter({ has: page.locator("> summary", { hasText: name }) });
const summaries = (page) => lines(page).locator("> summary");
const targets = (page) => page.locator("#chat .chaos-group > .chaos-strike li");
const all = (page, action) => button(page.locator("#chat"), `Group.all.${action}`);
const tokenOf = ({ uuid }) => uuid.replace(/\.Actor\.\w+$/, "");

async function unfoldLine(page, name) {
  await line(page, name).locator("> summary").click();
  return line(page, name).locator(".chaos-card");
}

/** What a page has of the chat, drawn or stored, that a player could come to read. */
const chatOf = (page) =>
  page.evaluate(() => {
    const stored = game.messages.filter(({ visible }) => visible).map(({ content, alias }) => alias + content);
    return [document.querySelector("#chat .chat-log").innerHTML, ...stored].join();
  });

/** Unlinked tokens of one cultist with a scroll of Rain of Teeth. */
async function placeReaders(page, ...tokens) {
  const base = await createMonster(page, { items: [await packed(page, RAIN)] });
  const placed = [];
  for (const token of tokens) placed.push(await placeToken(page, base, { actorLink: false, y: 300, ...token }));
  return placed;
}

async function castTogether(page, casters, dice) {
  const casting = callApi(page, "castForTokens", casters);
  await field(dialog(page), "Invocation.chaosDice").fill("1");
  await scriptDice(page, dice);
  await button(dialog(page), "Group.cast").click();
  return casting;
}

test("a group's cast is one card, resolved and undone at once or line by line @v13", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const readers = await placeReaders(referee, { name: "Asp" }, { name: "Bane" }, { name: "<i>Crow</i>" });
  const casters = readers.map(({ uuid }) => uuid);
  const hound = await placeToken(referee, await createMonster(referee, { name: "Hound" }));
  const goblins = await placeMonsters(referee, 2, { save: 15 });
  const victims = goblins.map(({ uuid }) => uuid);
  await targetTokens(referee, goblins);
  await selectTokens(
    referee,
    [...readers, hound].map(({ id }) => id),
  );
  await button(await openDesk(referee), "Group.title").click();
  await field(dialog(referee), "Invocation.chaosDice").fill("1");
  await scriptDice(referee, [...WORKS, ...FAILS, ...WORKS]);
  const counts = await countWrites(referee);
  await button(dialog(referee), "Group.cast").click();

  const [waits, works] = [text("Group.waiting"), text("Group.result.works")];
  await expect(summaries(referee)).toHaveText([
    inOrder("Asp", waits, works),
    inOrder("Bane", text("Group.result.fails"), text("Group.damage", { damage: 3 })),
    inOrder("<i>Crow</i>", waits, works),
  ]);
  expect(await counts()).toEqual({ writes: 3, ourMessages: 1, otherMessages: 0 });
  await expect(chatMessages(referee).last().locator(".chaos-card-text")).toHaveCount(1);
  await closeWindows(referee);

  await expect(targets(referee)).toHaveText([/1\s*$/, /2\s*$/]);
  const asp = await unfoldLine(referee, "Asp");
  await scriptDice(referee, Array(4).fill([1, 20]));
  await all(referee, "resolve").dblclick();
  await expectHitPoints(referee, victims, [12, 12]);
  await expect(all(referee, "resolve")).toHaveCount(0);
  await expect(summaries(referee).filter({ hasText: waits })).toHaveCount(0);
  await expect(asp).toContainText(text("Strike.damage.failed", { damage: 4 }));
  const total = text("Group.failedAndDamage", { failed: text("Group.failed", { failed: 2, count: 2 }), damage: 8 });
  await expect(targets(referee)).toContainText([total, total]);
  expect(await axeFindings(referee, "#chat .chaos-group")).toEqual([]);
  await onEachLog(referee, async (log) => expect(await faintText(cards(referee).first()), log).toEqual([]));

  await button(asp, "Card.undo").click();
  await expectHitPoints(referee, victims, [16, 16]);
  await expect(line(referee, "Asp").locator("> summary s")).toHaveText(works);
  await expect(targets(referee)).toContainText(Array(2).fill(text("Strike.damage.failed", { damage: 4 })));

  // A deleted caster's cast can still be taken off its victims.
  await remove(referee, tokenOf(readers[2]));
  await expect(await unfoldLine(referee, "Crow")).toBeVisible();
  await expect(line(referee, "Crow")).toContainText(text("Card.gone"));
  await all(referee, "undo").click();
  await expectHitPoints(referee, [...victims, ...casters.slice(0, 2)], [20, 20, 8, 8]);
  await expect(all(referee, "undo")).toHaveCount(0);
  await expect(chatMessages(player)).toHaveCount(0);
});

test("a player sees only the lines that they may, and no sign of the others", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee, { items: [await packed(referee, RAIN)] });
  const [lurker, asp] = await placeReaders(referee, { name: "Lurker", hidden: true }, { name: "Asp" });
  await castTogether(referee, [lurker.uuid, fighter, asp.uuid], [...FAILS, ...FAILS, ...FAILS]);
  const sender = chatMessages(player).locator(".message-sender");

  await expect(cards(player)).toHaveText([inOrder(text("Card.fails", { spell: "Rain of Teeth" }))]);
  await expect(sender).toHaveText(["Brannoc"]);
  expect(await chatOf(player)).not.toMatch(/Lurker|Asp|chaos-group/);
  const stored = await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1).toObject()));
  expect(stored).not.toMatch(/Lurker|Asp\b/);
  await expect(summaries(referee).filter({ hasText: text("Card.secret") })).toHaveText([/Lurker/, /Asp/]);

  await all(referee, "showAll").click();
  await expect(summaries(player)).toHaveText([/Brannoc/, /Asp/]);
  await expect(sender).toHaveText([text("Group.casters", { count: 2 })]);
  await expect(all(referee, "showAll")).toHaveCount(0);
  await expect(await unfoldLine(player, "Asp")).toBeVisible();
  await expect(chatMessages(player).locator(".chaos-button")).toHaveCount(0);

  // Nothing is left of Asp's cast but the card's copy. A public card keeps none of a private cast.
  for (const token of [lurker, asp]) await remove(referee, tokenOf(token));
  await reload(player);
  await expect(summaries(player)).toHaveText([/Brannoc/, /Asp/]);
  expect(await chatOf(player)).not.toContain("Lurker");
  await button(await unfoldLine(referee, "Asp"), "Card.hide").click();
  await expect(sender).toHaveText(["Brannoc"]);
  expect(await chatOf(player)).not.toMatch(/Lurker|Asp|chaos-group/);

  await all(referee, "hide").click();
  await expect(chatMessages(player).locator(".message-content")).toHaveText([text("Card.hidden")]);
  await all(referee, "unhide").click();
  await expect(summaries(player)).toHaveText([/Brannoc/, /Asp/]);
  await expect(summaries(referee)).toHaveText([/Brannoc/, /Asp/]);
  expect(await chatOf(player)).not.toContain("Lurker");
});

test("a group's card adds up, for each reader, only the casts and targets that they may know of", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const readers = await placeReaders(referee, { name: "Asp" }, { name: "Bane" }, { name: "Lurker", hidden: true });
  const goblin = await createMonster(referee, { name: "Goblin", save: 15 });
  const seen = await placeToken(referee, goblin, { name: "Seen", actorLink: false });
  const unseen = await placeToken(referee, goblin, { name: "Unseen", actorLink: false, x: 500, hidden: true });
  await targetTokens(referee, [seen, unseen]);
  await castTogether(
    referee,
    readers.map(({ uuid }) => uuid),
    [...WORKS, ...WORKS, ...WORKS],
  );
  await all(referee, "showAll").click();
  await expect(targets(player)).toHaveText(["Seen"]);

  await scriptDice(referee, Array(6).fill([1, 20]));
  await all(referee, "resolve").click();
  const total = (count) =>
    text("Group.failedAndDamage", { failed: text("Group.failed", { failed: count, count }), damage: 4 * count });
  await expect(targets(referee)).toHaveText([
    inOrder("Seen", total(3), text("Strike.downed")),
    inOrder("Unseen", text("Strike.hidden"), total(3)),
  ]);
  await expect(targets(player)).toHaveText([`Seen ${total(2)}`]);
  expect(await chatOf(player)).not.toMatch(/Lurker|Unseen/);
});

test("a group's held and blind casts wait for one click, and the system's card for a caster's own", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const readers = await placeReaders(referee, { name: "Asp" }, { name: "Bane" }, { name: "Lurker", hidden: true });
  const casters = readers.map(({ uuid }) => uuid);
  await setSetting(referee, "holdResults", true);
  await castTogether(referee, casters, [...FAILS, ...FAILS, ...FAILS]);
  await expectHitPoints(referee, casters, [8, 8, 8]);
  await all(referee, "apply").click();
  await expectHitPoints(referee, casters, [5, 5, 5]);
  await expect(all(referee, "apply")).toHaveCount(0);

  await clearChat(referee);
  await setRollMode(referee, "blind");
  await castTogether(referee, casters, [...FAILS, ...FAILS, ...FAILS]);
  const stored = await referee.evaluate(() => JSON.stringify(game.messages.contents[0].toObject()));
  expect(stored).not.toMatch(/fails|failed|success|faces/i);
  await all(referee, "reveal").click();
  await expectHitPoints(referee, casters, [2, 2, 5]);
  await expect(summaries(player)).toHaveText([/Asp/, /Bane/]);
  expect(await chatOf(player)).not.toContain("Lurker");

  await clearChat(referee);
  await setRollMode(referee, "public");
  const mages = [await createMage(referee, { level: 3 }), await createMage(referee, { name: "Ada", level: 3 })];
  const casting = callApi(referee, "castForTokens", mages);
  await field(dialog(referee), "Group.spell").selectOption(SLEEP.name);
  await scriptDice(referee, [...KEEP_CONTROL, ...KEEP_CONTROL]);
  await button(dialog(referee), "Group.cast").click();
  await casting;
  await expect(chatMessages(player)).toHaveCount(1);
  await button(await unfoldLine(player, "Ada"), "Card.showSpell").click();
  await expect(hostCards(referee).locator(".message-sender")).toHaveText(["Ada"]);
});
