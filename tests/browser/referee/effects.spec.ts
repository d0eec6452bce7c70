// What a result does to the caster, how the Chaos tab shows it, and the referee's hand on it.
import { expect, test } from "../fixtures/index.js";
import { button, d6, dialog, invokeFromPanel, openPanel, pool, unfold } from "../support/controls.js";
import { countWrites, packed, SCROLL, setSetting, SLEEP, stored, TELEPORT, update } from "../support/world.js";
import { system } from "../systems/index.js";
import {
  addEffect,
  answer,
  cast,
  createFighter,
  createMage,
  d10,
  entry,
  expectHitPoints,
  expectScore,
  majorChaos,
  minorChaos,
  openDesk,
  rollTable,
} from "./support.js";

test("results apply with the cast, and the tab shows each with its date, cause and time left", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee, { items: [SLEEP, TELEPORT, await packed(referee, SCROLL)] });
  const player = await join("player");
  const today = await player.evaluate(() => new Intl.DateTimeFormat("en", { dateStyle: "medium" }).format());

  const counts = await countWrites(player);
  await cast(player, mage, "Sleep", minorChaos(3));
  await expectHitPoints(referee, [mage], [19]);
  expect(await counts()).toMatchObject({ writes: 1, ourMessages: 1 });

  await cast(player, mage, "Sleep", minorChaos(2, ...d6(4)));
  await cast(player, mage, "Teleport", majorChaos(2));
  await cast(player, mage, "Teleport", majorChaos(5, ...d6(1)));
  const panel = await openPanel(player, mage);
  await expect(entry(panel, "Glowing")).toContainText("4 minutes left");
  await expect(entry(panel, "Glowing")).toContainText(`${today}, from Sleep`);
  await expect(entry(panel, "Hairless")).toContainText(`${today}, from Teleport`);
  await unfold(panel, "Insanity: 1");
  await expect(entry(panel, "+1 Insanity")).toContainText("from Teleport");

  await test.step("blood is counted, and a corruption drawn twice deepens", async () => {
    const graveCold = [9, 20];
    await invokeFromPanel(panel, "Scroll", { sacrifice: /Own blood/, dice: [...d6(6, 6, 1, 2), graveCold] });
    await invokeFromPanel(panel, "Scroll", { dice: [...d6(6, 6), graveCold] });
    await expect(entry(panel, "Grave-Cold").locator("strong")).toHaveText(["Grave-Cold", "Grave-Cold, deepened"]);
    await expectScore(player, mage, "dex", 11);
    await unfold(panel, "Sacrifices (blood spent: 1)");
    await expect(entry(panel, "Own blood")).toBeVisible();
  });

  await unfold(panel, "Cast log");
  const casts = panel.locator(".chaos-log > details");
  await expect(casts).toHaveCount(6);
  await casts.last().locator("summary").click();
  await expect(casts.last()).toContainText("The Spell Bites");
  await expect(button(panel, /^(Edit|End|Add an effect|Roll a table|Chaos desk|Undo|Reroll)$/)).toHaveCount(0);
});

test("with results held, only the price is paid until the referee applies them", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  await setSetting(referee, "holdResults", true);
  const player = await join("player");

  const card = await cast(player, mage, "Sleep", minorChaos(3));
  await expect(card).toContainText("The results wait for the referee’s word.");
  await expect(button(card, "Apply")).toHaveCount(0);
  await expect(pool(player)).toContainText("19 of 20");
  await expectHitPoints(referee, [mage], [20]);

  const desk = await openDesk(referee);
  await button(desk, "Apply").dblclick();
  await expect(desk).toContainText("Nothing waits for you.");
  await expect(card).not.toContainText("The results wait");
  await expectHitPoints(player, [mage], [19]);
});

test("the referee adds, edits and ends effects, and a loss returns exactly what it took", async ({ join }) => {
  const least = system.lowestScore;
  const referee = await join("referee");
  const fighter = await createFighter(referee, { score: least + 3 });
  await rollTable(referee, "Brannoc", "Extreme Chaos", [...d10(5), ...d6(1, 6, 2)]);
  await expectScore(referee, fighter, "con", least);
  const panel = await openPanel(referee, fighter);
  await expect(entry(panel, "−6 Constitution")).toContainText("2 hours left");
  await expect(entry(panel, "−6 Constitution")).toContainText("Taken from the sheet: 3.");
  const path = system.paths.score("con");
  await update(referee, fighter, { [path]: (await stored(referee, fighter, path)) + 1 });
  await button(entry(panel, "−6 Constitution"), "End").click();
  await expectScore(referee, fighter, "con", least + 4);

  await addEffect(panel, { Kind: "Ability loss", Ability: "Wisdom", Amount: 1 });
  await expectScore(referee, fighter, "wis", least + 2);
  await button(entry(panel, "−1 Wisdom"), "Edit").click();
  await answer(referee, { Amount: 2 }, "Save");
  await expectScore(referee, fighter, "wis", least + 1);

  await addEffect(panel, { Which: "Possessed", Lasts: 3, "Counted in": "Rounds" });
  await expect(entry(panel, "Possessed")).toContainText("3 rounds left");
  await button(entry(panel, "Possessed"), "Edit").click();
  await answer(referee, { Lasts: 2, "Counted in": "Turns", "Name or note": "By a dead king." }, "Save");
  await expect(entry(panel, "Possessed")).toContainText(/2 turns left[^]*By a dead king\./);

  await addEffect(panel, { Kind: "Corruption or mark", Which: "Moths" });
  await addEffect(panel, { Kind: "Insanity", Amount: 2 });
  await unfold(panel, "Insanity: 2");
  for (const name of ["−2 Wisdom", "Possessed", "Moths", "+2 Insanity"]) {
    await button(entry(panel, name), "End").click();
    await expect(entry(panel, name)).toHaveCount(0);
  }
  await expectScore(referee, fighter, "wis", least + 3);

  await test.step("an effect of the referee's own needs a name, and cancelling adds nothing", async () => {
    const before = await stored(referee, fighter);
    await button(panel, "Add an effect").click();
    await button(dialog(referee), "Save").click();
    await expect(dialog(referee).getByLabel("Name or note")).toBeFocused();
    await button(dialog(referee), "Cancel").click();
    await expect(dialog(referee)).toHaveCount(0);
    expect(await stored(referee, fighter)).toEqual(before);
  });
});
