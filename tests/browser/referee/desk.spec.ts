// The referee's desk, and time.
import { expect, test } from "../fixtures/index.js";
import { notifications } from "../fixtures/ui.js";
import { button, d6, invokeFromPanel, KEEP_CONTROL, openPanel } from "../support/controls.js";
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
  await expect(desk.locator(".chaos-note")).toHaveText([/no caster/, "Nobody.", "None yet.", /Nothing waits/]);

  const scroll = await packed(referee, SCROLL);
  const mage = await createMage(referee);
  const fighter = await createFighter(referee, { items: [scroll] });
  await placeCultists(referee, {});
  await createFighter(referee, { name: "Pedlar", npc: true, items: [scroll] });
  const player = await join("player");
  await expect(button(player, "Chaos desk")).toHaveCount(0);
  await cast(player, mage, "Sleep", minorChaos(7, ...d6(3)));
  const lodger = [10, 20];
  const choices = { chaosDice: 1, sacrifice: /Animal/, dice: [...d6(5, 5, 5, 1), lodger] };
  await invokeFromPanel(await openPanel(player, fighter), scroll.name, choices);

  await expect(desk.locator(".chaos-casters tbody th")).toHaveText(["Brannoc", "Pell"]);
  await expect(deskRow(desk, "Pell").locator("td")).toHaveText(["19 / 20", "Pins and needles 3 minutes left", "", ""]);
  await expect(deskRow(desk, "Brannoc").locator("td")).toHaveText(["", "", "The Lodger major", "1"]);
  await expect(desk.locator(".chaos-carriers p")).toHaveText(`${scroll.name} · Brannoc and Pedlar`);
  await expect(desk.locator(".chaos-sacrificers")).toContainText(/Brannoc\s+An animal was sacrificed\./);

  await openDesk(referee);
  await expect(referee.locator(".chaos-desk")).toHaveCount(1);
  await button(deskRow(desk, "Pell"), "Pell").click();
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

  await button(desk, "Refill those ticked").click();
  await expect(notifications(referee)).toHaveText("Tick at least one actor first.");
  await desk.getByRole("checkbox", { name: "Vhorlax" }).check();
  await desk.getByLabel("Points").fill("0");
  await button(desk, "Refill those ticked").click();
  await expect(notifications(referee).filter({ hasText: "must be a whole number" })).toBeVisible();
  await desk.getByLabel("Points").fill("2");
  await button(desk, "Refill those ticked").dblclick();
  await expect(report).toHaveText("Vhorlax gets 2 spell points back.");
  await expect(pools).toHaveText(["15 / 20", "17 / 20"]);

  await button(desk, "New day for the party").click();
  await expect(report).toHaveText("A new day for Pell. 5 spell points return. Ended: Possessed.");
  await expect(pools).toHaveText(["20 / 20", "17 / 20"]);
  await button(desk, "New day for those ticked").click();
  await expect(report).toHaveText("A new day for Vhorlax. 3 spell points return.");
  await expect(pools).toHaveText(["20 / 20", "20 / 20"]);
});

test("time passes by the desk's buttons and by the world's clock, and a rewind breaks nothing", async ({ join }) => {
  const referee = await join("referee");
  const fighter = await createFighter(referee);
  const panel = await openPanel(referee, fighter);
  await addEffect(panel, { Which: "Retching", Lasts: 2, "Counted in": "Rounds" });
  const minutesPerRound = Math.floor((system.secondsPerRound ?? 0) / 60);
  await addEffect(panel, { Which: "Glowing", Lasts: 30 + minutesPerRound, "Counted in": "Minutes" });
  await rollTable(referee, "Brannoc", "Extreme Chaos", [...d10(5), ...d6(1, 3, 2)]);
  const desk = await openDesk(referee);
  const conditions = deskRow(desk, "Brannoc").locator("p");

  await button(desk, "A round passes").dblclick();
  await expect(desk.getByRole("log")).toHaveText("A round has passed.");
  await expect(conditions).toHaveText([/Retching 1 round left/, /30 minutes left/, /2 hours left/]);
  await button(desk, "A turn passes").click();
  await expect(conditions).toHaveText([/Glowing 20 minutes left/, /2 hours left/]);
  expect(await referee.evaluate(() => game.time.worldTime)).toBe(0);

  await advance(referee, 300);
  await expect(entry(panel, "Glowing")).toContainText("15 minutes left");
  await advance(referee, -300);
  await expect(entry(panel, "Glowing")).toContainText("20 minutes left");

  await button(desk, "An hour passes").click();
  await expect(conditions).toHaveText(["−3 Constitution 1 hour left"]);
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
    await expect(row).toContainText("Possessed 3 rounds left");
    await previousRound(combat);
    await expect(row).toContainText("Possessed 4 rounds left");
    await nextRound(combat);
    await expect(row).toContainText("Possessed 3 rounds left");

    await combat.evaluate(async (combat) => void (await combat.delete()));
    await nextRound(await startCombat(referee, token));
    await expect(row).toContainText("Possessed 2 rounds left");
    expect(await referee.evaluate(() => game.time.worldTime)).toBe(3 * roundTime);
  });
}

test("a cast lands with no referee online, and with two, time and undo happen once", async ({ join }) => {
  const leaving = await join("referee");
  const mage = await createMage(leaving);
  await addEffect(await openPanel(leaving, mage), { Kind: "Ability loss", Lasts: 2, "Counted in": "Rounds" });
  await leaving.close();

  const player = await join("player");
  await cast(player, mage, "Sleep", minorChaos(3));
  await cast(player, mage, "Sleep", minorChaos(9));
  await expectHitPoints(player, [mage], [19]);

  const referees = [await join("referee"), await join("second referee")];
  const desk = await openDesk(referees[1]);
  await expect(entry(desk, "Chaos Hesitates")).toBeVisible();
  const counts = await countWrites(player);
  const combat = await startCombat(referees[1], await placeToken(referees[1], mage));
  // It is the other referee's client that notes where the combat began.
  await referees[1].waitForFunction(() => game.settings.get("chaos-magic", "clock").combats.length > 0);
  await nextRound(combat);
  await expect(deskRow(desk, "Pell")).toContainText("−1 Strength 1 round left");
  await button(desk, "A round passes").click();
  await expectScore(player, mage, "str", 12);
  expect(await counts()).toMatchObject({ writes: 1 });

  const [first, second] = referees.map((page) =>
    button(page.locator("#chat .chaos-card", { hasText: "Bites" }), "Undo"),
  );
  await first.click();
  await expect(second).toHaveCount(0);
  await expectHitPoints(player, [mage], [20]);
  await expect(deskRow(desk, "Pell")).toContainText("19 / 20");
});
