import { callApi } from "../api/support.js";
import { expect, test } from "../fixtures/index.js";
import { chatMessages, closeWindows, scriptDice, setRollMode } from "../fixtures/ui.js";
import { button, checkbox, confirmInvocation, d6, dialog, field, openPanel, unfold } from "../support/controls.js";
import { pattern, text } from "../support/strings.js";
import { countWrites, createMonster, itemUuid, packed, placeToken, SCROLL, update } from "../support/world.js";
import { scrollOf } from "../support/phrases.js";
import { clearChat, createFighter, createMage } from "./support.js";

const FAILS = d6(1, 2);
const tickIn = (page) => checkbox(dialog(page), "InTheOpen.label");

test("a creature casts in the open once that is ticked, but never from a hidden token @v13", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const items = [await packed(referee, SCROLL)];
  const base = await createMonster(referee, { hp: 50, items });
  const place = async (name) => (await placeToken(referee, base, { name, actorLink: false })).uuid;
  const [asp, bane] = [await place("Asp"), await place("Bane")];
  const scroll = (uuid) => itemUuid(referee, uuid, scrollOf("Unmaking Word"));
  const tick = tickIn(referee);
  const openDialog = async (uuid) => button(await openPanel(referee, uuid), "Cast.invoke").click();

  /** Casts with no dialog, and gives how many cards a player then has. */
  async function seenOf(uuid) {
    await clearChat(referee);
    await scriptDice(referee, FAILS);
    await callApi(referee, "cast", await scroll(uuid), {});
    await player.waitForFunction(() => game.messages.contents.at(-1)?.flags["chaos-magic"] && game.messages.size === 1);
    return player.evaluate(() => game.messages.filter(({ visible }) => visible).length);
  }

  await openDialog(asp);
  await expect(tick).not.toBeChecked();
  await tick.check();
  const counts = await countWrites(referee);
  await confirmInvocation(referee, { dice: FAILS });
  await expect(chatMessages(player).locator(".message-sender")).toHaveText(["Asp"]);
  expect(await counts()).toMatchObject({ writes: 1 });
  await closeWindows(referee);
  expect([await seenOf(asp), await seenOf(bane)]).toEqual([1, 0]);

  await setRollMode(referee, "gm");
  expect(await seenOf(asp)).toBe(0);
  await setRollMode(referee, "public");
  const token = asp.replace(/\.Actor\.\w+$/, "");
  await update(referee, token, { hidden: true });
  expect(await seenOf(asp)).toBe(0);
  await update(referee, token, { hidden: false });

  // A group's box is neither on nor off while its creatures differ, and each then keeps its own.
  await clearChat(referee);
  for (const isTicked of [undefined, true, false]) {
    const casting = callApi(referee, "castForTokens", [asp, bane]);
    await expect(tick).toHaveJSProperty("indeterminate", isTicked !== false);
    if (isTicked !== undefined) await tick.setChecked(isTicked);
    await scriptDice(referee, [...FAILS, ...FAILS]);
    await button(dialog(referee), "Group.cast").click();
    await casting;
  }
  await expect(chatMessages(player).locator(".message-sender")).toHaveText([
    "Asp",
    text("Group.casters", { count: 2 }),
  ]);

  // The actor's own switch serves each of its tokens that has none.
  const panel = await openPanel(referee, base);
  await unfold(panel, "Setup.title");
  await field(panel, "Setup.inTheOpen").selectOption({ label: text("Setup.yes") });
  await closeWindows(referee);
  expect([await seenOf(await place("Crow")), await seenOf(asp)]).toEqual([1, 0]);

  await openDialog(await createFighter(referee, { items }));
  await expect(button(dialog(referee), "Cast.invoke")).toBeVisible();
  await expect(tick).toHaveCount(0);
});

test("the dialog of a creature's cast with spell points has the tick too", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createMage(referee, { npc: true, level: 11, profile: { points: true, pool: 20 } });
  const sleep = await itemUuid(referee, mage, "Sleep");
  await update(referee, sleep, { "flags.chaos-magic.requirement": "Sand" });
  const casting = callApi(referee, "cast", sleep);
  await tickIn(referee).check();
  await button(dialog(referee), "Cast.cast").click();
  await casting;
  await expect(chatMessages(player).first()).toContainText(text("Card.goesOff", { spell: "Sleep" }));
});

test("a creature's refused cast has the tick beside Cast anyway", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const mage = await createMage(referee, { npc: true, level: 11, profile: { points: true, pool: 0 } });
  const casting = callApi(referee, "cast", await itemUuid(referee, mage, "Sleep"));
  await expect(dialog(referee)).toContainText(pattern("Refusal.points", { count: 1 }));
  await tickIn(referee).check();
  await button(dialog(referee), "Cast.force").click();
  await casting;
  await expect(chatMessages(player).first()).toContainText(text("Card.forced"));
});
