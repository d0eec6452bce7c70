// The referee's desk, and time.
import { expect, test } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import { button, buttonNamed, d6, field, invokeFromPanel, KEEP_CONTROL, openPanel } from "../support/controls.js";
import { abilityLoss, condition, duration, pointsOnDesk, rowName, timeLeft } from "../support/phrases.js";
import { containing, inOrder, text } from "../support/strings.js";
import { countWrites, packed, placeToken, SCROLL } from "../support/world.js";
import { needs, system } from "../systems/index.js";
import {
  addEffect,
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
  placeCultists,
  rollTable,
  startCombat,
} from "./support.js";

const advance = (page, seconds) => page.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
const nextRound = (combat) => combat.evaluate(async (combat) => void (await combat.nextRound()));
const previousRound = (combat) => combat.evaluate(async (combat) => void (await combat.previousRound()));

test("the desk shows pools, conditions, corruption, Insanity, scrolls and sacrifices as they change", async ({
  join,
}) => {
  const referee = await join("referee");
  const desk = await openDesk(referee);
  await expect(desk.locator(".chaos-note")).toHaveText([
    text("Desk.nothingPending"),
    text("Desk.noCasters"),
    text("Desk.nobody"),
    text("Desk.noSacrifices"),
  ]);

  const scroll = await packed(referee, SCROLL);
  const mage = await createMage(referee);
  const fighter = await createFighter(referee, { items: [scroll] });
  await placeCultists(referee, {});
  await createFighter(referee, { name: "Pedlar", npc: true, items: [scroll] });
  const player = await join("player");
  await expect(button(player, "Desk.title")).toHaveCount(0);
  await cast(player, mage, "Sleep", minorChaos(7, ...d6(3)));
  const lodger = [10, 20];
  const choices = { chaosDice: 1, sacrifice: "Sacrifice.animal.name", dice: [...d6(5, 5, 5, 1), lodger] };
  await invokeFromPanel(await openPanel(player, fighter), scroll.name, choices);

  await expect(desk.locator(".chaos-casters tbody th")).toHaveText(["Brannoc", "Pell"]);
  await expect(deskRow(desk, "Pell").locator("td")).toHaveText([
    pointsOnDesk(19, 20),
    `${condition("tingling")} ${timeLeft(3, "minutes")}`,
    "",
  ]);
  await expect(deskRow(desk, "Brannoc").locator("td")).toHaveText([
    "",
    `${rowName("major-corruption.lodger")} ${text("Desk.major")}`,
    "1",
  ]);
  await expect(desk.locator(".chaos-carriers p")).toHaveText(`${scroll.name} · Brannoc and Pedlar`);
  await expect(desk.locator(".chaos-sacrificers")).toContainText(inOrder("Brannoc", text("Sacrifice.animal.made")));

  await openDesk(referee);
  await expect(referee.locator(".chaos-desk")).toHaveCount(1);
  await buttonNamed(deskRow(desk, "Pell"), "Pell").click();
  await expect(referee.locator(".sheet .window-title")).toContainText("Pell");
});

test("a refill and a new day reach those they should, and the desk reports what they did", async ({ join }) => {
  const referee = await join("referee");
  const mage = await createMage(referee);
  const villain = await createMage(referee, { name: "Vhorlax", npc: true, profile: { points: true, pool: 20 } });
  await cast(referee, mage, "Teleport", majorChaos(6));
  await cast(referee, villain, "Teleport", KEEP_CONTROL);
  const desk = await openDesk(referee);
  const pools = desk.locator(".chaos-casters td:first-of-type");
  const report = desk.getByRole("log");

  await button(desk, "Desk.refill").click();
  await expect(notifications(referee)).toHaveText(text("Desk.noneTicked"));
  await desk.getByRole("checkbox", { name: "Vhorlax" }).check();
  await field(desk, "Desk.refillPoints").fill("0");
  await button(desk, "Desk.refill").click();
  await expect(notifications(referee).filter({ hasText: text("Desk.refillRange") })).toBeVisible();
  await field(desk, "Desk.refillPoints").fill("2");
  await button(desk, "Desk.refill").dblclick();
  await expect(report).toHaveText(text("Desk.refilled", { name: "Vhorlax", count: 2 }));
  await expect(pools).toHaveText([pointsOnDesk(15, 20), pointsOnDesk(17, 20)]);

  await button(desk, "Desk.restParty").click();
  await expect(report).toHaveText(
    [
      text("Rest.begun", { name: "Pell" }),
      text("Rest.points", { count: 5 }),
      text("Rest.ended", { names: condition("possessed") }),
    ].join(" "),
  );
  await expect(pools).toHaveText([pointsOnDesk(20, 20), pointsOnDesk(17, 20)]);
  await button(desk, "Desk.restTicked").click();
  await expect(report).toHaveText(`${text("Rest.begun", { name: "Vhorlax" })} ${text("Rest.points", { count: 3 })}`);
  await expect(pools).toHaveText([pointsOnDesk(20, 20), pointsOnDesk(20, 20)]);

  for (const name of ["Ada", "Bede"]) await createFighter(referee, { name });
  await button(desk, "Desk.restParty").click();
  await expect(report).toHaveText(text("Rest.begun", { name: "Pell, Ada, and Bede" }));
});

test("time passes by the desk's buttons and by the world's clock, and a rewind breaks nothing", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  const panel = await openPanel(referee, fighter);
  await addEffect(panel, {
    "Editor.which": condition("vomiting"),
    "Editor.lasts": 2,
    "Editor.unit": text("Editor.units.rounds"),
  });
  const minutesPerRound = Math.floor((system.secondsPerRound ?? 0) / 60);
  await addEffect(panel, {
    "Editor.which": condition("glowing"),
    "Editor.lasts": 30 + minutesPerRound,
    "Editor.unit": text("Editor.units.minutes"),
  });
  await rollTable(referee, "Brannoc", "extreme-chaos", [...d10(5), ...d6(1, 3, 2)]);
  const desk = await openDesk(referee);
  const conditions = deskRow(desk, "Brannoc").locator("p");

  await button(desk, "Desk.pass.rounds").click();
  await expect(desk.getByRole("log")).toHaveText(text("Desk.passed.one", { duration: duration(1, "rounds") }));
  await expect(conditions).toHaveText([
    containing(`${condition("vomiting")} ${timeLeft(1, "rounds")}`),
    containing(timeLeft(30, "minutes")),
    containing(timeLeft(2, "hours")),
  ]);
  await button(desk, "Desk.pass.turns").click();
  await expect(conditions).toHaveText([
    containing(`${condition("glowing")} ${timeLeft(20, "minutes")}`),
    containing(timeLeft(2, "hours")),
  ]);
  expect(await referee.evaluate(() => game.time.worldTime)).toBe(0);

  await advance(referee, 300);
  await expect(entry(panel, condition("glowing"))).toContainText(timeLeft(15, "minutes"));
  await advance(referee, -300);
  await expect(entry(panel, condition("glowing"))).toContainText(timeLeft(20, "minutes"));

  await button(desk, "Desk.pass.hours").click();
  await expect(conditions).toHaveText([`${abilityLoss(3, "con")} ${timeLeft(1, "hours")}`]);
  await advance(referee, 3600);
  await expectScore(referee, fighter, "con", 12);
  await advance(referee, -3600);
  await advance(referee, 7200);
  await expect(conditions).toHaveCount(0);
  await expectScore(referee, fighter, "con", 12);
});

for (const [roundTime, how] of [
  [0, "leaves the world's clock alone"],
  [10, "moves the world's clock too"],
]) {
  test(`a combat that ${how} counts each round once`, async ({ join }) => {
    if (roundTime > 0) needs("roundTime");
    const referee = await join("referee");
    await referee.evaluate((seconds) => (CONFIG.time.roundTime = seconds), roundTime);
    const mage = await createMage(referee);
    await cast(referee, mage, "Teleport", majorChaos(6));
    const desk = await openDesk(referee);
    const row = deskRow(desk, "Pell");

    const token = await placeToken(referee, mage);
    const combat = await startCombat(referee, token);
    await nextRound(combat);
    await nextRound(combat);
    await expect(row).toContainText(`${condition("possessed")} ${timeLeft(3, "rounds")}`);
    await previousRound(combat);
    await expect(row).toContainText(`${condition("possessed")} ${timeLeft(4, "rounds")}`);
    await nextRound(combat);
    await expect(row).toContainText(`${condition("possessed")} ${timeLeft(3, "rounds")}`);

    await combat.evaluate(async (combat) => void (await combat.delete()));
    await nextRound(await startCombat(referee, token));
    await expect(row).toContainText(`${condition("possessed")} ${timeLeft(2, "rounds")}`);
    expect(await referee.evaluate(() => game.time.worldTime)).toBe(3 * roundTime);
  });
}

test("a cast lands with no referee online, and with two, time and undo happen once", async ({ join }) => {
  const leaving = await join("referee");
  const mage = await createMage(leaving);
  await addEffect(await openPanel(leaving, mage), {
    "Editor.kind": text("Editor.kinds.ability-loss"),
    "Editor.lasts": 2,
    "Editor.unit": text("Editor.units.rounds"),
  });
  await leaving.close();

  const player = await join("player");
  await cast(player, mage, "Sleep", minorChaos(3));
  await cast(player, mage, "Sleep", minorChaos(9));
  await expectHitPoints(player, [mage], [19]);

  const referees = [await join("referee"), await join("second referee")];
  const desk = await openDesk(referees[1]);
  await expect(entry(desk, rowName("minor-chaos.choice"))).toBeVisible();
  const counts = await countWrites(player);
  const combat = await startCombat(referees[1], await placeToken(referees[1], mage));
  // It is the other referee's client that notes where the combat began.
  await referees[1].waitForFunction(() => game.settings.get("chaos-magic", "clock").combats.length > 0);
  await nextRound(combat);
  await expect(deskRow(desk, "Pell")).toContainText(`${abilityLoss(1, "str")} ${timeLeft(1, "rounds")}`);
  await button(desk, "Desk.pass.rounds").click();
  await expectScore(player, mage, "str", 12);
  expect(await counts()).toMatchObject({ writes: 1 });

  const [first, second] = referees.map((page) =>
    button(page.locator("#chat .chaos-card", { hasText: rowName("minor-chaos.backlash") }), "Card.undo"),
  );
  await first.click();
  await expect(second).toHaveCount(0);
  await expectHitPoints(player, [mage], [20]);
  await expect(deskRow(desk, "Pell")).toContainText(pointsOnDesk(19, 20));
});

test("three quick clicks pass three hours, and the report says so", async ({ join }) => {
  const referee = await join("referee");
  await createFighter(referee);
  await rollTable(referee, "Brannoc", "extreme-chaos", [...d10(5), ...d6(1, 3, 5)]);
  const desk = await openDesk(referee);
  await button(desk, "Desk.pass.hours").click({ clickCount: 3 });
  await expect(desk.getByRole("log")).toHaveText(text("Desk.passed.other", { duration: duration(3, "hours") }));
  await expect(deskRow(desk, "Brannoc")).toContainText(timeLeft(2, "hours"));
  await button(desk, "Desk.pass.turns").click();
  await expect(desk.getByRole("log")).toHaveText(text("Desk.passed.one", { duration: duration(1, "turns") }));
});
