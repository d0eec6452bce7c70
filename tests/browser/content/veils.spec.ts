import { expect, reload, test } from "../fixtures/index.js";
import { chatMessages, openSettingsMenu } from "../fixtures/ui.js";
import {
  axeFindings,
  button,
  cards,
  castSpell,
  confirmInvocation,
  d6,
  dialog,
  openPanel,
  openTab,
  unfold,
} from "../support/controls.js";
import { createCharacter, hitPoints, packed, SCROLL, setSetting, SLEEP, spell } from "../support/world.js";

const UNVEILED =
  /sacrifice|blood|\bdies?\b.*\?|human|animal|weeping|run red|turns? black|retch|bring up|possess|steps into you|\bkin\b/i;

test("no veiled wording reaches a player, and the mechanics stay", async ({ join }) => {
  const referee = await join("referee");
  const items = [SLEEP, spell("Charm Beast", 4), await packed(referee, SCROLL)];
  const pell = await createCharacter(referee, { level: 9, items });
  const player = await join("player");
  const sheet = await openTab(player, pell, "spells");

  await openSettingsMenu(referee, "chaos-magic.veils");
  for (const veil of ["Sacrifice", "Bodily results", "Harm to family", "Possession"])
    await dialog(referee).getByLabel(veil).check();
  expect(await axeFindings(referee, ".chaos-window .chaos")).toEqual([]);
  await button(dialog(referee), "Save").click();
  await player.waitForFunction(() => game.settings.get("chaos-magic", "veils").length === 4);

  const major = (...dice) => castSpell(sheet, "Charm Beast", [[1, 100], ...d6(6, 6, 6, 6), ...dice]);
  await expect(
    await castSpell(sheet, "Sleep", [
      [1, 100],
      [4, 6],
      [6, 10],
    ]),
  ).toContainText("A red mist");
  await expect(await major([5, 10], [1, 6])).toContainText("Your hair fades away");
  await expect(await major([10, 10], [3, 10])).toContainText("someone far away");
  await expect(await major([6, 10])).toContainText("For 4 rounds, the referee says what you do.");

  const panel = await openPanel(player, pell);
  await button(panel, "Invoke").click();
  await expect(dialog(player)).toContainText("Sleepwalking");
  expect(await dialog(player).textContent()).not.toMatch(UNVEILED);
  await expect(await confirmInvocation(player, { sacrifice: "Own vigour", dice: d6(6, 5, 1, 1) })).toContainText(
    "Own vigour",
  );
  expect(await hitPoints(referee, pell)).toMatchObject({ max: 5 });

  for (const title of ["Offerings", "Cast log", "Set-up"]) await unfold(panel, title);
  await expect(panel).toContainText("Misted red");
  await expect(button(panel, "Roll Constitution")).toBeVisible();
  expect(await panel.textContent()).not.toMatch(UNVEILED);
  const ours = await player.evaluate(() =>
    game.messages.filter(({ flags }) => flags["chaos-magic"]).map(({ content }) => content),
  );
  expect(ours).toHaveLength(5);
  expect(ours.join()).not.toMatch(UNVEILED);
});

test("the referee hides a card in one click, even from its author, and can show it again", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP] });
  const player = await join("player");
  await castSpell(await openTab(player, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [4, 10],
  ]);

  await button(cards(referee), "Hide").click();
  await expect(chatMessages(player).first()).toContainText("The referee has hidden this card.");
  await button(cards(referee), "Choose").last().click();
  await dialog(referee).getByLabel("Result").selectOption("5. The Lost Choir");
  await button(dialog(referee), "Apply").click();
  await expect(cards(referee)).toContainText("The Lost Choir");
  await reload(player);
  await expect(chatMessages(player).first()).toContainText("hidden");
  await expect(cards(player)).toHaveCount(0);
  const panel = await openPanel(player, pell);
  await unfold(panel, "Cast log");
  await panel.getByText("Sleep goes off").click();
  await expect(panel).toContainText("The referee has hidden this card.");

  await button(cards(referee), "Hidden: show again").click();
  await expect(cards(await join("second player"))).toContainText("The Lost Choir");
});

test("a veil drawn later rewords the cards that an onlooker already has", async ({ join }) => {
  const referee = await join("referee");
  const pell = await createCharacter(referee, { items: [SLEEP] });
  const onlooker = await join("second player");
  await castSpell(await openTab(referee, pell, "spells"), "Sleep", [
    [1, 100],
    [4, 6],
    [6, 10],
  ]);
  await expect(cards(onlooker)).toContainText("run red");
  await setSetting(referee, "veils", ["body"]);
  await expect(cards(onlooker)).toContainText("A red mist");
});
