// What a result does to the caster, how the Chaos tab shows it, and the referee's hand on it.
import { expect, test } from "../fixtures/index.js";
import { setRollMode } from "../fixtures/ui.js";
import {
  button,
  cards,
  confirmInvocation,
  d6,
  dialog,
  field,
  invokeFromPanel,
  openPanel,
  pool,
  unfold,
} from "../support/controls.js";
import { abilityLoss, condition, pointsLeft, rowName, timeLeft } from "../support/phrases.js";
import { inOrder, pattern, text } from "../support/strings.js";
import { countWrites, packed, SCROLL, setSetting, SLEEP, stored, TELEPORT, update } from "../support/world.js";
import { system } from "../systems/index.js";
import {
  addEffect,
  answer,
  cast,
  createFighter,
  createMage,
  d10,
  deskRow,
  entry,
  expectHitPoints,
  expectScore,
  majorChaos,
  minorChaos,
  openDesk,
  rollTable,
  unfoldEntry,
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
  await expect(entry(panel, condition("glowing"))).toContainText(timeLeft(4, "minutes"));
  await expect(entry(panel, condition("glowing"))).toContainText(text("Panel.origin", { date: today, cause: "Sleep" }));
  await expect(entry(panel, text("Mark.lost-hair.name"))).toContainText(
    text("Panel.origin", { date: today, cause: "Teleport" }),
  );
  await unfold(panel, "Panel.insanity", { count: 1 });
  await expect(entry(panel, text("Effect.insanity", { amount: 1 }))).toContainText(
    pattern("Panel.origin", { cause: "Teleport" }),
  );

  await test.step("blood is counted, and a corruption drawn twice deepens", async () => {
    const graveCold = [9, 20];
    await invokeFromPanel(panel, pattern("Scroll.name"), {
      sacrifice: "Sacrifice.blood.name",
      dice: [...d6(6, 6, 1, 2), graveCold],
    });
    await invokeFromPanel(panel, pattern("Scroll.name"), { dice: [...d6(6, 6), graveCold] });
    await expect(entry(panel, rowName("minor-corruption.grave-cold")).locator("strong")).toHaveText([
      rowName("minor-corruption.grave-cold"),
      text("Card.deepened", { name: rowName("minor-corruption.grave-cold") }),
    ]);
    await expectScore(player, mage, "dex", 11);
    await unfold(panel, "Panel.sacrifices", { blood: 1 });
    await expect(entry(panel, text("Sacrifice.blood.made"))).toBeVisible();
  });

  await unfold(panel, "Panel.log");
  const casts = panel.locator(".chaos-log > details");
  await expect(casts).toHaveCount(6);
  await casts.last().locator("summary").click();
  await expect(casts.last()).toContainText(rowName("minor-chaos.backlash"));
  const refereesOwn = [
    "Panel.edit",
    "Panel.end",
    "Panel.add",
    "RollTable.title",
    "Desk.title",
    "Card.undo",
    "Card.reroll",
  ];
  for (const key of refereesOwn) await expect(button(panel, key)).toHaveCount(0);
});

test("with results held, only the price is paid until the referee applies them", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  await setSetting(referee, "holdResults", true);
  const player = await join("player");

  const card = await cast(player, mage, "Sleep", minorChaos(3));
  await expect(card).toContainText(text("Card.held"));
  await expect(button(card, "Card.apply")).toHaveCount(0);
  await expect(pool(player)).toContainText(pointsLeft(19, 20));
  await expectHitPoints(referee, [mage], [20]);

  const desk = await openDesk(referee);
  await button(desk, "Card.apply").dblclick();
  await expect(desk).toContainText(text("Desk.nothingPending"));
  await expect(card).not.toContainText(text("Card.held"));
  await expectHitPoints(player, [mage], [19]);
});

test("the referee adds, edits and ends effects, and a loss returns exactly what it took @v13", async ({ join }) => {
  const least = system.lowestScore;
  const referee = await join("referee");
  const fighter = await createFighter(referee, { score: least + 3 });
  await rollTable(referee, "Brannoc", "extreme-chaos", [...d10(5), ...d6(1, 6, 2)]);
  await expectScore(referee, fighter, "con", least);
  await expect(deskRow(referee.locator("#chaos-desk"), "Brannoc")).toContainText(abilityLoss(3, "con"));
  const panel = await openPanel(referee, fighter);
  await expect(entry(panel, abilityLoss(3, "con"))).toContainText(timeLeft(2, "hours"));
  await expect(entry(panel, abilityLoss(3, "con"))).toContainText(text("Panel.partlyTaken", { amount: 6 }));
  const path = system.paths.score("con");
  await update(referee, fighter, { [path]: (await stored(referee, fighter, path)) + 1 });
  await button(await unfoldEntry(panel, abilityLoss(3, "con")), "Panel.end").click();
  await expectScore(referee, fighter, "con", least + 4);

  await addEffect(panel, {
    "Editor.kind": text("Editor.kinds.ability-loss"),
    "Editor.ability": text("Ability.wis"),
    "Editor.amount": 1,
  });
  await expectScore(referee, fighter, "wis", least + 2);
  await button(await unfoldEntry(panel, abilityLoss(1, "wis")), "Panel.edit").click();
  await answer(referee, { "Editor.amount": 2 }, "Editor.save");
  await expectScore(referee, fighter, "wis", least + 1);

  await addEffect(panel, {
    "Editor.which": condition("possessed"),
    "Editor.lasts": 3,
    "Editor.unit": text("Editor.units.rounds"),
  });
  await expect(entry(panel, condition("possessed"))).toContainText(timeLeft(3, "rounds"));
  await button(entry(panel, condition("possessed")), "Panel.edit").click();
  await answer(
    referee,
    { "Editor.lasts": 2, "Editor.unit": text("Editor.units.turns"), "Editor.note": "By a dead king." },
    "Editor.save",
  );
  await expect(entry(panel, condition("possessed"))).toContainText(inOrder(timeLeft(2, "turns"), "By a dead king."));

  await addEffect(panel, {
    "Editor.kind": text("Editor.kinds.mark"),
    "Editor.which": rowName("minor-corruption.moths"),
  });
  await addEffect(panel, { "Editor.kind": text("Editor.kinds.insanity"), "Editor.amount": 2 });
  await unfold(panel, "Panel.insanity", { count: 2 });
  for (const name of [
    abilityLoss(2, "wis"),
    condition("possessed"),
    rowName("minor-corruption.moths"),
    text("Effect.insanity", { amount: 2 }),
  ]) {
    await button(await unfoldEntry(panel, name), "Panel.end").click();
    await expect(entry(panel, name)).toHaveCount(0);
  }
  await expectScore(referee, fighter, "wis", least + 3);

  await test.step("an effect of the referee's own needs a name, and cancelling adds nothing", async () => {
    const before = await stored(referee, fighter);
    await button(panel, "Panel.add").click();
    await button(dialog(referee), "Editor.save").click();
    await expect(field(dialog(referee), "Editor.note")).toBeFocused();
    await button(dialog(referee), "Cancel").click();
    await expect(dialog(referee)).toHaveCount(0);
    expect(await stored(referee, fighter)).toEqual(before);
  });
});

test("a held cast that is shown to everyone stays held", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee, { items: [await packed(referee, SCROLL)] });
  await setSetting(referee, "holdResults", true);
  const [player, bystander] = [await join("player"), await join("second player")];
  await setRollMode(player, "gm");
  await invokeFromPanel(await openPanel(player, fighter), pattern("Scroll.name"), { dice: d6(1, 2) });

  await button(cards(referee), "Card.showAll").click();
  await expect(cards(bystander)).toContainText(text("Card.held"));
  await expectHitPoints(referee, [fighter], [10]);
  await button(cards(referee), "Card.apply").click();
  await expectHitPoints(referee, [fighter], [9]);
});

test("a card says when its cast puts the caster down, and the next cast warns of it", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee, { hp: 2, items: [await packed(referee, SCROLL)] });
  const panel = await openPanel(referee, fighter);
  const fail = () => invokeFromPanel(panel, pattern("Scroll.name"), { dice: d6(1, 2) });
  await expect(await fail()).not.toContainText(text("Card.downed"));
  await expect(await fail()).toContainText(text("Card.downed"));

  await button(panel, "Cast.invoke").click();
  await expect(dialog(referee)).toContainText(text("Cast.down"));
  await expect(dialog(referee)).not.toContainText(text("Invocation.lethal"));
  await expect(await confirmInvocation(referee, { dice: d6(1, 2) })).not.toContainText(text("Card.downed"));
});
