import { expect, reload, test } from "./fixtures/index.js";
import { chatMessages, scriptDice, setRollMode } from "./fixtures/ui.js";
import { createMage } from "./referee/support.js";
import {
  button,
  cards,
  castSpell,
  d6,
  dialog,
  field,
  hostCards,
  invokeFromPanel,
  openPanel,
  openTab,
  radio,
  spellIcon,
  unfold,
} from "./support/controls.js";
import { withoutEffects } from "./support/grimoire.js";
import { ability, condition, duration, rowName } from "./support/phrases.js";
import { anyOf, pattern, text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  createCharacter,
  hitPoints,
  packed,
  score,
  SCROLL,
  setHitPoints,
  SLEEP,
  stored,
  withCopies,
} from "./support/world.js";
import { has, system } from "./systems/index.js";

/** Stands in for Dice So Nice, and notes who is shown each roll and whether it could be typed in. */
async function watchDice(page) {
  const seen = await page.evaluateHandle(() => {
    const seen = [];
    const { evaluate } = Roll.prototype;
    Roll.prototype.evaluate = function (options) {
      this.asked = options?.allowInteractive !== false;
      return evaluate.call(this, options);
    };
    game.dice3d = {
      async showForRoll(roll, _user, _synchronize, users, hiddenFromRoller) {
        const to = users?.map((user) => game.users.get(user.id ?? user).name).sort() ?? "everyone";
        seen.push({ formula: roll.formula, to, roller: !hiddenFromRoller, asked: roll.asked });
      },
    };
    return seen;
  });
  return () => seen.jsonValue();
}

/** All that a user can read of an actor's casts: the tab with its log open, the chat and the notifications. */
async function onScreen(page, actor) {
  const panel = await openPanel(page, actor);
  if (!(await panel.locator(".chaos-log[open]").count())) await unfold(panel, "Panel.log");
  for (const summary of await panel.locator(".chaos-log details:not([open]) summary").all())
    await summary.first().click();
  return page.locator("body");
}

const storedChat = (page) => page.evaluate(() => JSON.stringify(game.messages.contents));
const REFEREES = ["Referee", "Second Referee"];

for (const [mode, diceGoTo, refereeGetsCard] of [
  ["public", "everyone", true],
  ["gm", ["Player", ...REFEREES], true],
  ["self", ["Player"], false],
]) {
  test(`a cast in ${mode} mode reaches its audience and nobody else @v13`, async ({ join }) => {
    const referee = await join("referee");
    const items = [withoutEffects(await packed(referee, SCROLL))];
    const fighter = await createCharacter(referee, { className: "Fighter", items });
    const [player, bystander] = [await join("player"), await join("second player")];
    await setRollMode(player, mode);
    const dice = await watchDice(player);
    await invokeFromPanel(await openPanel(player, fighter), pattern("Scroll.name"), { dice: [...d6(6, 6), [10, 20]] });

    const hostPosts = mode === "public" || has("rollMode") ? 1 : 0;
    await expect(hostCards(player)).toHaveCount(hostPosts);
    expect(await dice()).toEqual(
      ["2d6", "1d20"].map((formula) => ({ formula, to: diceGoTo, roller: true, asked: true })),
    );
    for (const page of [referee, bystander])
      await page.waitForFunction((size) => game.messages.size === size, 2 + hostPosts);
    await expect(cards(referee)).toHaveCount(refereeGetsCard ? 1 : 0);
    await expect(chatMessages(bystander)).toHaveCount(mode === "public" ? 2 : 0);
    for (const page of [player, referee])
      await expect(await openPanel(page, fighter)).toContainText(rowName("minor-corruption.crow"));
    const seen = expect(await onScreen(bystander, fighter));
    await (mode === "public" ? seen : seen.not).toContainText(
      anyOf(rowName("minor-corruption.crow"), text("Card.works", { spell: "Unmaking Word" })),
    );
  });
}

test("a blind cast gives nothing away, even on the sheet, until the referee reveals it @v13", async ({ join }) => {
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1)];
  const cleric = await createCharacter(referee, { className: "Cleric", level: 2, items });
  const [player, bystander] = [await join("player"), await join("second player")];
  await setRollMode(player, "blind");
  const dice = await watchDice(player);
  const numbers = async () => ({
    ...(await hitPoints(referee, cleric)),
    dex: await score(referee, cleric, "dex"),
    copies: await copiesLeft(referee, cleric, items[0].name),
  });
  const castBlind = async (choices) => {
    const count = await cards(referee).count();
    await button(await openPanel(player, cleric), "Cast.invoke").click();
    await field(dialog(player), "Invocation.chaosDice").fill("1");
    await radio(dialog(player), "Sacrifice.blood.name").check();
    await scriptDice(player, choices);
    await button(dialog(player), "Cast.invoke").click();
    await expect(cards(referee)).toHaveCount(count + 1);
    await expect(dialog(player)).toHaveCount(0);
  };
  await castBlind(d6(6, 5, 4, 6, 6));
  await castBlind([...d6(1, 1, 1, 1, 1), [6, 20]]);

  const contents = await player.evaluate(() => game.messages.contents.slice(-2).map(({ content }) => content));
  expect(contents[0]).toBe(contents[1]);
  expect(await dice()).toMatchObject(Array(3).fill({ to: REFEREES, roller: false, asked: false }));
  expect(await numbers()).toEqual({ value: 4, max: 4, dex: 12, copies: 1 });
  await expect(hostCards(referee)).toHaveCount(0);
  for (const page of [player, bystander])
    await expect(await onScreen(page, cleric)).not.toContainText(
      anyOf(
        rowName("major-corruption.traitor-hand"),
        text("Card.works", { spell: "Unmaking Word" }),
        text("Card.fails", { spell: "Unmaking Word" }),
      ),
    );

  await reload(referee);
  await expect(cards(referee).last()).toContainText(rowName("major-corruption.traitor-hand"));
  await button(cards(referee).last(), "Card.reveal").dblclick();
  await expect(cards(bystander)).toContainText(text("Card.fails", { spell: "Unmaking Word" }));
  await expect.poll(numbers).toEqual({ value: 3, max: 4, dex: 11, copies: 0 });
  await expect(await openPanel(player, cleric)).toContainText(rowName("major-corruption.traitor-hand"));
});

test("the villain casts for referees only, and the system's public card waits for a click", async ({ join }) => {
  const referee = await join("referee");
  const villain = await createCharacter(referee, { npc: true, level: 3, items: [SLEEP], profile: { points: true } });
  const player = await join("player");
  const dice = await watchDice(referee);
  const card = await castSpell(await openTab(referee, villain, "spells"), "Sleep", [[100, 100]]);
  await player.waitForFunction(() => game.messages.size === 2);
  await expect(chatMessages(player)).toHaveCount(0);
  expect(await dice()).toMatchObject([{ formula: "1d100", to: REFEREES }]);

  await button(card, "Card.showSpell").click();
  await expect(dialog(referee)).toContainText(text("Card.showSpellSure"));
  await button(dialog(referee), "Card.showAll").click();
  await expect(hostCards(player)).toContainText("Sleep");
  await expect(cards(player)).toHaveCount(0);
  await button(card, "Card.showAll").click();
  await expect(cards(player)).toContainText(text("Card.goesOff", { spell: "Sleep" }));
});

test("what befalls kin is drawn for the referee, and is in no stored card and no player's dice", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP] });
  const player = await join("player");
  const dice = await watchDice(player);
  const card = await castSpell(await openTab(player, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [10, 10],
    [2, 10],
    [5, 6],
  ]);

  await expect(card).toContainText(text("Row.minor-chaos.kin.text"));
  await expect(cards(referee).locator(".chaos-secret")).toContainText(
    text("Row.minor-chaos.glow.text", { duration: duration(5, "minutes") }),
  );
  const secret = { to: REFEREES, roller: false, asked: false };
  expect((await dice()).slice(2, 5)).toMatchObject([{ to: "everyone" }, secret, secret]);
  expect(await storedChat(player)).not.toContain(rowName("minor-chaos.glow"));
  await expect(await onScreen(player, pell)).not.toContainText(
    anyOf(rowName("minor-chaos.glow"), condition("glowing")),
  );
});

test("a private cast's check is rolled in private, whatever mode is picked by then @v13", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createMage(referee);
  const [player, bystander] = [await join("player"), await join("second player")];
  await setRollMode(player, "gm");
  const card = await castSpell(await openTab(player, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [6, 10],
  ]);
  await expect(hostCards(player)).toHaveCount(has("rollMode") ? 1 : 0);
  await setRollMode(player, "public");
  await scriptDice(player, system.check.pass);
  await button(card, "FollowUp.roll", ability("con")).click();

  await expect(chatMessages(referee).last()).toContainText(text("FollowUp.passed", ability("con")));
  await bystander.waitForFunction(
    (size) => game.messages.size === size,
    await referee.evaluate(() => game.messages.size),
  );
  await expect(chatMessages(bystander)).toHaveCount(0);
});

test("nothing is written or posted until the 3D dice have landed, and the actor is read again then", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [SLEEP] });
  const sheet = await openTab(page, pell, "spells");
  const rolling = await page.evaluateHandle(() => {
    const { promise, resolve } = Promise.withResolvers();
    const rolling = { shown: 0, land: resolve };
    game.dice3d = { showForRoll: () => (rolling.shown++, promise) };
    return rolling;
  });
  await scriptDice(page, [
    [1, 100],
    [4, 6],
    [3, 10],
  ]);
  await spellIcon(sheet, "Sleep").click();
  await page.waitForFunction(({ shown }) => shown === 3, rolling);

  await setHitPoints(page, pell, 4);
  expect(await stored(page, pell, "flags.chaos-magic.ledgers")).toBeUndefined();
  await expect(cards(page)).toHaveCount(0);
  await rolling.evaluate(({ land }) => land());
  await expect(cards(page)).toContainText(text("Row.minor-chaos.backlash.text", { damage: 1 }));
  expect(await hitPoints(page, pell)).toMatchObject({ value: 3 });
});
