// Debts, long durations and the digest, from real clicks.
import { expect, test } from "../fixtures/index.js";
import { chatMessages, notifications, openSettingsMenu, scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, cards, d6, dialog, field, invokeFromPanel, openPanel } from "../support/controls.js";
import { placeMonsters, targetTokens } from "../support/grid.js";
import { duration, timeLeft } from "../support/phrases.js";
import { inOrder, text } from "../support/strings.js";
import { placeToken, remove, spell } from "../support/world.js";
import { clearChat, createFighter, entry, expectHitPoints, openDesk, startCombat } from "./support.js";

const span = (amount, unit) => ({ amount, unit });
const tradition = (name, effects) => spell(name, 1, {}, { role: "tradition", effects: JSON.stringify(effects) });
const WORKS = { chaosDice: 1, dice: d6(3, 4, 5) };

const digests = (page) => chatMessages(page).locator(".chaos-digest:visible");
const nextRound = (combat) => combat.evaluate(async (combat) => void (await combat.nextRound()));

test("each round one digest offers the second fall and the fires, and says what has ended", async ({ join }) => {
  const bite = { kind: "damage", amount: 2 };
  const fire = { kind: "condition", key: "alight", label: "<i>Alight</i>", burns: 6 };
  const items = [tradition("Cinders", { lasts: span(2, "rounds"), onTargets: [bite, fire], eachRound: [bite] })];
  const referee = await join("referee");
  const caster = await createFighter(referee, { items });
  const token = await placeToken(referee, caster, { y: 300 });
  const goblins = await placeMonsters(referee, 6);
  const uuids = goblins.map(({ uuid }) => uuid);
  const [player, bystander, second] = [await join("player"), await join("second player"), await join("second referee")];
  const combat = await startCombat(referee, token);
  await targetTokens(player, goblins);
  await invokeFromPanel(await openPanel(player, caster), "Cinders", WORKS);

  // The cast waits on the desk, so a cleared chat loses nothing.
  await clearChat(referee);
  const desk = await openDesk(referee);
  await button(desk.locator(".chaos-pending"), "Strike.resolve").click();
  await expectHitPoints(referee, uuids, Array(6).fill(18));
  await expect(desk).toContainText(text("Desk.nothingPending"));
  await expect(entry(desk.locator(".chaos-running"), "Cinders")).toContainText(timeLeft(2, "rounds"));
  await referee.evaluate(() => foundry.applications.instances.get("chaos-desk").close().then(Boolean));

  await nextRound(combat);
  await expect(digests(second)).toContainText(
    inOrder(text("Digest.round", { spell: "Cinders", round: 2 }), "<i>Alight"),
  );
  await expect(digests(player)).toContainText("Cinders");
  await expect(digests(player)).not.toContainText("Alight (");
  await expect(digests(player).getByRole("button")).toHaveCount(0);
  expect(await axeFindings(referee, "#chat .chaos-digest")).toEqual([]);
  await button(digests(second), "Strike.resolve").click();
  await expectHitPoints(referee, uuids, Array(6).fill(16));
  await scriptDice(referee, d6(5));
  await button(digests(referee), "Digest.burnAll", { count: 6 }).dblclick();
  await expectHitPoints(referee, uuids, Array(6).fill(11));
  for (const page of [referee, second]) {
    await expect(button(digests(page), "Strike.resolve")).toHaveCount(0);
    await expect(digests(page).locator("[data-action=chaos-burnAll]")).toHaveCount(0);
  }

  await nextRound(combat);
  await expect(digests(referee)).toHaveCount(2);
  await expect(digests(referee).last()).toContainText(
    inOrder(text("Digest.heading.ended"), "Brannoc", text("Names.others", { count: 3 }), "Cinders"),
  );
  await expect(digests(player).last()).toContainText(inOrder(text("Digest.heading.ended"), "Brannoc", "Cinders"));
  await expect(digests(player).last()).not.toContainText("Goblin");

  await nextRound(combat);
  await button(cards(referee), "Card.hide").click();
  for (const digest of await digests(player).all()) await expect(digest).not.toContainText("Cinders");
  await expect(digests(referee)).toHaveCount(2);
  await expect(digests(bystander)).toHaveCount(0);
});

test("debts, waits and running spells are kept on the desk, by the referee's days", async ({ join }) => {
  const debt = { kind: "debt", label: "Drowned sailors", text: "They come for their pay.", lasts: span(1, "weeks") };
  const items = [
    tradition("Tide", { onCaster: [debt] }),
    tradition("Vigil", { lasts: span(1, "months"), wait: span(1, "dawns") }),
  ];
  const referee = await join("referee");
  const caster = await createFighter(referee, { items });
  const player = await join("player");
  const panel = await openPanel(player, caster);
  for (const name of ["Tide", "Tide", "Vigil"]) await invokeFromPanel(panel, name, WORKS);
  for (let rest = 0; rest < 3; rest++) await button(panel, "Panel.newDay").click();

  const desk = await openDesk(referee);
  const [sailors, wait] = [(within) => entry(within, "Drowned sailors"), text("Wait.name", { spell: "Vigil" })];
  for (const within of [desk, panel]) {
    await expect(entry(within, wait)).toContainText(text("Time.untilDawn"));
    await expect(sailors(within)).toContainText(
      inOrder("×2", text("Debt.dueIn", { duration: duration(1, "weeks") }), "Tide"),
    );
  }
  await expect(sailors(panel).getByRole("button")).toHaveCount(0);
  expect(await axeFindings(referee, "#chaos-desk .chaos-desk")).toEqual([]);

  await button(desk, "Desk.restParty").click();
  await expect(entry(panel, wait)).toHaveCount(0);
  await expect(digests(player)).toContainText(
    inOrder(text("Digest.occasion.day"), text("Wait.ended", { spell: "Vigil" })),
  );
  const running = entry(desk.locator(".chaos-running"), "Vigil");
  await expect(running).toContainText(timeLeft(29, "days"));
  await button(running, "Panel.end").click();
  await expect(entry(panel, timeLeft(29, "days"))).toHaveCount(0);

  await remove(referee, caster);
  await expect(desk.locator(".chaos-debts")).toContainText(text("Desk.deleted", { name: "Brannoc" }));
  await openSettingsMenu(referee, "chaos-magic.removal");
  await expect(dialog(referee)).toContainText(text("Removal.debts", { names: "Brannoc" }));
  await button(dialog(referee), "Cancel").click();
  await field(desk, "Desk.passAmount").fill("1.5");
  await button(desk, "Desk.passAny").click();
  await expect(notifications(referee)).toContainText([text("Problem.timeAmount", { max: 9999 })]);
  await field(desk, "Desk.passAmount").fill("6");
  await button(desk, "Desk.passAny").click();
  await expect(desk.getByRole("log")).toHaveText(text("Desk.passed.other", { duration: duration(6, "days") }));
  await expect(sailors(desk.locator(".chaos-pending"))).toContainText(text("Debt.due"));
  await expect(digests(referee).last()).toContainText(
    inOrder(text("Digest.heading.debt"), "Brannoc", "Drowned sailors"),
  );
  await expect(referee.locator(".chaos-desk-button .chaos-count")).toHaveText("1");
  await button(desk, "Debt.settleOne").click();
  await button(desk, "Debt.settle").click();
  await expect(sailors(desk)).toHaveCount(0);
});
