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
  hostCards,
  invokeFromPanel,
  itemRow,
  openItem,
  openPanel,
  openTab,
  pool,
  spellIcon,
} from "./support/controls.js";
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
  itemUuid,
  openGrimoire,
  packed,
  placeToken,
  realDocument,
  remove,
  SCROLL,
  setSetting,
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

  const sheet = await openTab(player, fighter, "inventory");
  const invoke = button(itemRow(sheet, `Scroll of ${WORD}`), "Invoke");
  await invoke.click();
  await expect(dialog(player)).toContainText("Level 1 · needs 12 · you add +0");
  const counts = await countWrites(referee);
  const card = await confirmInvocation(player, {
    chaosDice: 2,
    sacrifice: "Animal",
    dice: [...d6(3, 1, 3, 2, 3), [10, 20]],
  });

  await expect(card).toHaveText(/^\s*Unmaking Word works/);
  await expect(card.locator(".chaos-die")).toHaveText(["3", "1", "3", "2", "3"]);
  await expect(card.locator("strong.chaos-die")).toHaveText(["3", "3"]);
  await expect(card.locator("em.chaos-die")).toHaveText(["3"]);
  await expect(card).toContainText("Total 12, against 12.");
  await expect(card.locator(".chaos-draw")).toContainText("Your Crow");
  await expect(card).toContainText("An animal was sacrificed.");
  await expect(hostCards(player)).toContainText("Chaos keeps accounts");
  await expect.poll(counts).toEqual({ writes: 1, ourMessages: 1, otherMessages: 1 });

  await test.step("a failure hurts, shows no spell, and leaves the scroll", async () => {
    await invoke.click();
    const failed = await confirmInvocation(player, FAILS);
    await expect(failed).toHaveText(/^\s*Unmaking Word fails/);
    await expect(failed).toContainText("The failure deals 1 damage.");
    expect(await hitPoints(referee, fighter)).toMatchObject({ value: 5, max: 6 });
    await expect.poll(counts).toEqual({ writes: 2, ourMessages: 2, otherMessages: 1 });
    await expect(invoke).toBeVisible();
  });
});

test("the welcome card names the casters, and its scroll can be dragged to a real monster", async ({ join }) => {
  needs("adapter");
  const referee = await join("referee");
  const welcome = chatMessages(referee).filter({ hasText: "Chaos is loose" });
  await expect(welcome).toContainText("Nobody is on spell points yet.");
  const real = realDocument("monster-veteran-hd3");
  const veteran = await (real ? createActor(referee, real) : createMonster(referee));
  const panel = await openPanel(referee, veteran);
  await welcome.locator("a.content-link").dragTo(panel);
  await expect(await invokeFromPanel(panel, WORD, WORKS)).toContainText("Unmaking Word works");
});

test("the welcome card is posted once, for referees alone", async ({ join }) => {
  await join("referee");
  await expect(chatMessages(await join("second referee")).filter({ hasText: "Chaos is loose" })).toHaveCount(1);
  await expect(chatMessages(await join("player"))).toHaveCount(0);
});

test("a scroll's hotbar macro invokes it; blood is paid first, and a human must be named", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, { ...FIGHTER, hp: 2, items: [await packed(referee, SCROLL)] });
  const token = await placeToken(referee, fighter);
  const player = await join("player");
  const sheet = await openTab(player, fighter, "inventory");
  await dragToHotbar(sheet, `Scroll of ${WORD}`, 1);
  await selectToken(player, token.id);

  await hotbarSlot(player, 1).click();
  const bled = await confirmInvocation(player, { sacrifice: "Own blood", dice: d6(1, 2, 1, 1) });
  await expect(bled).toContainText("maximum hit points fall by 1");
  expect(await hitPoints(referee, fighter)).toMatchObject({ value: 0, max: 1 });

  await hotbarSlot(player, 1).click();
  const form = dialog(player);
  await expect(form.getByRole("radio", { name: "Own blood" })).toBeDisabled();
  await expect(form).toContainText("no blood to spare");
  await form.getByRole("radio", { name: "Human" }).check();
  await button(form, "Invoke").click();
  await expect(form.getByLabel("Who dies?")).toBeFocused();

  const victim = `<img src=x> "Old" [[1d6]] @UUID[${fighter}]{Tom}`;
  await form.getByLabel("Who dies?").fill(victim);
  const card = await confirmInvocation(player, { dice: [...d6(1, 2), [8, 8], [8, 8]] });
  await expect(card).toContainText(`${victim} was sacrificed.`);
  await expect(card).toContainText("No two alike");
  const onlookersCard = cards(await join("second player")).last();
  expect((await onlookersCard.textContent()).replaceAll("\u2060", "")).toContain(victim);
  await expect(onlookersCard.locator("img, a")).toHaveCount(0);
});

test("a prepared Chaos spell stays on a success and is forgotten on a failure", async ({ join }) => {
  const referee = await join("referee");
  const items = [withCopies(await packed(referee, CHAOS_SPELL), 1)];
  const cleric = await createCharacter(referee, { name: "Morwen", className: "Cleric", level: 4, items });
  const player = await join("player");
  const sheet = await openTab(player, cleric, "spells");
  const copies = () => copiesLeft(referee, cleric, WORD);

  await spellIcon(sheet, WORD).click();
  await expect(dialog(player)).toContainText("you add +2");
  await expect(dialog(player)).toContainText("You would also forget the spell.");
  await expect(await confirmInvocation(player, { dice: d6(6, 4) })).toContainText("Total 12 (the dice, +2");
  await expect(hostCards(referee)).toHaveCount(1);
  expect(await copies()).toBe(1);

  const counts = await countWrites(referee);
  await spellIcon(sheet, WORD).click();
  await expect(await confirmInvocation(player, FAILS)).toContainText("The spell is forgotten.");
  await expect.poll(counts).toEqual({ writes: 2, ourMessages: 1, otherMessages: 0 });
  expect(await copies()).toBe(0);

  await spellIcon(sheet, WORD).click();
  await expect(notifications(player).last()).toContainText("has no prepared copy");
  await expect(spellRow(await openPanel(player, cleric))).toContainText("0 prepared");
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
  await expect(notifications(player).last()).toContainText("not Chaotic, so cannot prepare Unmaking Word. A scroll");
  const panel = await openPanel(player, cleric);
  await expect(await invokeFromPanel(panel, `Scroll of ${WORD}`, WORKS)).toContainText("works");

  const refereesPanel = await openPanel(referee, cleric);
  await refereesPanel.getByText("Set-up", { exact: true }).click();
  await refereesPanel.getByLabel("Highest slot").fill("5");
  await refereesPanel.getByLabel("Highest slot").press("Enter");
  await expect(panel).toContainText("+5 to the roll");
  await refereesPanel.getByLabel("Chaotic").selectOption("Yes");
  await expect(panel).not.toContainText("not Chaotic");
  await refereesPanel.getByLabel("Chaotic").selectOption("No");
  await expect(panel).toContainText("not Chaotic");
  await refereesPanel.getByLabel("Magic").selectOption("Arcane");
  await expect(panel).not.toContainText("not Chaotic");
});

test("a caster on spell points prepares by setting points aside, and a failure does not return them", async ({
  join,
}) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { level: 2, items: [await packed(referee, CHAOS_SPELL)] });
  const player = await join("player");
  const panel = await openPanel(player, pell);
  await button(spellRow(panel), "Invoke").click();
  await expect(notifications(player).last()).toContainText("has not prepared");

  await button(spellRow(panel), "Prepare (1 pt)").dblclick();
  await expect(spellRow(panel)).toContainText("1 prepared");
  await invokeFromPanel(panel, WORD, WORKS);
  await expect(spellRow(panel)).toContainText("1 prepared");
  await invokeFromPanel(panel, WORD, FAILS);
  await expect(spellRow(panel)).toContainText("0 prepared");
  await expect(panel.locator(".chaos-pool")).toContainText("1 of 2");
  await button(panel, "New day").click();
  await expect(panel.locator(".chaos-pool")).toContainText("2 of 2");
});

test("the item sheet makes a tradition, which a commoner forgets until a new day", async ({ join }) => {
  const referee = await join("referee");
  const wat = await createCharacter(referee, { name: "Wat", className: "", level: 0, items: [FIRE_BALL] });
  const itemSheet = await openItem(referee, await itemUuid(referee, wat, "Fire Ball"));
  const player = await join("player");
  const panel = await openPanel(player, wat);

  await itemSheet.getByLabel("Chaos Magic").selectOption("Chaos spell");
  await expect(panel.locator(".chaos-label")).toHaveText("Chaos spells");
  await itemSheet.getByLabel("Chaos Magic").selectOption("Tradition");
  await expect(panel.locator(".chaos-label")).toHaveText("Traditions");

  await expect(await invokeFromPanel(panel, "Fire Ball", FAILS)).toContainText("The failure deals 3 damage.");
  await expect(spellRow(panel, "Fire Ball")).toContainText("It returns with a new day.");
  await button(panel, "New day").click();
  await expect(spellRow(panel, "Fire Ball")).not.toContainText("forgotten");
  expect(await hitPoints(referee, wat)).toMatchObject({ value: 3 });
});

test("the item sheet makes a scroll, which outlives the spell that it was given", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, { ...FIGHTER, items: [FIRE_BALL, gear("Vellum")] });
  const itemSheet = await openItem(referee, await itemUuid(referee, fighter, "Vellum"));
  const grimoire = await openGrimoire(referee);
  await itemSheet.getByLabel("Chaos Magic").selectOption("Invocation scroll");
  await expect(itemSheet).toContainText("This scroll is blank.");

  await grimoire.locator(`[data-entry-id=${SCROLL}]`).dragTo(itemSheet.locator(".chaos-drop p"));
  await expect(notifications(referee).last()).toContainText("is not a spell");
  await grimoire.locator(`[data-entry-id=${CHAOS_SPELL}]`).dragTo(itemSheet.locator(".chaos-drop p"));
  await expect(itemSheet).toContainText("Unmaking Word, level 1");
  await itemSheet.getByLabel("Drop a spell here").selectOption("Fire Ball");
  await expect(itemSheet).toContainText("Fire Ball, level 3");

  await remove(referee, await itemUuid(referee, fighter, "Fire Ball"));
  const panel = await openPanel(referee, fighter);
  await expect(await invokeFromPanel(panel, "Vellum", WORKS)).toContainText("Fire Ball works");
  await expect(hostCards(referee)).toContainText("Fire Ball");

  await button(spellRow(panel, "Vellum"), "Delete").click();
  await button(dialog(referee), "Delete").click();
  await expect(panel).toContainText("No scrolls");
});

test("three cultists that share an actor are hurt apart", async ({ join }) => {
  const referee = await join("referee");
  const items = [await packed(referee, SCROLL)];
  const cultist = await createMonster(referee, { hp: 5, items });
  await invokeFromPanel(await openPanel(referee, cultist), WORD, { dice: [...d6(6, 6), [10, 20]] });
  const tokens = [];
  for (const name of ["First", "Second", "Third"])
    tokens.push(await placeToken(referee, cultist, { name, actorLink: false }));

  const panel = await openPanel(referee, tokens[1].uuid);
  await invokeFromPanel(panel, WORD, { dice: [...d6(1, 1), [16, 20]] });
  await expect(panel.locator(".chaos-affliction")).toHaveText([/Moths/]);
  const left = await Promise.all([cultist, ...tokens.map(({ uuid }) => uuid)].map((uuid) => hitPoints(referee, uuid)));
  expect(left.map(({ value }) => value)).toEqual([5, 5, 4, 5]);
  await expect((await openPanel(referee, tokens[0].uuid)).locator(".chaos-affliction")).toHaveCount(0);

  await test.step("a copy of a token takes its marks along, and one that is linked later breaks no card", async () => {
    const copy = await referee.evaluate(async (id) => {
      const { active } = game.scenes;
      const [copy] = await active.createEmbeddedDocuments("Token", [active.tokens.get(id).toObject()]);
      await active.tokens.get(id).update({ actorLink: true });
      return copy.actor.uuid;
    }, tokens[1].id);
    await expect((await openPanel(referee, copy)).locator(".chaos-affliction")).toHaveText([/Moths/]);
    await setSetting(referee, "diceCap", 50);
    await expect(chatMessages(referee).last()).toContainText("is gone");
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
  await expect(pool(sheet)).toContainText("1 of 1");
});
