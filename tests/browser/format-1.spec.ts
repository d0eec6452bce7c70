// What was stored in format 1 opens whole. The samples are described in tests/format-1/README.md.
import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { closeWindows, notifications, scriptDice } from "./fixtures/ui.js";
import {
  byUuid,
  facts,
  needsSystemOf,
  numbers,
  openSample,
  readCards,
  readDesk,
  readTab,
  sample,
  tokenUuid,
  undoAll,
  uuidOf,
} from "./format-1-support.js";
import { inPresentWords, withPresentNames } from "./format-1-wording.js";
import {
  answer,
  createFighter,
  d10,
  deskRow,
  entry,
  expectHitPoints,
  expectScore,
  openDesk,
} from "./referee/support.js";
import { button, cards, d6, dialog, KEEP_CONTROL, newCard, openPanel, openTab } from "./support/controls.js";
import { anyOf, pattern, text } from "./support/strings.js";
import { itemNames, itemUuid } from "./support/world.js";
import { system } from "./systems/index.js";

// The samples' dates were read in this zone.
test.use({ timezoneId: "UTC" });

const SCROLL = "Scroll of Unmaking Word";

const expectNumbers = (page, expected) => expect.poll(() => numbers(page, expected)).toEqual(expected);

const expectFacts = (world, read, expected) =>
  expect(async () => expect(facts(await read(), world.words)).toEqual(facts(expected, world.words))).toPass({
    timeout: 30_000,
  });

/** Compares those parts of each actor's Chaos tab that are given. */
async function expectTabs(page, world, tabs) {
  const read = await byUuid(Object.keys(tabs), (uuid) => readTab(page, uuid));
  expect(facts(read, world.words)).toMatchObject(facts(tabs, world.words));
}

/** The recordings have a hidden card's verdict in the player's cast log, where it must not be. */
function withoutHiddenVerdicts({ messages }, tabs) {
  const verdicts = messages.flatMap(({ flags }) => /<strong>(.*?)</.exec(flags?.["chaos-magic"]?.hidden)?.[1] ?? []);
  const isShown = (line) => !verdicts.some((verdict) => line.includes(verdict));
  return Object.fromEntries(
    Object.entries(tabs).map(([uuid, tab]) => [uuid, { ...tab, log: tab.log.filter(isShown) }]),
  );
}

async function expectNoComplaint(page) {
  await expect(page.getByText(anyOf(pattern("Problem.damaged"), pattern("Problem.newer")))).toHaveCount(0);
  await expect(notifications(page).and(page.locator(".error, .warning"))).toHaveCount(0);
}

async function expectToUndo(page, { casts, undone }) {
  expect(await undoAll(page, casts)).toEqual([]);
  await expectNumbers(page, undone);
  await expectNoComplaint(page);
}

test("campaign.json opens with its numbers and marks, and every cast can be undone @v13", async ({ join }) => {
  const world = sample("campaign");
  const page = await openSample(join, world);
  await expectNumbers(page, world.shown);
  await expectNoComplaint(page);
  for (const [uuid, marks] of Object.entries(world.marks)) {
    const { entries, log } = await readTab(page, uuid);
    for (const mark of marks) expect(entries.join()).toContain(mark);
    expect(log.length).toBeGreaterThanOrEqual(world.casts.filter(({ actor }) => actor === uuid).length);
  }
  expect((await readDesk(page)).alarms).toEqual([]);
  // Only a card that has found its cast has buttons.
  const posted = world.messages.filter(({ flags }) => flags["chaos-magic"]?.cast);
  await expect(cards(page).filter({ has: button(page, "Card.undo") })).toHaveCount(posted.length);
  await expectToUndo(page, world);
});

for (const name of ["waiting", "own-tables", "long-days", "fallback", "dnd5e"]) {
  test(`${name}.json opens as it was seen, and every cast can be undone`, async ({ join }) => {
    const world = sample(name);
    const { referee, player } = withPresentNames(world.seen);
    const page = await openSample(join, world);
    await expectNumbers(page, world.shown);
    await expectNoComplaint(page);
    await expectFacts(world, () => readCards(page), inPresentWords(referee.cards));
    await expectFacts(world, () => readDesk(page), { ...referee.desk, cards: inPresentWords(referee.desk.cards) });
    await expectTabs(page, world, referee.tabs);
    if (player) {
      const playersPage = await join("player");
      await expectFacts(world, () => readCards(playersPage), inPresentWords(player.cards));
      await expectTabs(playersPage, world, withoutHiddenVerdicts(world, player.tabs));
      await expectNoComplaint(playersPage);
      await playersPage.close();
    }
    await expectToUndo(page, world);
    await expectTabs(page, world, withPresentNames(world.left));
  });
}

test("what was waiting can be finished from its buttons @v13", async ({ join }) => {
  const world = sample("waiting");
  const [pell, brannoc, aldous] = ["Pell", "Brannoc", "Aldous"].map((name) => uuidOf(world, name));
  const cultists = [tokenUuid(world, "Cultist 1"), tokenUuid(world, "Cultist 2")];
  const page = await openSample(join, world);
  const player = await join("player");
  const click = (key, values = {}) => button(cards(page), key, values).click();

  await test.step("a held cast, a blind one and a hidden card", async () => {
    await click("Card.apply");
    await expectHitPoints(page, [pell], [34]);
    await click("Card.reveal");
    await expect(cards(player).filter({ hasText: text("Card.goesWild", { spell: "Shield" }) })).toContainText("4");
    const hidden = cards(player).filter({ hasText: `Ysolde's "Disc"` });
    await expect(hidden).toHaveCount(0);
    await click("Card.unhide");
    await expect(hidden).toContainText(text("Row.minor-chaos.backlash.name"));
  });

  await test.step("an area and a choice", async () => {
    await click("Area.open");
    await button(dialog(page), "Area.apply").click();
    await expectHitPoints(page, [pell, brannoc, aldous, ...cultists], [31, 21, 20, 12, 13]);
    await click("Choice.open");
    const row = text("Choice.row", { range: 3, name: text("Row.minor-chaos.backlash.name") });
    await answer(page, { "Choice.result": row }, "Card.apply");
    await expectHitPoints(page, [pell], [30]);
  });

  await test.step("a fire, a check and a new spell", async () => {
    await scriptDice(page, d6(5));
    await click("FollowUp.burn");
    await expectHitPoints(page, [brannoc], [16]);
    await click("SpellReward.draw");
    await button(dialog(page), "SpellReward.draw").click();
    await button(dialog(page), "SpellReward.add").click();
    await expect.poll(() => itemNames(page, pell)).toEqual(expect.arrayContaining(["Web", "Knock"]));
    await scriptDice(page, system.check.pass);
    await click("FollowUp.roll", { ability: text("Ability.int") });
    await expect(entry(await openPanel(page, aldous), text("SpellReward.title"))).toBeVisible();
    await closeWindows(page);
  });

  await test.step("a request, a matter of kin and a scroll under a false name", async () => {
    const desk = await openDesk(page);
    await button(desk, "Loot.approve").click();
    await expect.poll(() => itemNames(page, aldous)).toEqual([SCROLL]);
    await expect.poll(() => itemNames(page, brannoc)).toEqual([`Nan's "pie" recipe`]);
    await button(entry(desk, `Old "Nan" O'Dare`), "Ruling.done").click();
    await expect(entry(desk, `Old "Nan" O'Dare`)).toHaveCount(0);
    await button(await openTab(player, brannoc, "inventory"), "Loot.read").click();
    await expect.poll(() => itemNames(page, brannoc)).toEqual([SCROLL]);
  });

  expect(await undoAll(page, world.casts)).toEqual([]);
  await expectHitPoints(page, [pell, ...cultists], [40, 20, 20]);
  expect(await itemNames(page, pell)).toEqual(["Sleep", "Light", "Shield", `Ysolde's "Disc"`, "Teleport"]);
  await expectNoComplaint(page);
});

test("a referee's own tables draw as they did, and deepen the marks that they left", async ({ join }) => {
  const world = sample("own-tables");
  const brannoc = uuidOf(world, "Brannoc");
  const page = await openSample(join, world);
  const draw = async (table, dice, level = 1) => {
    await scriptDice(page, dice);
    return newCard(page, () => callApi(page, "rollTable", brannoc, table, level));
  };
  const [hitPoints] = world.shown[brannoc].hp;

  const frogs = await draw("minor-chaos", [[1, 8], [1, 4], [2, 4], ...d6(3)], 2);
  await expect(frogs).toContainText(`Frog's "croak"`);
  await expectScore(page, brannoc, "dex", 9);
  await expect(await draw("minor-chaos", [[4, 8]], 4)).toContainText("Eels");
  await expectScore(page, brannoc, "str", 10);
  await expect(await draw("major-chaos", [...d10(3), ...d6(1)])).toContainText("Bog Belly");
  await draw("major-chaos", [...d10(1), [3, 4]]);
  await expectHitPoints(page, [brannoc], [hitPoints - 3 - 2 - 4]);
  await expect(await draw("major-chaos", [...d10(5), ...d6(1)])).toContainText("Alas. Your nails");
  await expect(await draw("extreme-chaos", d6(1))).toContainText("A badger.");
  await draw("minor-corruption", [[2, 2]]);

  const desk = await openDesk(page);
  await expect(deskRow(desk, "Brannoc")).toContainText(text("Card.deepened", { name: "Bees adore you" }));
  await expect(entry(desk, text("Ruling.attackers"))).toHaveCount(2);
  await expectNoComplaint(page);
});

test("the clock goes on from where it stood, and ends each drain on time", async ({ join }) => {
  const world = sample("long-days");
  const brannoc = uuidOf(world, "Brannoc");
  const page = await openSample(join, world);
  const row = deskRow(await openDesk(page), "Brannoc");
  const loss = (amount, ability) => text("Effect.loss", { amount, ability: text(`Ability.${ability}`) });
  const nextRound = () => page.evaluate(async () => void (await game.combats.contents[0].nextRound()));
  const advance = (seconds) => page.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);

  await nextRound();
  await expect(row).toContainText(new RegExp(`${loss(2, "str")}\\s+1\\b`));
  await expectScore(page, brannoc, "str", 10);
  await nextRound();
  await expectScore(page, brannoc, "str", 12);

  // Three rounds of this drain's hour have passed.
  await page.evaluate(async () => void (await game.combats.contents[0].delete()));
  await advance(3600 - 30 - 1);
  await expect(row).not.toContainText(`Miller's "itch"`);
  await expect(row).toContainText(loss(3, "con"));
  await advance(1);
  await expectScore(page, brannoc, "con", 12);
  await expectNoComplaint(page);
});

test("an actor and a scroll of format 1 work when they are imported into a running world", async ({ join }) => {
  const world = sample("waiting");
  needsSystemOf(world);
  const page = await join("referee");
  const fighter = await createFighter(page);
  await scriptDice(page, d10(3));
  await callApi(page, "rollTable", fighter, "minor-chaos");

  const exported = uuidOf(world, "Pell");
  const pell = await page.evaluate(
    async ([actor, scroll, fighter]) => {
      const item = await Item.implementation.create(scroll);
      await fromUuidSync(fighter).createEmbeddedDocuments("Item", [item.toObject()]);
      return (await Actor.implementation.create(actor)).uuid;
    },
    [world.actors[0], world.items.find(({ name }) => name === `Smuggler's "map"`), fighter],
  );
  await expectNumbers(page, { [pell]: world.shown[exported] });
  await expectTabs(page, world, { [pell]: world.seen.referee.tabs[exported] });

  await scriptDice(page, KEEP_CONTROL);
  await callApi(page, "cast", await itemUuid(page, pell, "Teleport"), {});
  expect(await callApi(page, "pool", pell)).toEqual({ left: 32, max: 60 });
  const [first] = world.casts.filter(({ actor }) => actor === exported);
  expect(await undoAll(page, [{ actor: pell, id: first.id }])).toEqual([]);
  expect(await callApi(page, "pool", pell)).toEqual({ left: 37, max: 60 });
  expect(await itemNames(page, pell)).not.toContain("Web");

  await scriptDice(page, d6(6, 5, 4));
  const scroll = await itemUuid(page, fighter, `Smuggler's "map"`);
  const card = await newCard(page, () => callApi(page, "cast", scroll, { chaosDice: 1 }));
  await expect(card).toContainText(text("Card.works", { spell: "Unmaking Word" }));
  expect(await itemNames(page, fighter)).toEqual([SCROLL]);
  await expectNoComplaint(page);
});
