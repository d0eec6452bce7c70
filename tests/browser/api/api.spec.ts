import { expect, test } from "../fixtures/index.js";
import { chatMessages, hotbarSlot, notifications, scriptDice, setRollMode } from "../fixtures/ui.js";
import {
  axeFindings,
  button,
  cards,
  castSpell,
  confirmInvocation,
  d6,
  DIALOG,
  dialog,
  field,
  KEEP_CONTROL,
  LOSE_CONTROL,
  openPanel,
  openTab,
  radio,
} from "../support/controls.js";
import { scrollOf } from "../support/phrases.js";
import { pattern, text } from "../support/strings.js";
import { countWrites, createCharacter, createMonster, gear, hitPoints, itemUuid, packed } from "../support/world.js";
import { placeToken, remove, SCROLL, SLEEP, spell, update } from "../support/world.js";
import { callApi, selectTokens } from "./support.js";

const SCROLL_NAME = scrollOf("Unmaking Word");

async function table(join, options = {}) {
  const [referee, player] = [await join("referee"), await join("player")];
  const items = [SLEEP, gear("Rope"), await packed(referee, SCROLL), spell("Old Rite", 1, {}, { role: "tradition" })];
  const mage = await createCharacter(referee, { level: 3, items, ...options });
  await player.waitForFunction((uuid) => fromUuidSync(uuid), mage);
  const [sleep, rope, scroll] = await Promise.all(
    ["Sleep", "Rope", SCROLL_NAME].map((name) => itemUuid(referee, mage, name)),
  );
  return { referee, player, mage, sleep, rope, scroll };
}

test("a macro casts, is told how it went, and the referee's undoes it once", async ({ join }) => {
  const { referee, player, mage, scroll } = await table(join);
  await scriptDice(player, d6(1, 2, 3));
  const report = await callApi(player, "cast", scroll, { sacrifice: "animal" });
  expect(report).toEqual({
    id: expect.any(String),
    actor: mage,
    spellLevel: 1,
    outcome: { rule: "invocation", total: 8, success: false, damage: 1, corruption: "none", draws: [] },
  });
  await expect.poll(() => hitPoints(referee, mage)).toMatchObject({ value: 5 });

  expect(await callApi(player, "undo", report)).toBeUndefined();
  await expect(notifications(player)).toContainText([text("Problem.notReferee")]);
  expect([await callApi(referee, "undo", report), await callApi(referee, "undo", report)]).toEqual([true, true]);
  expect(await hitPoints(referee, mage)).toMatchObject({ value: 6 });
  expect(await callApi(referee, "undo", { ...report, id: "nothing" })).toBeUndefined();
});

test("casts that a macro makes at once are each paid for, until the points run out", async ({ join }) => {
  const { player, mage, sleep } = await table(join, { profile: { pool: 2 } });
  await scriptDice(player, Array(9).fill(KEEP_CONTROL[0]));
  const reports = await Promise.all([1, 2, 3].map(() => callApi(player, "cast", sleep, {})));
  expect(reports.map((report) => report?.outcome.cost)).toEqual([1, 1, undefined]);
  expect(await callApi(player, "pool", mage)).toEqual({ left: 0, max: 2 });
  // Only a referee can force a cast.
  expect(await callApi(player, "cast", sleep, { force: true })).toBeUndefined();
});

test("a report and its hook tell a player nothing of a blind cast, or of what befell their kin", async ({ join }) => {
  const { player, sleep } = await table(join);
  const heard = await player.evaluateHandle(() => {
    const heard = [];
    Hooks.on("chaos-magic.cast", ({ outcome }) => heard.push(outcome ?? null));
    return heard;
  });
  await scriptDice(player, [LOSE_CONTROL, ...d6(4), [10, 10], [5, 10]]);
  const { outcome } = await callApi(player, "cast", sleep, {});
  expect(outcome.draws).toEqual([
    { table: "control-failure", roll: 4 },
    { table: "minor-chaos", roll: 10 },
  ]);
  await setRollMode(player, "blind");
  expect(await callApi(player, "cast", sleep, {})).not.toHaveProperty("outcome");
  expect(await heard.jsonValue()).toEqual([outcome, null]);
});

test("a cancelled click rolls, spends and posts nothing", async ({ join }) => {
  const { player, mage, sleep } = await table(join);
  await player.evaluate(() => void Hooks.once("chaos-magic.preCast", () => false));
  const counts = await countWrites(player);
  expect(await callApi(player, "cast", sleep)).toBeUndefined();
  expect(await counts()).toEqual({ writes: 0, ourMessages: 0, otherMessages: 0 });
  await castSpell(await openTab(player, mage, "spells"), "Sleep", KEEP_CONTROL);
});

test("wrong arguments reject by name, and refusals are shown", async ({ join }) => {
  const { referee, player, mage, sleep, rope, scroll } = await table(join);
  const villain = await createCharacter(referee, { name: "Villain", npc: true, profile: { points: true } });
  const counts = await countWrites(referee);
  for (const [name, args, message] of [
    ["cast", [mage], "Expected an item"],
    ["cast", [scroll, { chaosdice: 3 }], "no choice called chaosdice"],
    ["cast", [scroll, { chaosDice: "3" }], "chaosDice"],
    ["odds", [scroll, { sacrifice: "cow" }], "sacrifice must be one of"],
    ["pool", [], "Expected an actor"],
    ["newDay", [mage], "Expected a list"],
    ["rollTable", [mage, "minor"], "table must be one of"],
    ["rollTable", [mage, "minor-chaos", 10], "spellLevel"],
  ]) {
    await expect(callApi(referee, name, ...args)).rejects.toThrow(message);
  }
  for (const [name, args, message] of [
    ["cast", [rope], text("Problem.notOurs", { name: "Rope" })],
    ["cast", [scroll, { sacrifice: "human" }], text("Refusal.unnamed")],
    ["pool", [villain], text("Problem.notObserver")],
    ["rollTable", [mage, "minor-chaos"], text("Problem.notReferee")],
    ["newDay", [[villain]], text("Problem.notOwner", { name: "Villain" })],
  ]) {
    expect(await callApi(player, name, ...args)).toBeUndefined();
    await expect(notifications(player).filter({ hasText: message })).toHaveCount(1);
  }
  expect(await callApi(player, "odds", rope)).toBeUndefined();
  expect(await callApi(player, "odds", sleep)).toEqual({ rule: "points", cost: 1, risk: 40 });
  expect(await counts()).toEqual({ writes: 0, ourMessages: 0, otherMessages: 0 });
});

test("the odds give no disguised scroll away", async ({ join }) => {
  const { referee, player, scroll } = await table(join);
  await update(referee, scroll, {
    name: "Letter",
    "flags.chaos-magic.realIdentity": { name: SCROLL_NAME, description: "" },
  });
  await player.waitForFunction((uuid) => fromUuidSync(uuid).name === "Letter", scroll);
  expect(await callApi(player, "odds", scroll)).toBeUndefined();
  expect(await callApi(referee, "odds", scroll)).toMatchObject({ rule: "invocation" });
});

test("scrolls and traditions drag from the Chaos panel to the hotbar", async ({ join }) => {
  const { referee, player, mage, scroll } = await table(join);
  const panel = await openPanel(player, mage);
  for (const [slot, name] of [SCROLL_NAME, "Old Rite"].entries()) {
    await panel
      .locator(".chaos-spell", { hasText: name })
      .locator("img")
      .dragTo(hotbarSlot(player, slot + 1));
    await player.waitForFunction((slot) => game.user.hotbar[slot], slot + 1);
    await hotbarSlot(player, slot + 1).click();
    const card = await confirmInvocation(player, { chaosDice: 1, dice: d6(4, 5, 6) });
    await expect(card).toContainText(name === SCROLL_NAME ? "Unmaking Word" : name);
  }
  await remove(referee, scroll);
  await player.waitForFunction((uuid) => !fromUuidSync(uuid), scroll);
  await hotbarSlot(player, 1).click();
  await expect(notifications(player)).toContainText([text("Problem.gone")]);
});

test("the referee casts for the selected tokens from one dialog, and each bears its own roll", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const openDialog = async () => button(referee.locator("#chaos-desk"), "Group.title").click();
  await callApi(referee, "openDesk");
  await openDialog();
  await expect(notifications(referee)).toContainText([text("Group.nobody")]);

  const cultist = await createMonster(referee, { items: [await packed(referee, SCROLL)] });
  const tokens = [];
  for (const name of ["Cultist 1", "Cultist 2"])
    tokens.push(await placeToken(referee, cultist, { name, actorLink: false }));
  tokens.push(await placeToken(referee, await createMonster(referee, { name: "Hound" })));
  await selectTokens(
    referee,
    tokens.map(({ id }) => id),
  );

  await openDialog();
  const form = dialog(referee);
  await field(form, "Invocation.chaosDice").fill("1");
  const odds = pattern("Group.odds", { works: "37.5%" });
  await expect(form.locator("dd")).toHaveText([odds, odds, pattern("Group.lacks")]);
  expect(await axeFindings(referee, DIALOG)).toEqual([]);
  await scriptDice(referee, d6(1, 2, 3, 4, 5, 6));
  await button(form, "Group.cast").click();

  await expect(cards(referee).locator(".chaos-result")).toHaveText([
    text("Group.result.fails"),
    text("Group.result.works"),
  ]);
  const wounds = await Promise.all([tokens[0].uuid, tokens[1].uuid, cultist].map((uuid) => hitPoints(referee, uuid)));
  expect(wounds.map(({ value }) => value)).toEqual([7, 8, 8]);
  await expect(chatMessages(player)).toHaveCount(0);
});

test("a human sacrifice for several asks for a name from each who will cast", async ({ join }) => {
  const { referee, mage } = await table(join);
  const cultist = await createMonster(referee, { name: "Cultist", items: [await packed(referee, SCROLL)] });
  const hound = await createMonster(referee, { name: "Hound" });
  const casting = callApi(referee, "castForTokens", [hound, mage, cultist]);
  const form = dialog(referee);
  const victimOf = (name) => field(form, "Group.victim", { name, question: text("Invocation.victim") });
  await field(form, "Group.spell").selectOption("Unmaking Word");
  await radio(form, "Sacrifice.human.name").check();
  await expect(victimOf("Hound")).toBeHidden();
  await victimOf("Pell").fill("Osric");
  await button(form, "Group.cast").click();
  await expect(victimOf("Cultist")).toBeFocused();
  await victimOf("Cultist").fill("Maud");
  await button(form, "Group.cast").click();
  await casting;
  for (const name of ["Pell", "Cultist"]) await cards(referee).getByText(name, { exact: true }).click();
  await expect(cards(referee).locator(".chaos-card")).toContainText(
    ["Osric", "Maud"].map((victim) => text("Sacrifice.human.made", { victim })),
  );
});

test("a cast for several with points takes no dice, and passes over whoever has too few", async ({ join }) => {
  const { referee, mage } = await table(join);
  const spent = await createCharacter(referee, { name: "Spent", items: [SLEEP], profile: { pool: 0 } });
  await scriptDice(referee, KEEP_CONTROL);
  const casting = callApi(referee, "castForTokens", [mage, spent, mage]);
  const form = dialog(referee);
  await expect(field(form, "Group.spell")).toHaveValue("Sleep");
  await expect(field(form, "Invocation.chaosDice")).toBeHidden();
  await expect(form.locator("dd")).toHaveText([pattern("Badge.pointsHint", { count: 1, risk: 40 }), /Spent/]);
  await button(form, "Group.cast").click();
  expect(await casting).toMatchObject([{ actor: mage, outcome: { cost: 1 } }]);
});
