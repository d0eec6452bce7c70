import { expect, test } from "./fixtures/index.js";
import { chatMessages, hotbarSlot, notifications, scriptDice, selectToken } from "./fixtures/ui.js";
import {
  button,
  cards,
  castSpell,
  d6,
  dialog,
  dragToHotbar,
  field,
  hostCards,
  itemRow,
  KEEP_CONTROL,
  LOSE_CONTROL,
  newCard,
  openItem,
  openPanel,
  openTab,
  pool,
  rest,
  spellIcon,
  unfold,
} from "./support/controls.js";
import { condition, drawn, duration, pointsLeft, pointsSpent } from "./support/phrases.js";
import { pattern, startingWith, text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  countWrites,
  createActor,
  createCharacter,
  createMonster,
  FIRE_BALL,
  itemUuid,
  MAGIC_MISSILE,
  packed,
  placeToken,
  realDocument,
  setSetting,
  SLEEP,
  spell,
  stored,
  TELEPORT,
  update,
  withCopies,
} from "./support/world.js";
import { has, needs, system } from "./systems/index.js";

const rolled = (purpose, count, results) => text("Card.rolledFor", { purpose, count, faces: 6, results });

test("a player clicks Sleep, and gets one finished card and then the system's own", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [withCopies(SLEEP, 2), FIRE_BALL] });
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(4, 4));
  await expect(itemRow(sheet, "Sleep")).toContainText(
    has("adapter")
      ? text("Badge.points", { count: 1, risk: 40 })
      : text("Cast.atLevel", { level: 1, count: 1, risk: 40 }),
  );
  await expect(itemRow(sheet, "Fire Ball")).toContainText(
    has("adapter")
      ? text("Badge.points", { count: 3, risk: 50 })
      : text("Cast.atLevel", { level: 3, count: 3, risk: 50 }),
  );

  const counts = await countWrites(referee);
  const card = await castSpell(sheet, "Sleep", [[40, 100], ...d6(5), [8, 10], ...d6(6, 4)]);
  await expect(card).toHaveText(startingWith(text("Card.goesWild", { spell: "Sleep" })));
  await expect(card).toContainText(text("Card.controlLost", { roll: 40, risk: 40 }));
  await expect(card.locator(".chaos-step")).toHaveText(drawn("control-failure", 5));
  await expect(card.locator(".chaos-draw")).toContainText(drawn("minor-chaos", 8));
  await expect(card).toContainText(text("Row.minor-chaos.film.mouth", { duration: duration(4, "minutes") }));
  await expect(card).toContainText(rolled(text("Card.purpose.variant"), "", "6"));
  await expect(card).toContainText(rolled(text("Card.purpose.time", { units: text("Noun.minutes.plural") }), "", "4"));
  await expect(card).toContainText(pointsSpent(1));
  await expect(chatMessages(player)).toHaveText([pattern("Card.goesWild"), /Sleep/]);
  await expect(hostCards(player)).toContainText("Sleep");
  await expect(pool(sheet)).toContainText(pointsLeft(3, 4));
  await expect.poll(counts).toEqual({ writes: 1, ourMessages: 1, otherMessages: 1 });
  expect(await copiesLeft(referee, pell, "Sleep")).toBe(2);

  await test.step("a sealed mouth is warned of, and the cast can be called off", async () => {
    await spellIcon(sheet, "Sleep").click();
    await expect(dialog(player)).toContainText(condition("sealed-mouth"));
    await button(dialog(player), "Cancel").click();
    await expect(dialog(player)).toHaveCount(0);
    expect(await counts()).toEqual({ writes: 1, ourMessages: 1, otherMessages: 1 });
  });
});

test("a shift names the level to cast at, and no risk rolls nothing", async ({ join }) => {
  const referee = await join("referee");
  const elder = await createCharacter(referee, { level: 11, items: [MAGIC_MISSILE, FIRE_BALL] });
  const sheet = await openTab(referee, elder, "spells");

  const shifted = await castSpell(sheet, "Fire Ball", [LOSE_CONTROL, ...d6(2, 3, 4, 2)]);
  await expect(shifted).toContainText(rolled(text("Card.purpose.table"), 3, "2, 3, 4"));
  await expect(shifted).toContainText(rolled(text("Card.purpose.variant"), "", "2"));
  await expect(shifted).toContainText(text("Card.levelShifted", { level: 9 }));
  await expect(hostCards(referee)).toHaveCount(1);
  await expect(await castSpell(sheet, "Magic Missile", [LOSE_CONTROL])).toContainText(text("Card.noRisk"));
});

test("the pool follows the sheet's slots", async ({ join }) => {
  needs("adapter");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, slots: { 1: 2, 2: 1 }, items: [SLEEP] });
  const sheet = await openTab(referee, pell, "spells");
  await expect(pool(sheet)).toContainText(
    `${text("Pool.term", { count: 2, cost: 1 })} + ${text("Pool.term", { count: 1, cost: 2 })}`,
  );
  await castSpell(sheet, "Sleep", KEEP_CONTROL);
  await update(referee, pell, { [system.paths.slots(2)]: 3 });
  await expect(pool(sheet)).toContainText(pointsLeft(7, 8));
});

test("the B/X table stands in for empty slots, so a level raises the maximum", async ({ join }) => {
  needs("standInSlots");
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [SLEEP] });
  const sheet = await openTab(referee, pell, "spells");
  await expect(pool(sheet)).toContainText(text("Pool.fromClassTable", { count: 2, levels: "1 and 2" }));
  await castSpell(sheet, "Sleep", KEEP_CONTROL);
  await update(referee, pell, { [system.paths.level]: 10 });
  await expect(pool(sheet)).toContainText(pointsLeft(39, 40));
  await update(referee, pell, { [system.paths.slots(1)]: 5 });
  await expect(pool(sheet)).toContainText(pointsLeft(41, 42));
});

test("the owner adjusts what is spent, and a rest starts a new day", async ({ join }) => {
  const referee = await join("referee");
  const elf = await createCharacter(referee, {
    className: "Elf",
    level: 9,
    alignment: "Neutral",
    items: [SLEEP, TELEPORT],
  });
  const player = await join("player");
  const sheet = await openTab(player, elf, "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(31, 31));
  if (has("alignment")) await expect(pool(sheet)).toContainText(text("Pool.notChaotic"));

  await castSpell(sheet, "Teleport", KEEP_CONTROL);
  await expect(pool(sheet)).toContainText(pointsLeft(26, 31));
  const spent = field(pool(sheet), "Pool.spent");
  await spent.fill("12");
  await spent.press("Enter");
  await expect(pool(sheet)).toContainText(pointsLeft(19, 31));
  await expect(spent).toBeFocused();

  await spent.fill("-4");
  await spent.press("Enter");
  await expect(notifications(player).last()).toContainText(pattern("Problem.field", { label: text("Pool.spent") }));
  await expect(spent).toHaveValue("12");

  await rest(player, elf);
  await expect(pool(sheet)).toContainText(pointsLeft(31, 31));
});

test("a refusal says why and changes nothing, and the referee can force the cast", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP, FIRE_BALL] });
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");
  await castSpell(sheet, "Sleep", KEEP_CONTROL);
  await expect(hostCards(referee)).toHaveCount(1);
  const before = await stored(referee, pell);

  await spellIcon(sheet, "Fire Ball").click();
  await expect(
    notifications(player).filter({ hasText: pattern("Refusal.level", { needed: 5, name: "Pell", casterLevel: 1 }) }),
  ).toBeVisible();
  await spellIcon(sheet, "Sleep").click();
  await expect(
    notifications(player).filter({ hasText: pattern("Refusal.points", { count: 1, left: 0 }) }),
  ).toBeVisible();
  expect(await stored(referee, pell)).toEqual(before);
  await expect(chatMessages(player)).toHaveCount(2);

  const refereesSheet = await openTab(referee, pell, "spells");
  await spellIcon(refereesSheet, "Fire Ball").click();
  await expect(dialog(referee)).toContainText(pattern("Refusal.level", { needed: 5 }));
  await scriptDice(referee, [[51, 100]]);
  const card = await newCard(referee, () => button(dialog(referee), "Cast.force").click());
  await expect(card).toContainText(pattern("Card.controlKept", { risk: 50 }));
  await expect(card).toContainText(text("Card.forced"));
  await expect(field(pool(sheet), "Pool.spent")).toHaveValue("1");
});

test("a double click casts once, on the sheet and on the hotbar", async ({ join }) => {
  const referee = await join("referee");
  const elder = await createCharacter(referee, { level: 11, items: [SLEEP] });
  const token = await placeToken(referee, elder);
  const player = await join("player");
  const sheet = await openTab(player, elder, "spells");

  // The second click comes after the first cast has finished, as a slow hand's does.
  await spellIcon(sheet, "Sleep").hover();
  await player.mouse.down();
  await player.mouse.up();
  await expect(hostCards(player)).toHaveCount(1);
  await player.mouse.down({ clickCount: 2 });
  await player.mouse.up({ clickCount: 2 });

  if (has("hotbar")) {
    await dragToHotbar(sheet, "Sleep", 1);
    await selectToken(player, token.id);
    await hotbarSlot(player, 1).dblclick();
  } else {
    await spellIcon(sheet, "Sleep").dblclick();
  }
  await expect(hostCards(player)).toHaveCount(2);
  await expect(cards(player)).toHaveCount(2);
  await expect(pool(sheet)).toContainText(pointsLeft(45, 47));
});

test("the class is read however it is typed", async ({ join }) => {
  needs("classText");
  const referee = await join("referee");
  const slots = has("standInSlots") ? {} : { 1: 2 };
  const pell = await createCharacter(referee, { className: "", level: 2, slots, items: [SLEEP] });
  const sheet = await openTab(referee, pell, "spells");
  const className = sheet.locator(`[name="${system.paths.className}"]`);

  for (const typed of ["Magic User", "magic-user", "MU", "Elf"]) {
    await expect(pool(sheet)).toContainText(text("Missing.class"));
    await className.fill(typed);
    await className.blur();
    await expect(pool(sheet)).toContainText(pointsLeft(2, 2));
    await update(referee, pell, { [system.paths.className]: "" });
  }
});

test("the world's setting turns the pool off", async ({ join }) => {
  const referee = await join("referee");
  const sheet = await openTab(referee, await createCharacter(referee, { items: [SLEEP] }), "spells");
  await expect(pool(sheet)).toContainText(pointsLeft(1, 1));
  await setSetting(referee, "spellPoints", "off");
  await expect(sheet.locator(".chaos-pool, .chaos-badge")).toHaveCount(0);
});

test("a monster casts as usual until the referee has filled in its level and pool", async ({ join }) => {
  needs("monsterSpells");
  const referee = await join("referee");
  const vampire = realDocument("monster-vampire-9hd");
  const items = vampire?.items ?? [withCopies(spell("Dread", 1), 1)];
  const monster = await (vampire ? createActor(referee, vampire) : createMonster(referee, { items }));
  const { name } = items.find(({ type }) => type === SLEEP.type);
  const level = await stored(referee, await itemUuid(referee, monster, name, SLEEP.type), system.paths.spellLevel);
  const sheet = await openTab(referee, monster, "spells");
  await expect(pool(sheet)).toHaveText(text("Missing.switchedOff"));

  const panel = await openPanel(referee, monster);
  await unfold(panel, "Setup.title");
  await field(panel, "Setup.points").selectOption(text("Setup.yes"));
  await expect(pool(sheet)).toContainText(text("Missing.setLevel"));
  await expect(pool(sheet)).toContainText(text("Missing.setPool"));
  await openTab(referee, monster, "spells");
  await spellIcon(sheet, name).click();
  await expect(hostCards(referee)).toHaveCount(1);
  await expect(cards(referee)).toHaveCount(0);

  await openPanel(referee, monster);
  await field(panel, "Setup.level").fill("9");
  await referee.keyboard.press("Tab");
  await expect(pool(sheet)).not.toContainText(text("Missing.setLevel"));
  await referee.keyboard.type("20");
  await referee.keyboard.press("Enter");
  await expect(pool(sheet)).toContainText(pointsLeft(20, 20));
  await expect(pool(sheet)).toContainText(text("Pool.overridden"));

  await openTab(referee, monster, "spells");
  await castSpell(sheet, name, KEEP_CONTROL);
  await expect(pool(sheet)).toContainText(pointsLeft(20 - level, 20));
});

test("a click straight after typing in Spent is not lost, and acts on the new value", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 5, items: [SLEEP], profile: { pool: 9 } });
  const player = await join("player");
  const slowClick = { delay: 150 };

  const sheet = await openTab(player, pell, "spells");
  await field(pool(sheet), "Pool.spent").fill("9");
  await spellIcon(sheet, "Sleep").click(slowClick);
  await expect(notifications(player).last()).toContainText(pattern("Refusal.points", { count: 1, left: 0 }));

  const panel = await openPanel(player, pell);
  await field(pool(panel), "Pool.spent").fill("4");
  await button(panel, "Panel.newDay").click(slowClick);
  await expect(notifications(player).filter({ hasText: text("Rest.points", { count: 4 }) })).toBeVisible();
  await expect(pool(panel)).toContainText(pointsLeft(9, 9));
});

test("a requirement is shown before the cast, and a limit holds until a new day", async ({ join }) => {
  const referee = await join("referee");
  const elder = await createCharacter(referee, { level: 11, items: [SLEEP] });
  const itemSheet = await openItem(referee, await itemUuid(referee, elder, "Sleep"));
  await field(itemSheet, "Item.requirement").fill("<b>Sand</b> & a lullaby");
  await referee.keyboard.press("Tab");
  await expect(itemSheet).toContainText(text("Item.pointsOnly"));
  await referee.keyboard.type("1");
  await referee.keyboard.press("Enter");
  await expect
    .poll(async () => stored(referee, await itemUuid(referee, elder, "Sleep"), "flags.chaos-magic.limit"))
    .toBe(1);

  const player = await join("player");
  const sheet = await openTab(player, elder, "spells");
  await spellIcon(sheet, "Sleep").click();
  await expect(dialog(player)).toContainText(text("Cast.requires", { requirement: "<b>Sand</b> & a lullaby" }));
  await newCard(player, () => player.keyboard.press("Enter"));
  await expect(hostCards(player)).toHaveCount(1);

  await spellIcon(sheet, "Sleep").click();
  await expect(notifications(player).last()).toContainText(pattern("Refusal.limit", { count: 1 }));
  await button(await openPanel(player, elder), "Panel.newDay").click();
  await expect(
    notifications(player).filter({
      hasText: `${text("Rest.begun", { name: "Pell" })} ${text("Rest.points", { count: 1 })}`,
    }),
  ).toBeVisible();
  await spellIcon(await openTab(player, elder, "spells"), "Sleep").click();
  await expect(dialog(player)).toBeVisible();
});

test("points that are set aside come back by Release and not by Spent, and a change to Spent is in the log", async ({
  join,
}) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 3, items: [SLEEP, await packed(referee, CHAOS_SPELL)] });
  const player = await join("player");
  const panel = await openPanel(player, pell);
  const setSpent = async (points) => {
    await field(panel, "Pool.spent").fill(String(points));
    await field(panel, "Pool.spent").blur();
  };
  await button(panel, "Panel.prepareFor", { count: 1 }).click();
  await expect(pool(panel)).toContainText(pointsLeft(3, 4));
  await setSpent(0);
  await expect(notifications(player).last()).toContainText(text("Pool.setAside", { count: 1 }));
  await expect(field(panel, "Pool.spent")).toHaveValue("1");

  await setSpent(3);
  await expect(pool(panel)).toContainText(pointsLeft(1, 4));
  await button(panel, "Panel.release").dblclick();
  await expect(pool(panel)).toContainText(pointsLeft(2, 4));
  await expect(panel).toContainText(text("Panel.copies", { count: 0 }));
  await unfold(panel, "Panel.log");
  await expect(panel.locator(".chaos-log")).toContainText(text("Log.spentChanged", { name: "Player", from: 1, to: 3 }));
});

test("a second click counts once the card is posted, though the system's own card is still on its way", async ({
  join,
}) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 3, items: [SLEEP] });
  await page.evaluate(() => {
    const { implementation } = ChatMessage;
    const create = implementation.create.bind(implementation);
    implementation.create = (data, ...rest) =>
      data.flags?.["chaos-magic"] ? create(data, ...rest) : new Promise(() => {});
  });
  const sheet = await openTab(page, pell, "spells");
  await castSpell(sheet, "Sleep", KEEP_CONTROL);
  await castSpell(sheet, "Sleep", KEEP_CONTROL);
  await expect(pool(sheet)).toContainText(pointsLeft(2, 4));
});

test("a shift down at first level is one statement", async ({ join }) => {
  const page = await join("referee");
  const sheet = await openTab(page, await createCharacter(page, { items: [SLEEP] }), "spells");
  const card = await castSpell(sheet, "Sleep", [LOSE_CONTROL, ...d6(1, 2)]);
  await expect(card).toContainText(text("Card.levelUnchanged"));
  await expect(card).not.toContainText(pattern("Row.control-failure.shift.down"));
});
