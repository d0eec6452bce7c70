import { expect, reload, test } from "../fixtures/index.js";
import { chatMessages, closeWindows, notifications, openSheet } from "../fixtures/ui.js";
import {
  button,
  d6,
  dialog,
  dropArea,
  field,
  hostCards,
  invokeFromPanel,
  itemRow,
  openItem,
  openPanel,
  openTab,
} from "../support/controls.js";
import { scrollOf } from "../support/phrases.js";
import { anyOf, pattern, text } from "../support/strings.js";
import {
  CHAOS_SPELL,
  createCharacter,
  FIRE_BALL,
  itemNames,
  itemUuid,
  packed,
  packId,
  remove,
  SCROLL,
  SLEEP,
  stored,
  update,
  withCopies,
} from "../support/world.js";
import { has, needs, system } from "../systems/index.js";

const WORD = scrollOf("Unmaking Word");
const worldItem = (page, name) => page.locator(".directory-item[data-entry-id]", { hasText: name });

async function hand(panel, how, to) {
  await button(panel, how).click();
  await field(dialog(panel.page()), "Loot.to").selectOption(to);
  await button(dialog(panel.page()), how).click();
}

test("a scroll made from a real spell outlives it, is handed on, and is copied into a second book", async ({
  join,
}) => {
  const referee = await join("referee");
  const fighter = await createCharacter(referee, { name: "Brannoc", className: "Fighter" });
  const pell = await createCharacter(referee, { level: 5, items: [SLEEP] });
  const spell = await referee.evaluate(async (data) => (await Item.implementation.createDocuments([data]))[0].uuid, {
    ...FIRE_BALL,
    system: withCopies(FIRE_BALL, 2).system,
  });
  await button(await openItem(referee, spell), "Scroll.make").click();
  await expect(referee.getByText(text("Item.holds", { spell: "Fire Ball", level: 3 })).first()).toBeVisible();
  await remove(referee, spell);
  await worldItem(referee, scrollOf("Fire Ball")).dragTo(await dropArea(referee, fighter));

  const player = await join("player");
  const fightersPanel = await openPanel(player, fighter);
  await expect(await invokeFromPanel(fightersPanel, "Fire Ball", { chaosDice: 1, dice: d6(6, 5, 4) })).toContainText(
    text("Card.works", { spell: "Fire Ball" }),
  );
  await expect(hostCards(player)).toContainText("Fire Ball");
  await expect(worldItem(referee, scrollOf("Fire Ball"))).toHaveCount(1);
  await expect(button(fightersPanel, "Loot.copy")).toHaveCount(0);

  await hand(fightersPanel, "Loot.give", "Pell");
  await expect(fightersPanel).toContainText(text("Panel.noInvocations"));
  const panel = await openPanel(player, pell);
  await button(panel, "Loot.copy").dblclick();
  await expect(panel.locator(".chaos-label")).toHaveText([text("Panel.group.scroll"), text("Panel.group.chaos")]);
  await expect(button(panel, "Loot.copy")).toHaveCount(0);
  await expect.poll(() => itemNames(referee, pell)).toEqual(["Sleep", scrollOf("Fire Ball"), "Fire Ball"]);
  const copy = await stored(referee, await itemUuid(referee, pell, "Fire Ball"));
  expect(copy.system).toMatchObject(system.prepared?.(0) ?? {});
  if (!has("adapter")) return;

  const sheet = await openTab(player, pell, "spells");
  await expect(sheet.locator(".chaos-book + *")).toHaveText([/Fire Ball/]);
  await expect(itemRow(sheet, "Fire Ball")).toContainText(text("Badge.chaos", { level: 3, target: 14 }));
});

test("a scroll is made from a locked compendium in one step", async ({ join }) => {
  needs("adapter");
  const page = await join("referee");
  const sheet = await openSheet(page, `Compendium.${await packId(page)}.Item.${CHAOS_SPELL}`);
  await button(sheet, "Scroll.make").click();
  await expect(worldItem(page, WORD)).toHaveCount(1);
});

test("a move between two players' actors waits for the referee, who can also confiscate", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [await packed(referee, SCROLL)] });
  const aldous = await createCharacter(referee, { name: "Aldous", className: "Cleric", npc: true });
  await referee.evaluate(
    async (uuid) =>
      void (await fromUuidSync(uuid).update({ ownership: { [game.users.getName("Second Player").id]: 3 } })),
    aldous,
  );
  const [player, other] = [await join("player"), await join("second player")];

  await hand(await openPanel(player, pell), "Loot.give", "Aldous");
  const news = (key) => text(`Loot.news.${key}`, { name: WORD, from: "Pell", to: "Aldous" });
  const expectNews = async (key) => {
    for (const page of [referee, player, other]) await expect(chatMessages(page).last()).toContainText(news(key));
  };
  const deskButton = button(referee.locator(".header-actions"), "Desk.title");
  await expectNews("asked");
  await expect(deskButton).toHaveAccessibleDescription(text("Desk.waiting", { count: 1 }));
  await expect(deskButton).toHaveText(/1$/);

  await test.step("the player can withdraw the request, and the referee can decline it", async () => {
    await button(await openPanel(player, pell), "Loot.withdraw").click();
    await expectNews("withdrawn");
    await expect(deskButton).toHaveText(text("Desk.title"));
    await hand(await openPanel(player, pell), "Loot.give", "Aldous");
    await button(await openPanel(referee, pell), "Loot.decline").click();
    await expectNews("declined");
    await closeWindows(referee);
  });

  await hand(await openPanel(player, pell), "Loot.give", "Aldous");
  await hand(await openPanel(other, pell), "Loot.confiscate", "Aldous");
  expect(await itemNames(referee, pell)).toEqual([WORD]);

  await deskButton.click();
  const pending = referee.locator(".chaos-pending");
  await expect(pending.getByText(text("Loot.request", { from: "Pell", to: "Aldous" }))).toHaveCount(2);
  await button(pending, "Loot.approve").first().dblclick();
  await expect(button(pending, "Loot.approve")).toHaveCount(1);
  await expectNews("approved");
  await button(pending, "Loot.approve").click();
  await expect(notifications(referee).last()).toContainText(pattern("Loot.gone"));
  expect([await itemNames(referee, pell), await itemNames(referee, aldous)]).toEqual([[], [WORD]]);

  await hand(await openPanel(referee, aldous), "Loot.confiscate", text("Loot.sidebar"));
  await expect(worldItem(referee, WORD)).toHaveCount(1);
  await expect.poll(() => itemNames(referee, aldous)).toEqual([]);
});

test("a stack is given one at a time, or as many as asked", async ({ join }) => {
  test.skip(!system.paths.quantity, "The game system's items have no quantity.");
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [await packed(page, SCROLL)] });
  const wat = await createCharacter(page, { name: "Wat" });
  await update(page, await itemUuid(page, pell, WORD), { [system.paths.quantity]: 4 });
  const stacks = (uuid) =>
    page.evaluate(
      ([uuid, name, path]) =>
        fromUuidSync(uuid)
          .items.filter((item) => item.name === name)
          .map((item) => foundry.utils.getProperty(item, path)),
      [uuid, WORD, system.paths.quantity],
    );

  const panel = await openPanel(page, pell);
  await hand(panel, "Loot.give", "Wat");
  await expect.poll(() => Promise.all([pell, wat].map(stacks))).toEqual([[3], [1]]);
  await expect(button(panel, "Card.finish")).toHaveCount(0);
  await button(panel, "Loot.give").click();
  await field(dialog(page), "Loot.howMany", { count: 3 }).fill("2");
  await button(dialog(page), "Loot.give").click();
  await expect.poll(() => Promise.all([pell, wat].map(stacks))).toEqual([[1], [1, 2]]);
});

test("a move that the connection cuts short is finished from the panel, and leaves one scroll", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [await packed(page, SCROLL)] });
  const wat = await createCharacter(page, { name: "Wat" });
  await page.evaluate(
    (uuid) => void (fromUuidSync(uuid).delete = () => Promise.reject(new Error("The connection was lost."))),
    await itemUuid(page, pell, WORD),
  );
  await hand(await openPanel(page, pell), "Loot.give", "Wat");
  await expect(notifications(page).last()).toContainText(text("Problem.unconfirmed", { name: WORD }));

  await reload(page);
  const panel = await openPanel(page, pell);
  await expect(panel).toContainText(text("Loot.unfinished", { from: "Pell", to: "Wat" }));
  await button(panel, "Card.finish").click();
  await expect(button(panel, "Card.finish")).toHaveCount(0);
  expect([await itemNames(page, pell), await itemNames(page, wat)]).toEqual([[], [WORD]]);
});

test("a move whose second half fails leaves the scroll where it was", async ({ join }) => {
  const page = await join("referee");
  const pell = await createCharacter(page, { items: [await packed(page, SCROLL)] });
  const wat = await createCharacter(page, { name: "Wat" });
  await page.evaluate(() => void Hooks.once("preDeleteItem", () => false));
  await hand(await openPanel(page, pell), "Loot.give", "Wat");
  await expect(notifications(page).last()).toContainText(pattern("Problem.notSaved"));
  expect([await itemNames(page, pell), await itemNames(page, wat)]).toEqual([[WORD], []]);
});

test("a scroll goes under a false name until it is read", async ({ join }) => {
  const referee = await join("referee");
  const wat = await createCharacter(referee, {
    name: "Wat",
    className: "Commoner",
    items: [await packed(referee, SCROLL)],
  });
  const scroll = await itemUuid(referee, wat, WORD);
  const description = await stored(referee, scroll, system.paths.description);
  const itemSheet = await openItem(referee, scroll);
  for (const name of ["Laundry list", "Grandmother’s recipe"]) {
    await field(itemSheet, "Loot.falseName").fill(name);
    await referee.keyboard.press("Enter");
    await expect.poll(() => stored(referee, scroll, "name")).toBe(name);
  }

  const player = await join("player");
  await expect(await openPanel(player, wat)).not.toContainText("Unmaking");
  const playersItemSheet = await openSheet(player, scroll);
  const sheet = await openTab(player, wat, "inventory");
  for (const shown of [sheet, playersItemSheet])
    expect(await shown.innerHTML()).not.toMatch(anyOf("Unmaking", "heresy", text("Scroll.text")));

  await button(itemRow(sheet, "Grandmother’s recipe"), "Loot.read").click();
  await expect(chatMessages(referee).last()).toContainText(
    text("Loot.revealed", { falseName: "Grandmother’s recipe", name: WORD }),
  );
  await expect(button(itemRow(sheet, WORD), "Cast.invoke")).toBeVisible();
  expect(await stored(referee, scroll, system.paths.description)).toBe(description);
});

test("a daily limit is the referee's to set, and handing the scroll round does not renew it", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [await packed(referee, SCROLL)] });
  const wat = await createCharacter(referee, { name: "Wat" });
  const scroll = await itemUuid(referee, pell, WORD);
  await update(referee, scroll, { "flags.chaos-magic.limit": 1 });
  const player = await join("player");
  const box = (await openItem(player, scroll)).locator(".chaos-item");
  await expect(box).toContainText(text("Item.limitIs", { limit: 1 }));
  await expect(box.locator("input, select")).toHaveCount(0);

  const panel = await openPanel(player, pell);
  await invokeFromPanel(panel, WORD, { dice: d6(1, 2) });
  await hand(panel, "Loot.give", "Wat");
  await hand(await openPanel(player, wat), "Loot.give", "Pell");
  await expect(panel).toContainText(text("Panel.limit", { used: 1, limit: 1 }));
});

test("a scroll given another spell is renamed, and a dialog that was open on it casts nothing", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [FIRE_BALL, await packed(referee, SCROLL)] });
  const scroll = await itemUuid(referee, pell, WORD);
  const player = await join("player");
  const panel = await openPanel(player, pell);
  await button(panel, "Cast.invoke").click();

  await field(await openItem(referee, scroll), "Item.drop").selectOption("Fire Ball");
  await expect(panel).toContainText(scrollOf("Fire Ball"));
  await expect.poll(() => stored(referee, scroll, system.paths.description)).not.toContain("Unmaking");
  await button(dialog(player), "Cast.invoke").click();
  await expect(notifications(player).last()).toContainText(pattern("Problem.changed"));
  expect(await stored(referee, pell, "flags.chaos-magic.ledgers")).toBeUndefined();
});
