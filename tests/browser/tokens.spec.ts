// Icons and the pool's bar, as they are drawn on tokens.
import { failures, selfCheck } from "./api/self-check.js";
import { callApi } from "./api/support.js";
import { expect, reload, test } from "./fixtures/index.js";
import { notifications, openSettingsMenu, setRollMode } from "./fixtures/ui.js";
import { addEffect, cancelNext, cast, createMage, entry, minorChaos } from "./referee/support.js";
import { button, cards, checkbox, d6, dialog, KEEP_CONTROL, openPanel } from "./support/controls.js";
import { SQUARE, tokenBar, tokenIcons } from "./support/grid.js";
import { text } from "./support/strings.js";
import { placeToken, stored, update } from "./support/world.js";
import { system } from "./systems/index.js";

const POOL = "chaos-magic.pool";
const GLOW = minorChaos(2, ...d6(3));
const [GLOWING, BURNING] = ["glowing", "burning"].map((key) => text(`Condition.${key}.name`));

/** A game system whose sheets fail with an effect gets no icons. */
const expectIcons = (page, token, names) =>
  expect.poll(() => tokenIcons(page, token)).toEqual(system.takesNoIcons ? [] : names);

const expectBar = (page, token, value) =>
  expect.poll(() => tokenBar(page, token)).toEqual(value === null ? null : { value, max: 20 });

const barFields = ({ bar1, bar2, displayBars, flags = {} }) => ({ bar1, bar2, displayBars, flags });

const barsOf = (page, { id }) => page.evaluate((id) => canvas.tokens.get(id).document.toObject(), id).then(barFields);

const prototypeBarsOf = (page, uuid) => stored(page, uuid, "prototypeToken").then(barFields);

const updateToken = (page, { id }, changes) =>
  page.evaluate(async ([id, changes]) => void (await canvas.tokens.get(id).document.update(changes)), [id, changes]);

async function removeModuleData(page) {
  await openSettingsMenu(page, "chaos-magic.removal");
  await checkbox(dialog(page), "Removal.sure").check();
  await button(dialog(page), "Removal.remove").click();
  await expect(notifications(page).filter({ hasText: text("Removal.done") })).toBeVisible();
}

test("icons follow a cast through Hide, a lost write, a reload, Undo and Removal @v13", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const token = await placeToken(referee, mage);
  const player = await join("player");

  await cast(player, mage, "Sleep", GLOW);
  await expectIcons(player, token, [GLOWING]);
  // The sheet still opens, with an effect on its actor.
  await expect(entry(await openPanel(referee, mage), GLOWING)).toBeVisible();
  await button(cards(referee), "Card.hide").click();
  await expectIcons(player, token, []);

  await cancelNext(referee, "preCreateActiveEffect");
  await button(cards(referee), "Card.unhide").click();
  await expect(button(cards(referee), "Card.hide")).toBeVisible();
  await expectIcons(player, token, []);
  await reload(referee);
  await expectIcons(player, token, [GLOWING]);
  await expect(button(cards(referee), "Card.undo")).toBeVisible();

  // An unlinked token starts with its actor's conditions, and keeps them when its actor's end.
  const copy = await placeToken(referee, mage, { actorLink: false, x: SQUARE });
  await expect.poll(() => stored(referee, copy.uuid, `flags.chaos-magic.ledgers.${copy.id}.owner`)).toBe(copy.uuid);
  await button(cards(referee), "Card.undo").click();
  await expectIcons(player, token, []);
  await expectIcons(player, copy, [GLOWING]);
  await addEffect(await openPanel(referee, mage), { "Editor.which": BURNING });
  await expectIcons(player, token, [BURNING]);
  await expectIcons(player, copy, [GLOWING]);

  await removeModuleData(await join("second referee"));
  for (const { uuid } of [token, copy]) await expect.poll(() => stored(player, uuid, "effects")).toEqual([]);
});

test("one click makes the pool a bar, which shows each viewer what they may know @v13", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const token = await placeToken(referee, mage, { bar2: { attribute: "something.else" } });
  const [before, prototype] = [await barsOf(referee, token), await prototypeBarsOf(referee, mage)];
  const player = await join("player");

  const panel = await openPanel(player, mage);
  await button(panel, "Pool.showBar").click();
  await expectBar(player, token, 20);
  await button(panel, "Pool.hideBar").click();
  await expectBar(player, token, null);
  await expect.poll(() => barsOf(referee, token)).toEqual(before);
  await button(panel, "Pool.showBar").click();
  await expect.poll(() => stored(referee, mage, "prototypeToken.bar2.attribute")).toBe(POOL);

  await cast(player, mage, "Sleep", KEEP_CONTROL);
  await expectBar(referee, token, 19);
  await setRollMode(player, "gm");
  await cast(player, mage, "Teleport", KEEP_CONTROL);
  await expectBar(player, token, 14);

  // The other player's token is drawn before the module has loaded.
  await updateToken(referee, token, { displayBars: 50 });
  const otherId = await referee.evaluate(() => game.users.getName("Second Player").id);
  const setAccess = (level) => update(referee, mage, { [`ownership.${otherId}`]: level });
  let markDrawn;
  const drawn = new Promise((resolve) => (markDrawn = resolve));
  const delay = (page) => page.route("**/chaos-magic/scripts/chunks/**", (route) => drawn.then(() => route.continue()));
  const other = await join("second player", { before: delay });
  await expectBar(other, token, null);
  markDrawn();
  await expectBar(other, token, 19);
  await setAccess(0);
  await expectBar(other, token, null);

  // These are the calls that a token's HUD makes for "+2", "5" and "1.5".
  const edit = (value, isDelta) =>
    player.evaluate(
      async ([uuid, ...args]) => void (await fromUuidSync(uuid).modifyTokenAttribute(...args)),
      [mage, POOL, value, isDelta, true],
    );
  await edit(2, true);
  await expectBar(referee, token, 16);
  await edit(5, false);
  await edit(1.5, false);
  await expect(notifications(player)).toContainText([text("Pool.notWhole")]);
  expect(await callApi(player, "adjustPool", mage, -2)).toEqual({ left: 3, max: 20 });
  await expect(callApi(player, "adjustPool", mage, "2")).rejects.toThrow("points must be a whole number");
  await expectBar(referee, token, 3);

  const report = await selfCheck(referee);
  expect(failures(report)).toEqual([]);
  expect(report).toContain(text("SelfCheck.verdict.holds", { name: "TokenDocument#getBarAttribute" }));
  await button(dialog(referee), "Close").click();

  await removeModuleData(referee);
  expect(await barsOf(referee, token)).toEqual({ ...before, displayBars: 50 });
  expect(await prototypeBarsOf(referee, mage)).toEqual(prototype);
});
