// What the module owes to every game system. All that differs between them is in the drivers.
import { RELICS } from "../../packs/relics.js";
import { expect, setModuleActive, test } from "./fixtures/index.js";
import {
  chatMessages,
  hotbarSlot,
  openFromHeader,
  openSheet,
  scriptDice,
  selectToken,
  setRollMode,
} from "./fixtures/ui.js";
import {
  cast,
  createFighter,
  createMage,
  d10,
  deskRow,
  entry,
  expectHitPoints,
  expectScore,
  majorChaos,
  minorChaos,
  openDesk,
  rollTable,
} from "./referee/support.js";
import {
  badge,
  button,
  cards,
  castSpell,
  checkVerdicts,
  confirmInvocation,
  d6,
  dragToHotbar,
  dropArea,
  field,
  hostCards,
  invokeFromPanel,
  itemRow,
  KEEP_CONTROL,
  newCard,
  openItem,
  openPanel,
  openTab,
  pool,
  rest,
  spellIcon,
  unfold,
} from "./support/controls.js";
import { GRIMOIRE_LEVELS, postHostCard } from "./support/grimoire.js";
import { ability, condition, pointsLeft, pointsSpent, scrollOf } from "./support/phrases.js";
import { inOrder, pattern, text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  countWrites,
  createActor,
  createCharacter,
  createMonster,
  CURE,
  hitPoints,
  itemNames,
  itemUuid,
  openGrimoire,
  packed,
  placeToken,
  remove,
  SCROLL,
  SLEEP,
  spell,
  stored,
  update,
  withCopies,
} from "./support/world.js";
import { has, needs, system } from "./systems/index.js";

const WORD = "Unmaking Word";
const COPIES = has("copies") ? 2 : 1;
const FAILS = { dice: d6(1, 2) };

/** All that the game system has stored on an actor, and all that its spell list says, less the module's additions. */
async function systemsCounters(sheet, uuid) {
  const { system: data, items } = await stored(sheet.page(), uuid);
  const shown = await sheet.locator(system.selectors.spellList ?? ":not(*)").evaluateAll((lists) =>
    lists.flatMap((list) => {
      const copy = list.cloneNode(true);
      for (const addition of copy.querySelectorAll(".chaos, .chaos-badge, .chaos-book")) addition.remove();
      return [copy.textContent.replace(/\s+/g, " "), ...[...copy.querySelectorAll("input")].map(({ value }) => value)];
    }),
  );
  return { data, items: items.map((item) => item.system), shown };
}

async function createCleric(page, copies) {
  const items = [withCopies(await packed(page, CHAOS_SPELL), copies)];
  return createCharacter(page, { name: "Morwen", className: "Cleric", level: 4, items });
}

const createReader = async (page, options) => createFighter(page, { items: [await packed(page, SCROLL)], ...options });

const undoLast = (referee) => button(cards(referee).last(), "Card.undo").click();

test("the system's cast click spends points and nothing of the system's, in one write and one message @v13", async ({
  join,
}) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [withCopies(SLEEP, 2)] });
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(4, 4));
  const [before, counts] = [await systemsCounters(sheet, pell), await countWrites(player)];

  await expect(await castSpell(sheet, "Sleep", KEEP_CONTROL)).toContainText(pointsSpent(1));
  await expect(pool(sheet)).toContainText(pointsLeft(3, 4));
  await expect(hostCards(referee)).toHaveText([/Sleep/]);
  expect(await counts()).toEqual({ writes: 1, ourMessages: 1, otherMessages: 1 });
  expect(await systemsCounters(sheet, pell)).toEqual(before);
});

test("a caster on spell points needs no prepared copy", async ({ join }) => {
  const page = await join("referee");
  const sheet = await openTab(page, await createCharacter(page, { level: 3, items: [SLEEP] }), "spells");
  await expect(await castSpell(sheet, "Sleep", KEEP_CONTROL)).toContainText(pointsSpent(1));
  await expect(pool(sheet)).toContainText(pointsLeft(3, 4));
});

test("the system's hotbar macro casts as its sheet does", async ({ join }) => {
  needs("hotbar");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [withCopies(SLEEP, 2)] });
  const token = await placeToken(referee, pell);
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");
  await dragToHotbar(sheet, "Sleep", 1);
  await selectToken(player, token.id);
  const before = await systemsCounters(sheet, pell);

  await scriptDice(player, KEEP_CONTROL);
  await expect(await newCard(player, () => hotbarSlot(player, 1).click())).toContainText(pointsSpent(1));
  await expect(pool(sheet)).toContainText(pointsLeft(3, 4));
  await expect(hostCards(referee)).toHaveText([/Sleep/]);
  expect(await systemsCounters(sheet, pell)).toEqual(before);
});

test("other casters and divine spells cast and spend as they do without the module", async ({ join }) => {
  needs("ownCast");
  const referee = await join("referee");
  const cases = [
    [CURE, { className: "Cleric", level: 4 }],
    [SLEEP, { level: 3, npc: true }],
    [SLEEP, { level: 3, profile: { points: false } }],
  ];
  if (has("divineSpells")) cases.push([CURE, { level: 4 }]);
  if (has("cantrips")) cases.push([spell("Glimmer", 0), { level: 3 }]);
  if (has("levelZero")) cases.push([SLEEP, { level: 0 }]);

  const castEach = async () => {
    const left = [];
    for (const [item, options] of cases) {
      const actor = await createCharacter(referee, { ...options, items: [withCopies(item, 2)] });
      const sheet = await openTab(referee, actor, "spells");
      const posted = await hostCards(referee).count();
      await expect(badge(sheet, item.name)).toHaveCount(0);
      await spellIcon(sheet, item.name).click();
      await expect(hostCards(referee)).toHaveCount(posted + 1);
      // Some systems spend the copy after they post the card. This write lands after theirs.
      await update(referee, actor, { name: "Spent" });
      left.push(await copiesLeft(referee, actor, item.name));
      expect(await stored(referee, actor, "flags.chaos-magic.ledgers")).toBeUndefined();
      await remove(referee, actor);
    }
    return left;
  };
  const withModule = await castEach();
  await expect(cards(referee)).toHaveCount(0);
  await setModuleActive(referee, false);
  expect(withModule).toEqual(await castEach());
  expect(withModule[0]).toBe(has("spending") ? COPIES - 1 : COPIES);
});

test("ten renders leave one of each addition, with the Chaos tab and its sections still open", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [SLEEP, await packed(page, SCROLL)] });
  const sheet = await openTab(page, pell, "chaos-magic");
  await unfold(sheet.locator(".chaos-panel"), "Setup.title");
  for (let render = 1; render <= 10; render++) {
    await update(page, pell, { name: `Pell ${render}` });
    await expect(sheet.locator("input[name=name]")).toHaveValue(`Pell ${render}`);
  }
  await expect(field(sheet, "Setup.level")).toBeVisible();
  await expect(sheet.locator(system.selectors.spellList).first()).toBeHidden();
  for (const addition of [".chaos-tab-link", ".chaos-tab", ".chaos-panel"]) {
    await expect(sheet.locator(addition)).toHaveCount(1);
  }

  await openTab(page, pell, "spells");
  await expect(sheet.locator(".chaos-panel")).toBeHidden();
  await expect(pool(sheet)).toHaveText([pattern("Pool.count", { left: 1, max: 1 })]);
  await expect(badge(sheet, "Sleep")).toHaveText([text("Badge.points", { count: 1, risk: 50 })]);
  await openTab(page, pell, "inventory");
  await expect(button(itemRow(sheet, scrollOf(WORD)), "Cast.invoke")).toHaveCount(1);
});

test("a failed prepared Chaos spell loses one copy, in two writes at most, and undo gives it back @v13", async ({
  join,
}) => {
  const referee = await join("referee");
  const cleric = await createCleric(referee, 2);
  const player = await join("player");
  const sheet = await openTab(player, cleric, "spells");
  await expect(itemRow(sheet, WORD)).toContainText("12");
  const before = await systemsCounters(sheet, cleric);

  await spellIcon(sheet, WORD).click();
  const card = await confirmInvocation(player, { dice: d6(6, 5) });
  await expect(card).toContainText(text("Card.works", { spell: WORD }));
  await postHostCard(card);
  await expect(hostCards(referee)).toHaveText([new RegExp(WORD)]);
  expect(await systemsCounters(sheet, cleric)).toEqual(before);

  const counts = await countWrites(player);
  await spellIcon(sheet, WORD).click();
  await expect(await confirmInvocation(player, FAILS)).toContainText(text("Card.forgotten"));
  expect(await copiesLeft(player, cleric, WORD)).toBe(COPIES - 1);
  await expect(cards(referee).last()).toContainText(text("Card.forgotten"));
  const { writes, ...messages } = await counts();
  expect(writes).toBeLessThanOrEqual(2);
  expect(messages).toEqual({ ourMessages: 1, otherMessages: 0 });

  await undoLast(referee);
  await expect.poll(() => copiesLeft(player, cleric, WORD)).toBe(COPIES);
  await expect.poll(() => systemsCounters(sheet, cleric)).toEqual(before);
});

test("damage stops where the system stops it, and undo returns what it took", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee, { hp: 3 });
  await rollTable(referee, "Brannoc", "major-chaos", [...d10(1), [4, 4], [4, 4]], 2);
  await expectHitPoints(referee, [fighter], [Math.max(3 - 8, system.lowestHitPoints)]);
  await undoLast(referee);
  await expectHitPoints(referee, [fighter], [3]);
});

test("blood lowers both hit points and their maximum, and undo restores both", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createReader(referee);
  const before = await stored(referee, fighter, "system");
  await invokeFromPanel(await openPanel(referee, fighter), WORD, {
    sacrifice: "Sacrifice.blood.name",
    dice: d6(6, 5, 1, 2),
  });
  expect(await hitPoints(referee, fighter)).toEqual({ value: 9, max: 9 });
  await undoLast(referee);
  await expect.poll(() => stored(referee, fighter, "system")).toEqual(before);
});

test("ability loss stops at the lowest score, and undo returns what it took", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee, { score: 5 });
  const before = await stored(referee, fighter, "system");
  await rollTable(referee, "Brannoc", "extreme-chaos", [...d10(5), ...d6(1, 6, 2)]);
  await expectScore(referee, fighter, "con", system.lowestScore);
  await undoLast(referee);
  await expect.poll(() => stored(referee, fighter, "system")).toEqual(before);
});

for (const mode of ["public", "gm"]) {
  test(`an ability check goes by the system's rule, in ${mode} mode @v13`, async ({ join }) => {
    const referee = await join("referee");
    const mage = await createMage(referee);
    const player = await join("player");
    await setRollMode(player, mode);
    const card = await cast(player, mage, "Sleep", minorChaos(6));
    const bleeding = entry(await openPanel(player, mage), condition("bleeding"));
    const verdicts = checkVerdicts(referee);
    const isSystems = has("checks") && (mode === "public" || has("rollMode"));
    const { passed, failed } = isSystems
      ? system.check
      : { passed: pattern("FollowUp.passed"), failed: pattern("FollowUp.failed") };

    await scriptDice(player, system.check.fail);
    await button(card, "FollowUp.roll", ability("con")).click();
    await expect(verdicts).toHaveText([failed]);
    await scriptDice(player, system.check.pass);
    await button(bleeding, "FollowUp.roll", ability("con")).click();
    await expect(verdicts).toHaveText([failed, passed]);
    await expect(bleeding).toHaveCount(0);
    if (mode === "public") return;
    const bystander = await join("second player");
    await expect(chatMessages(bystander)).toHaveCount(system.check.leavesStub ? 2 : 0);
    await expect(checkVerdicts(bystander)).toHaveCount(0);
  });
}

test("the system's rest is a new day", async ({ join }) => {
  needs("rest");
  const referee = await join("referee");
  const mage = await createMage(referee);
  const player = await join("player");
  await cast(player, mage, "Teleport", majorChaos(6));
  const panel = await openPanel(referee, mage);
  await expect(panel).toContainText(inOrder(pointsLeft(15, 20), condition("possessed")));
  await rest(player, mage);
  await expect(panel).toContainText(pointsLeft(20, 20));
  await expect(entry(panel, condition("possessed"))).toHaveCount(0);
});

test("every spell, scroll and relic of the grimoire can be dropped on a character, whose sheet still works", async ({
  join,
}) => {
  test.slow();
  const page = await join("referee");
  const rows = (await openGrimoire(page)).locator("[data-entry-id]");
  const inBooks = GRIMOIRE_LEVELS.filter((level) => level <= system.highestSpellLevel);
  await expect(rows).toHaveCount(GRIMOIRE_LEVELS.length + inBooks.length + RELICS.length);
  const pell = await createCharacter(page, { level: 9, items: [SLEEP] });
  const area = await dropArea(page, pell);
  for (const [index, row] of (await rows.all()).entries()) {
    const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
    await row.dispatchEvent("dragstart", { dataTransfer });
    await area.dispatchEvent("drop", { dataTransfer });
    await expect.poll(() => itemNames(page, pell), { intervals: [20] }).toHaveLength(index + 2);
  }

  const panel = await openPanel(page, pell);
  await expect(button(panel, "Cast.invoke")).toHaveCount(GRIMOIRE_LEVELS.length + inBooks.length);
  await expect(panel.locator(".chaos-relics .chaos-spell")).toHaveCount(RELICS.length);
  await expect(await cast(page, pell, "Sleep", KEEP_CONTROL)).toContainText(text("Card.goesOff", { spell: "Sleep" }));
  for (const name of [WORD, scrollOf(WORD)]) {
    await expect(field(await openItem(page, await itemUuid(page, pell, name)), "Title")).toBeVisible();
  }
});

for (const mode of ["gm", "blind", "self"]) {
  test(`a cast in ${mode} mode leaks nothing through the system's own output @v13`, async ({ join }) => {
    const referee = await join("referee");
    const pell = await createCharacter(referee, { level: 3, items: [SLEEP] });
    const player = await join("player");
    await setRollMode(player, mode);
    const sheet = await openTab(player, pell, "spells");
    await scriptDice(player, KEEP_CONTROL);
    await spellIcon(sheet, "Sleep").click();
    await expect(pool(sheet)).toContainText(pointsLeft(3, 4));

    const bystander = await join("second player");
    const systemPosts = has("rollMode") && mode !== "blind";
    await expect(hostCards(player)).toHaveCount(systemPosts ? 1 : 0);
    // The referee's welcome is the first message.
    await bystander.waitForFunction((size) => game.messages.size === size, systemPosts ? 3 : 2);
    await expect(bystander.locator("#chat")).not.toContainText("Sleep");
  });
}

test("an actor of every type opens without an error, and so does its Chaos panel", async ({ join }) => {
  const page = await join("referee");
  const types = await page.evaluate(() => Object.keys(game.model.Actor).filter((type) => type !== "base"));
  expect(types).toContain(system.monster({ hp: 1, items: [] }).type);
  const desk = await openDesk(page);
  for (const type of types) {
    const actor = await createActor(page, { name: `A ${type}`, type }, { npc: false });
    await expect(deskRow(desk, `A ${type}`)).toBeVisible();
    // Dolmenwood has a type for which it has no sheet.
    if (await page.evaluate((uuid) => Boolean(fromUuidSync(uuid).sheet), actor)) {
      await expect((await openFromHeader(await openSheet(page, actor))).locator(".chaos-panel")).toBeVisible();
    }
    await remove(page, actor);
  }
});

test("a monster reads a scroll, and is hurt by its failure", async ({ join }) => {
  const page = await join("referee");
  const monster = await createMonster(page, { items: [await packed(page, SCROLL)] });
  await expect(await invokeFromPanel(await openPanel(page, monster), WORD, FAILS)).toContainText(
    text("Card.failureDamage", { damage: 1 }),
  );
  await expectHitPoints(page, [monster], [7]);
});
