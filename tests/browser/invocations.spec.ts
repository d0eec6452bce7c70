import { expect, test } from "./fixtures/index.js";
import { chatMessages, hotbarSlot, notifications, selectToken } from "./fixtures/ui.js";
import {
  button,
  cards,
  confirmInvocation,
  d6,
  dialog,
  dragToHotbar,
  dropArea,
  field,
  hostCards,
  invokeFromPanel,
  itemRow,
  openItem,
  openPanel,
  openTab,
  pool,
  radio,
  spellIcon,
  unfold,
} from "./support/controls.js";
import { postHostCard } from "./support/grimoire.js";
import { pointsLeft, rowName, scrollOf } from "./support/phrases.js";
import { pattern, startingWith, text } from "./support/strings.js";
import {
  CHAOS_SPELL,
  copiesLeft,
  countWrites,
  createActor,
  createCharacter,
  createMonster,
  FIRE_BALL,
  gear,
  hitPoints,
  itemNames,
  itemUuid,
  openGrimoire,
  packed,
  placeToken,
  realDocument,
  remove,
  SCROLL,
  setSetting,
  spell,
  stored,
  withCopies,
} from "./support/world.js";
import { needs } from "./systems/index.js";

const WORD = "Unmaking Word";
const FIGHTER = { name: "Brannoc", className: "Fighter", alignment: "Neutral" };
const WORKS = { chaosDice: 1, dice: d6(6, 5, 4) };
const FAILS = { dice: d6(1, 2) };

const spellRow = (panel, name = WORD) => panel.locator(".chaos-spell", { hasText: name });

test("the referee drags a scroll onto a fighter, whose player invokes it", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, FIGHTER);
  const player = await join("player");
  const grimoire = await openGrimoire(referee);

  await grimoire.locator(`[data-entry-id=${SCROLL}]`).dragTo(await dropArea(referee, fighter));

  await expect.poll(() => itemNames(player, fighter)).toEqual([scrollOf(WORD)]);
  const sheet = await openTab(player, fighter, "inventory");
  const invoke = button(itemRow(sheet, scrollOf(WORD)), "Cast.invoke");
  await invoke.click();
  await expect(dialog(player)).toContainText(text("Invocation.summary", { level: 1, target: 12, bonus: 0 }));
  const counts = await countWrites(referee);
  const card = await confirmInvocation(player, {
    chaosDice: 2,
    sacrifice: "Sacrifice.animal.name",
    dice: [...d6(3, 1, 3, 2, 3), [10, 20]],
  });

  await expect(card).toHaveText(startingWith(text("Card.works", { spell: "Unmaking Word" })));
  await expect(card.locator(".chaos-die")).toHaveText(["3", "1", "3", "2", "3"]);
  await expect(card.locator("strong.chaos-die")).toHaveText(["3", "3"]);
  await expect(card.locator("em.chaos-die")).toHaveText(["3"]);
  await expect(card).toContainText(text("Card.total", { total: 12, target: 12 }));
  await expect(card.locator(".chaos-draw").first()).toContainText(rowName("minor-corruption.crow"));
  await expect(card).toContainText(text("Sacrifice.animal.made"));
  await expect.poll(counts).toEqual({ writes: 1, ourMessages: 1, otherMessages: 0 });
  await postHostCard(card);
  await expect(hostCards(player)).toContainText("you talk in your sleep");
  await expect.poll(counts).toEqual({ writes: 1, ourMessages: 1, otherMessages: 1 });

  await test.step("a failure hurts, shows no spell, and leaves the scroll", async () => {
    await invoke.click();
    const failed = await confirmInvocation(player, FAILS);
    await expect(failed).toHaveText(startingWith(text("Card.fails", { spell: "Unmaking Word" })));
    await expect(failed).toContainText(text("Card.failureDamage", { damage: 1 }));
    expect(await hitPoints(referee, fighter)).toMatchObject({ value: 5, max: 6 });
    await expect.poll(counts).toEqual({ writes: 2, ourMessages: 2, otherMessages: 1 });
    await expect(invoke).toBeVisible();
  });
});

test("the welcome card names the casters, and its scroll can be dragged to a real monster", async ({ join }) => {
  needs("adapter");
  const referee = await join("referee");
  const welcome = chatMessages(referee).filter({ hasText: text("Welcome.title") });
  await expect(welcome).toContainText(text("Welcome.noCasters"));
  const real = realDocument("monster-veteran-hd3");
  const veteran = await (real ? createActor(referee, real) : createMonster(referee));
  const panel = await openPanel(referee, veteran);
  await welcome.locator("a.content-link").dragTo(panel);
  await expect(await invokeFromPanel(panel, WORD, WORKS)).toContainText(text("Card.works", { spell: "Unmaking Word" }));
});

test("the welcome card is posted once, for referees alone", async ({ join }) => {
  await join("referee");
  await expect(chatMessages(await join("second referee")).filter({ hasText: text("Welcome.title") })).toHaveCount(1);
  await expect(chatMessages(await join("player"))).toHaveCount(0);
});

test("a scroll's hotbar macro invokes it; blood is paid first, and a human must be named", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, { ...FIGHTER, hp: 2, items: [await packed(referee, SCROLL)] });
  const token = await placeToken(referee, fighter);
  const player = await join("player");
  const sheet = await openTab(player, fighter, "inventory");
  await dragToHotbar(sheet, scrollOf(WORD), 1);
  await selectToken(player, token.id);

  await hotbarSlot(player, 1).click();
  const bled = await confirmInvocation(player, { sacrifice: "Sacrifice.blood.name", dice: d6(1, 2, 1, 1) });
  await expect(bled).toContainText(text("Sacrifice.blood.made"));
  expect(await hitPoints(referee, fighter)).toMatchObject({ value: 0, max: 1 });

  await hotbarSlot(player, 1).click();
  const form = dialog(player);
  await expect(radio(form, "Sacrifice.blood.name")).toBeDisabled();
  await expect(form).toContainText(pattern("Refusal.blood"));
  await radio(form, "Sacrifice.human.name").check();
  await button(form, "Cast.invoke").click();
  await expect(field(form, "Invocation.victim")).toBeFocused();

  const victim = `<img src=x> "Old" [[1d6]] @UUID[${fighter}]{Tom}`;
  await field(form, "Invocation.victim").fill(victim);
  const card = await confirmInvocation(player, { dice: [...d6(1, 2), [8, 8], [8, 8]] });
  await expect(card).toContainText(text("Sacrifice.human.made", { victim }));
  await expect(card).toContainText(text("Card.alike.none"));
  const onlookersCard = cards(await join("second player")).last();
  expect((await onlookersCard.textContent()).replaceAll("\u2060", "")).toContain(victim);
  await expect(onlookersCard.locator("img[src=x], a")).toHaveCount(0);
});

test("a prepared Chaos spell stays on a success and is forgotten on a failure", async ({ join }) => {
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1)];
  const cleric = await createCharacter(referee, { name: "Morwen", className: "Cleric", level: 4, items });
  const player = await join("player");
  const sheet = await openTab(player, cleric, "spells");
  const copies = () => copiesLeft(referee, cleric, WORD);

  await spellIcon(sheet, WORD).click();
  await expect(dialog(player)).toContainText(pattern("Invocation.summary", { bonus: 2 }));
  await expect(dialog(player)).toContainText(text("Invocation.forgets"));
  const card = await confirmInvocation(player, { dice: d6(6, 4) });
  await expect(card).toContainText(pattern("Card.totalWithBonus", { total: 12, bonus: 2 }));
  await postHostCard(card);
  await expect(hostCards(referee)).toHaveCount(1);
  expect(await copies()).toBe(1);

  const counts = await countWrites(referee);
  await spellIcon(sheet, WORD).click();
  await expect(await confirmInvocation(player, FAILS)).toContainText(text("Card.forgotten"));
  await expect.poll(counts).toEqual({ writes: 2, ourMessages: 1, otherMessages: 0 });
  expect(await copies()).toBe(0);

  await spellIcon(sheet, WORD).click();
  await expect(notifications(player).last()).toContainText(pattern("Refusal.unprepared"));
  await expect(spellRow(await openPanel(player, cleric))).toContainText(text("Panel.copies", { count: 0 }));
});

test("a Lawful cleric's prepared copy is refused, though a scroll works, and so does the Chaotic switch", async ({
  join,
}) => {
  needs("alignment");
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1), await packed(referee, SCROLL)];
  const cleric = await createCharacter(referee, {
    name: "Aldous",
    className: "Cleric",
    level: 4,
    alignment: "Lawful",
    items,
  });
  const player = await join("player");
  await spellIcon(await openTab(player, cleric, "spells"), WORD).click();
  await expect(notifications(player).last()).toContainText(pattern("Refusal.notChaotic", { spell: WORD }));
  const panel = await openPanel(player, cleric);
  await expect(await invokeFromPanel(panel, scrollOf(WORD), WORKS)).toContainText(pattern("Card.works"));

  const refereesPanel = await openPanel(referee, cleric);
  await unfold(refereesPanel, "Setup.title");
  await field(refereesPanel, "Setup.highestSlot").fill("5");
  await field(refereesPanel, "Setup.highestSlot").press("Enter");
  await expect(panel).toContainText(text("Panel.bonus", { bonus: 5 }));
  await field(refereesPanel, "Setup.chaotic").selectOption(text("Setup.yes"));
  await expect(panel).not.toContainText(pattern("Refusal.notChaotic"));
  await field(refereesPanel, "Setup.chaotic").selectOption(text("Setup.no"));
  await expect(panel).toContainText(pattern("Refusal.notChaotic"));
  await field(refereesPanel, "Setup.kind").selectOption(text("Setup.kinds.arcane"));
  await expect(panel).not.toContainText(pattern("Refusal.notChaotic"));
});

test("a caster on spell points prepares by setting points aside, and a failure does not return them", async ({
  join,
}) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 2, items: [await packed(referee, CHAOS_SPELL)] });
  const player = await join("player");
  const panel = await openPanel(player, pell);
  await button(spellRow(panel), "Cast.invoke").click();
  await expect(notifications(player).last()).toContainText(pattern("Refusal.notSetAside"));

  await button(spellRow(panel), "Panel.prepareFor", { count: 1 }).dblclick();
  await expect(spellRow(panel)).toContainText(text("Panel.copies", { count: 1 }));
  await invokeFromPanel(panel, WORD, WORKS);
  await expect(spellRow(panel)).toContainText(text("Panel.copies", { count: 1 }));
  await invokeFromPanel(panel, WORD, FAILS);
  await expect(spellRow(panel)).toContainText(text("Panel.copies", { count: 0 }));
  await expect(panel.locator(".chaos-pool")).toContainText(pointsLeft(1, 2));
  await button(panel, "Panel.newDay").click();
  await expect(panel.locator(".chaos-pool")).toContainText(pointsLeft(2, 2));
});

test("a held Enter prepares one copy", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { level: 5, items: [await packed(page, CHAOS_SPELL)] });
  const panel = await openPanel(page, pell);
  await button(spellRow(panel), "Panel.prepareFor", { count: 1 }).focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("Enter");
    await expect(spellRow(panel)).toContainText(text("Panel.copies", { count: 1 }));
  }
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expect(spellRow(panel)).toContainText(text("Panel.copies", { count: 2 }));
});

test("a scroll's requirement and limit go with its spell", async ({ join }) => {
  const page = await join("referee");
  const hex = spell("Hex", 1, {}, { requirement: "A hair", limit: 2 });
  const fighter = await createCharacter(page, { ...FIGHTER, items: [FIRE_BALL, hex, gear("Vellum")] });
  const vellum = await itemUuid(page, fighter, "Vellum");
  const itemSheet = await openItem(page, vellum);
  const expectRules = (requirement, limit) =>
    expect.poll(() => stored(page, vellum, "flags.chaos-magic")).toMatchObject({ requirement, limit });

  await field(itemSheet, "Title").selectOption(text("Item.scroll"));
  for (const [key, option, requirement, limit] of [
    ["Item.drop", "Hex", "A hair", 2],
    ["Item.drop", "Fire Ball", null, null],
    ["Item.drop", "Hex", "A hair", 2],
    ["Title", text("Item.gear"), null, null],
  ] as const) {
    await field(itemSheet, key).selectOption(option);
    await expectRules(requirement, limit);
  }
});

test("the item sheet makes a tradition, which a commoner forgets until a new day", async ({ join }) => {
  const referee = await join("referee");
  const wat = await createCharacter(referee, { name: "Wat", className: "", level: 0, items: [FIRE_BALL] });
  const itemSheet = await openItem(referee, await itemUuid(referee, wat, "Fire Ball"));
  const player = await join("player");
  const panel = await openPanel(player, wat);

  await field(itemSheet, "Title").selectOption(text("Item.chaos"));
  await expect(panel.locator(".chaos-label")).toHaveText(text("Panel.group.chaos"));
  await field(itemSheet, "Title").selectOption(text("Item.tradition"));
  await expect(panel.locator(".chaos-label")).toHaveText(text("Panel.group.tradition"));

  await expect(await invokeFromPanel(panel, "Fire Ball", FAILS)).toContainText(
    text("Card.failureDamage", { damage: 3 }),
  );
  await expect(spellRow(panel, "Fire Ball")).toContainText(pattern("Refusal.forgotten"));
  await button(panel, "Panel.newDay").click();
  await expect(spellRow(panel, "Fire Ball")).not.toContainText(pattern("Refusal.forgotten"));
  expect(await hitPoints(referee, wat)).toMatchObject({ value: 3 });
});

test("the item sheet makes a scroll, which outlives the spell that it was given", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, { ...FIGHTER, items: [FIRE_BALL, gear("Vellum")] });
  const itemSheet = await openItem(referee, await itemUuid(referee, fighter, "Vellum"));
  const grimoire = await openGrimoire(referee);
  await field(itemSheet, "Title").selectOption(text("Item.scroll"));
  await expect(itemSheet).toContainText(text("Item.blank"));

  await grimoire.locator(`[data-entry-id=${SCROLL}]`).dragTo(itemSheet.locator(".chaos-drop p"));
  await expect(notifications(referee).last()).toContainText(pattern("Problem.notASpell"));
  await grimoire.locator(`[data-entry-id=${CHAOS_SPELL}]`).dragTo(itemSheet.locator(".chaos-drop p"));
  await expect(itemSheet).toContainText(text("Item.holds", { spell: "Unmaking Word", level: 1 }));
  await field(itemSheet, "Item.drop").selectOption("Fire Ball");
  await expect(itemSheet).toContainText(text("Item.holds", { spell: "Fire Ball", level: 3 }));

  await remove(referee, await itemUuid(referee, fighter, "Fire Ball"));
  const panel = await openPanel(referee, fighter);
  await expect(await invokeFromPanel(panel, "Vellum", WORKS)).toContainText(text("Card.works", { spell: "Fire Ball" }));
  await expect(hostCards(referee)).toContainText("Fire Ball");

  await button(spellRow(panel, "Vellum"), "Panel.delete").click();
  await button(dialog(referee), "Panel.delete").click();
  await expect(panel).toContainText(text("Panel.noInvocations"));
});

test("three cultists that share an actor are hurt apart @v13", async ({ join }) => {
  const referee = await join("referee");
  const items = [await packed(referee, SCROLL)];
  const cultist = await createMonster(referee, { hp: 5, items });
  await invokeFromPanel(await openPanel(referee, cultist), WORD, { dice: [...d6(6, 6), [10, 20]] });
  const tokens = [];
  for (const name of ["First", "Second", "Third"])
    tokens.push(await placeToken(referee, cultist, { name, actorLink: false }));

  const panel = await openPanel(referee, tokens[1].uuid);
  await invokeFromPanel(panel, WORD, { dice: [...d6(1, 1), [16, 20]] });
  const marks = ["crow", "moths"].map((row) => pattern(`Row.minor-corruption.${row}.name`));
  await expect(panel.locator(".chaos-affliction")).toHaveText(marks);
  const left = await Promise.all([cultist, ...tokens.map(({ uuid }) => uuid)].map((uuid) => hitPoints(referee, uuid)));
  expect(left.map(({ value }) => value)).toEqual([5, 5, 4, 5]);
  await expect((await openPanel(referee, tokens[0].uuid)).locator(".chaos-affliction")).toHaveText([marks[0]]);

  await test.step("a copy of a token takes its marks along, and one that is linked later breaks no card", async () => {
    const copy = await referee.evaluate(async (id) => {
      const { active } = game.scenes;
      const [copy] = await active.createEmbeddedDocuments("Token", [active.tokens.get(id).toObject()]);
      await active.tokens.get(id).update({ actorLink: true });
      return copy.actor.uuid;
    }, tokens[1].id);
    await expect((await openPanel(referee, copy)).locator(".chaos-affliction")).toHaveText(marks);
    await setSetting(referee, "diceCap", 50);
    await expect(chatMessages(referee).last()).toContainText(text("Card.gone"));
  });
});

test("with invocations off, Chaos spells and scrolls are the system's own", async ({ join }) => {
  needs("ownCast");
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1), await packed(referee, SCROLL)];
  const pell = await createCharacter(referee, { items });
  const sheet = await openTab(referee, pell, "spells");
  await setSetting(referee, "invocations", false);
  await expect(sheet.locator(".chaos-badge, .chaos-book")).toHaveCount(0);
  await spellIcon(sheet, WORD).click();
  await expect(hostCards(referee)).toHaveCount(1);
  await expect(cards(referee)).toHaveCount(0);
  await expect(pool(sheet)).toContainText(pointsLeft(1, 1));
});
