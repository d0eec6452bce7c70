// The game system's own card for a spell that the module has cast.
import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { chatMessages, closeWindows, notifications, scriptDice, selectToken } from "./fixtures/ui.js";
import { createFighter } from "./referee/support.js";
import { button, cards, d6, dialog, field, hostCards, invokeFromPanel, openPanel } from "./support/controls.js";
import { withoutEffects } from "./support/grimoire.js";
import {
  CHAOS_SPELL,
  createCharacter,
  hitPoints,
  packed,
  placeToken,
  SCROLL,
  setHitPoints,
  withCopies,
} from "./support/world.js";
import { systemId } from "./systems/manifest.js";

/** Both allow a save. Only the first has a roll, for which some systems post another card. */
const RAIN = { name: "Rain of Teeth", book: "spellteethrain00", scroll: "scrollteethrain0" };
const WORD = { name: "Unmaking Word", book: CHAOS_SPELL, scroll: SCROLL };
const ALWAYS_HAVE_BUTTONS = ["ose", "acks", "dnd5e"];
const WORKS = d6(6, 5, 4, 3);
const TARGET_HIT_POINTS = 20;

/** What a button asks before it acts. */
const systemDialog = (page) => page.locator("dialog.dialog, .application.dialog, .window-app.dialog");

const buttonsOn = (card) => card.locator(".message-content").getByRole("button");

/** Selects and targets a token, since a system's buttons act on the one or the other. */
async function aimAt(page, tokenId) {
  await selectToken(page, tokenId);
  await page.evaluate((id) => void game.user.targets.add(canvas.tokens.get(id)), tokenId);
}

/** Has a new cleric cast a spell from this item, and gives the system's card, which is to apply the spell. */
async function castFrom(page, item, name) {
  const cleric = await createCharacter(page, {
    name: "Morwen",
    className: "Cleric",
    level: 7,
    slots: { 1: 1, 3: 1 },
    items: [withoutEffects(item)],
  });
  const before = await hostCards(page).count();
  await invokeFromPanel(await openPanel(page, cleric), name, { chaosDice: 2, dice: WORKS });
  const card = hostCards(page).nth(before);
  await expect(card).toContainText(name);
  await closeWindows(page);
  return card;
}

/** Clicks a button, with the same dice each time. Gives a function that reads what the click has done so far. */
async function press(control, target) {
  const page = control.page();
  await setHitPoints(page, target, TARGET_HIT_POINTS);
  const before = await chatMessages(page).count();
  await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.4));
  await control.click();
  return async () => {
    if (await systemDialog(page).isVisible()) {
      await systemDialog(page).locator("[type=submit], .dialog-button").first().click();
      await expect(systemDialog(page)).toHaveCount(0);
    }
    return {
      posted: (await chatMessages(page).locator(".message-content").allInnerTexts()).slice(before),
      damage: TARGET_HIT_POINTS - (await hitPoints(page, target)).value,
      warnings: await notifications(page).and(page.locator(".warning, .error")).allInnerTexts(),
    };
  };
}

for (const spell of [RAIN, WORD]) {
  test(`every button on the system's card for ${spell.name} does the same from a scroll as from a book`, async ({
    join,
  }) => {
    const page = await join("referee");
    const target = await createFighter(page, { hp: TARGET_HIT_POINTS });
    const [book, scroll] = [await packed(page, spell.book), await packed(page, spell.scroll)];
    await aimAt(page, (await placeToken(page, target)).id);
    const fromBook = buttonsOn(await castFrom(page, withCopies(book, 1), spell.name));
    const fromScroll = buttonsOn(await castFrom(page, scroll, spell.name));
    const labels = await fromBook.allTextContents();
    await expect(fromScroll).toHaveText(labels);
    if (spell === RAIN && ALWAYS_HAVE_BUTTONS.includes(systemId)) expect(labels).not.toEqual([]);

    for (const [index, label] of labels.entries()) {
      // A system may disable the other buttons once one of them has acted.
      if (await fromBook.nth(index).isDisabled()) continue;
      const bookResult = await press(fromBook.nth(index), target);
      await expect.poll(bookResult, `${label} does something`).not.toEqual({ posted: [], damage: 0, warnings: [] });
      const expected = await bookResult();
      expect(expected.warnings, `${label}, from a book`).toEqual([]);
      await expect.poll(await press(fromScroll.nth(index), target), `${label}, from a scroll`).toEqual(expected);
    }
  });
}

test("in a group's cast, each of the system's cards waits to be asked for, and names its caster", async ({ join }) => {
  const page = await join("referee");
  const items = [withoutEffects(await packed(page, RAIN.scroll))];
  const readers = [
    await createFighter(page, { name: "Ada", items }),
    await createFighter(page, { name: "Bede", items }),
  ];
  await selectToken(page, (await placeToken(page, await createFighter(page, { name: "Onlooker" }))).id);

  const casting = callApi(page, "castForTokens", readers);
  await field(dialog(page), "Invocation.chaosDice").fill("2");
  // The system may roll dice between the two casts, so every die is a six.
  await scriptDice(page, d6(...Array(60).fill(6)));
  await button(dialog(page), "Group.cast").click();
  await casting;
  await expect(hostCards(page)).toHaveCount(0);
  for (const [index, name] of ["Ada", "Bede"].entries()) {
    await cards(page).locator("summary", { hasText: name }).click();
    await button(cards(page).first(), "Card.showSpell").nth(index).click();
    await expect(hostCards(page)).toHaveCount(index + 1);
  }
  await expect(hostCards(page).locator(".message-sender")).toHaveText(["Ada", "Bede"]);
});
