// The ways in which OSE makes its rolls: dialogs, roll modes, 3D dice and targets.
import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { chatMessages, closeWindows, openSettingsMenu, scriptDice, setRollMode } from "../fixtures/ui.js";
import { createFighter, d10 } from "../referee/support.js";
import { button, d6, dialog, newCard } from "../support/controls.js";
import { placeMonsters, targetTokens } from "../support/grid.js";
import {
  caughtUp,
  giveEntries,
  newMessage,
  noted,
  ownRoll,
  rollNote,
  sameMessage,
  storedWords,
} from "../support/rolls.js";
import { inOrder, text } from "../support/strings.js";
import { itemUuid, packed, score, stored } from "../support/world.js";
import { beginRoll, ROLL_CONTROLS, rollDialogs } from "../systems/ose.js";

const NEEDLES = text("Condition.tingling.name");
const TWELVE = [[12, 20]];

const total = (message) => message.locator(".dice-total").first();
const verdict = (message) => message.locator(".roll-result").first();

const minorChaos = async (page, uuid, row, ...dice) => {
  await scriptDice(page, [...d10(row), ...dice]);
  return newCard(page, () => callApi(page, "rollTable", uuid, "minor-chaos", 1));
};

/** Pins and Needles, for one minute. */
const needles = (page, uuid) => minorChaos(page, uuid, 7, ...d6(1));

const press = (form, action = "ok") => form.locator(`[data-action=${action}]`).dispatchEvent("click");

async function answer(form, { mode = undefined, action = undefined, dice = TWELVE } = {}) {
  if (mode) await form.locator("[name=rollMode]").selectOption(mode);
  await scriptDice(form.page(), dice);
  return newMessage(form.page(), () => press(form, action));
}

test("Strength 12 passes on a 12, fails under Pins and Needles and says why, and passes a minute later @v13", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee);
  await expect(verdict(await ownRoll(player, fighter, "check", TWELVE))).toHaveText(inOrder("Success", "(12)"));

  await needles(referee, fighter);
  await expect(chatMessages(player)).toHaveCount(2);
  const failed = await ownRoll(player, fighter, "check", TWELVE);
  await expect(verdict(failed)).toHaveText(inOrder("Failure", "(11)"));
  await expect(total(failed)).toHaveText("12");
  expect(await score(referee, fighter, "str")).toBe(12);
  expect(await storedWords(player, failed)).not.toContain("chaos");

  await referee.evaluate(async () => void (await game.time.advance(60)));
  await expect(chatMessages(player)).toHaveCount(4);
  const passed = await ownRoll(player, fighter, "check", TWELVE);
  await expect(verdict(passed)).toHaveText(inOrder("Success", "(12)"));
  await expect(rollNote(passed)).toHaveCount(0);
  await expect(noted(failed, "counted")).toHaveText([inOrder(NEEDLES, "−1")]);
});

test("the mode that a roll's own dialog picks decides whether a private modifier counts @v13", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee);
  const user = await player.evaluate(() => game.user.id);
  await giveEntries(referee, fighter, [{ kind: "condition", key: "tingling", mode: "gm", user }]);
  await caughtUp(player, referee, fighter);
  await setRollMode(player, "gm");
  const forms = [];
  for (let count = 0; count < 4; count++) {
    forms.push(await beginRoll(player, fighter, ROLL_CONTROLS.check));
    await forms.at(-1).evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 900 }));
  }
  const [whispered, open, blind, cancelled] = forms;
  await whispered.locator("[name=rollMode]").selectOption("gmroll");

  await press(cancelled, "cancel");
  const inPublic = await answer(open, { mode: "publicroll" });
  await expect(verdict(inPublic)).toContainText("Success");
  await expect(rollNote(inPublic)).toHaveCount(0);
  await expect(noted(await sameMessage(referee, inPublic), "secret")).toHaveText([inOrder(NEEDLES)]);

  const inPrivate = await answer(whispered);
  await expect(verdict(inPrivate)).toContainText("Failure");
  await expect(noted(inPrivate, "counted")).toHaveText([inOrder(NEEDLES)]);

  const unseen = await answer(blind, { mode: "blindroll" });
  await expect(noted(await sameMessage(referee, unseen), "counted")).toHaveText([inOrder(NEEDLES)]);
  await expect(rollNote(unseen)).toHaveCount(0);

  // Foundry's own menu can reveal a message, which must not reveal the condition.
  const id = await inPrivate.getAttribute("data-message-id");
  await referee.evaluate(async (id) => void (await game.messages.get(id).update({ whisper: [] })), id);
  const onlookers = await sameMessage(await join("second player"), inPrivate);
  await expect(noted(onlookers, "counted")).toHaveText([inOrder(text("RollNote.hiddenSource"), "−1")]);
});

test("each message gets its own roll's note, in whatever order the 3D dice land", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page, { save: 12 });
  await giveEntries(page, fighter, [
    { kind: "condition", key: "tingling" },
    { kind: "mark", key: "ashen-taste" },
  ]);
  const landings = await page.evaluateHandle(() => {
    const landings = [];
    game.dice3d = { showForRoll: () => new Promise((land) => landings.push(land)) };
    return landings;
  });
  for (const [kind, action] of [["check"], ["save", "Poison"], ["save"]]) {
    const form = await beginRoll(page, fighter, ROLL_CONTROLS[kind]);
    const count = await landings.evaluate(({ length }) => length);
    await scriptDice(page, [[10, 20]]);
    await press(form, action);
    await page.waitForFunction(([landings, count]) => landings.length > count, [landings, count]);
    await expect(rollDialogs(page)).toHaveCount(0);
  }
  const land = () => newMessage(page, () => landings.evaluate((landings) => landings.pop()()));
  const [save, againstPoison, check] = [await land(), await land(), await land()];

  const ashes = inOrder(text("Row.minor-corruption.ashen-taste.name"), "+2");
  await expect(noted(save, "depends")).toHaveText([ashes]);
  await expect(total(save)).toHaveText("10");
  await expect(noted(againstPoison, "counted")).toHaveText([ashes]);
  await expect(total(againstPoison)).toHaveText("12");
  await expect(verdict(againstPoison)).toContainText("Success");
  await expect(rollNote(check).locator("li")).toHaveText([inOrder(NEEDLES)]);
});

test("an attack on each of two targets has the modifier once, and its damage has none", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page);
  await giveEntries(page, fighter, [{ kind: "condition", key: "moth-blind" }]);
  await targetTokens(page, await placeMonsters(page, 2));
  const first = await beginRoll(page, fighter, ROLL_CONTROLS.attack);
  const second = rollDialogs(page).and(page.locator(`:not([id="${await first.getAttribute("id")}"])`));
  for (const form of [first, second]) {
    const attack = await answer(form, { dice: [[20, 20], ...d6(5)] });
    await expect(attack.locator(".dice-total")).toHaveText(["18", "5"]);
    await expect(noted(attack, "counted")).toHaveCount(1);
  }
});

test("Sixty Winters is in the attacks of the unlinked token that failed its save, and not in its twin's", async ({
  join,
}) => {
  const page = await join("referee");
  const scroll = await packed(page, "scrollwinters000");
  const caster = await createFighter(page, { items: [scroll] });
  const [aged, spared] = await placeMonsters(page, 2, { save: 15 });
  await scriptDice(page, [...d6(6, 5, 4, 3, ...Array(10).fill(1)), [2, 20]]);
  const cast = async () =>
    callApi(page, "cast", await itemUuid(page, caster, scroll.name), { chaosDice: 2, targets: [aged.uuid] });
  await button(await newCard(page, cast), "Strike.resolve").click();
  await expect.poll(() => stored(page, aged.uuid, "system.hp.value")).toBe(10);

  const attack = async ({ uuid }) => {
    const message = await answer(await beginRoll(page, uuid, ".attack a"));
    await closeWindows(page);
    return message;
  };
  const feeble = await attack(aged);
  await expect(total(feeble)).toHaveText("8");
  await expect(noted(feeble, "counted")).toHaveText([inOrder("Ancient", "−4")]);
  await expect(total(await attack(spared))).toHaveText("12");
});

test("the module's check button agrees with the card, which counts the modifier once", async ({ join }) => {
  const page = await join("referee");
  const fighter = await createFighter(page);
  await needles(page, fighter);
  const card = await minorChaos(page, fighter, 6);
  const roll = button(card, "FollowUp.roll", { ability: text("Ability.con") });
  const check = async (face) => {
    await scriptDice(page, [[face, 20]]);
    return newMessage(page, () => roll.click());
  };
  const failed = await check(12);
  await expect(verdict(failed)).toHaveText(inOrder("Failure", "(11)"));
  await expect(noted(failed, "counted")).toHaveText([inOrder(NEEDLES)]);
  // A second click this soon would be taken for a double click.
  await expect(async () => expect(verdict(await check(11))).toHaveText(inOrder("Success", "(11)"))).toPass();
  await expect(roll).toHaveCount(0);

  await button(card, "Card.hide").click();
  await expect(failed).toContainText(text("Card.hidden"));
  await expect(rollNote(failed)).toHaveCount(0);
});

test("hiding a cast takes its name off earlier rolls, and a removal leaves the system's plain message", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const fighter = await createFighter(referee);
  const card = await needles(referee, fighter);
  await expect(chatMessages(player)).toHaveCount(1);
  const check = await ownRoll(player, fighter, "check", TWELVE);
  const refereesCopy = await sameMessage(referee, check);
  await expect(noted(refereesCopy, "counted")).toHaveCount(1);

  await button(card, "Card.hide").click();
  await expect(noted(check, "counted")).toHaveText([inOrder(text("RollNote.hiddenSource"), "−1")]);
  await expect(noted(refereesCopy, "counted")).toHaveText([inOrder(NEEDLES)]);
  await button(card, "Card.unhide").click();
  await expect(noted(check, "counted")).toHaveText([inOrder(NEEDLES)]);

  await openSettingsMenu(referee, "chaos-magic.removal");
  await dialog(referee).getByRole("checkbox").check();
  await button(dialog(referee), "Removal.remove").click();
  await expect(rollNote(check)).toHaveCount(0);
  await expect(verdict(check)).toHaveText(inOrder("Failure", "(11)"));
});
