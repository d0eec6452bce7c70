import { describe, expect, test } from "vitest";
import { saveAffliction } from "../../../src/play/effects/by-hand.js";
import { newDay } from "../../../src/play/time/rest.js";
import { passTime } from "../../../src/play/time/timekeeping.js";
import { fighter, monster, sorcerer, withEffects } from "../../support/actors.js";
import { Random } from "../../support/random.js";
import { stage, WORKS } from "../../support/stage.js";

const HOUR = 3600;
const DAY = 24 * HOUR;

const glow = (amount, unit) => ({ kind: "condition", key: "glowing", lasts: { amount, unit } });

async function glowing(amount, unit, options?) {
  const table = stage(fighter(), options);
  await table.referee.run(saveAffliction, table.caster, glow(amount, unit), "");
  return { ...table, left: (actor?) => table.state(actor).standing[0]?.replace("glowing for ", "") };
}

describe("a duration of days", () => {
  test.each([
    [1, "dawns"],
    [1, "days"],
    [1, "weeks"],
  ])("of %i %s is not shortened by its bearer's own rests", async (amount, unit) => {
    const { player, caster, left } = await glowing(amount, unit);
    for (let rest = 0; rest < 25; rest++) await player.run(newDay, caster);
    expect(left()).toBe(`${amount} ${unit}`);
  });

  test("ends by the referee's new days, on actors who do not rest too", async () => {
    const { world, referee, partyDay, left } = await glowing(2, "days");
    const goblin = world.addToken(world.addActor(monster("Goblin")), "Snaga");
    await referee.run(saveAffliction, goblin, glow(1, "dawns"), "");
    await partyDay();
    expect([left(), left(goblin)]).toEqual(["1 days", undefined]);
    await partyDay();
    expect(left()).toBeUndefined();
  });

  test("ends by the clock, to the second, and a day that both have passed counts once", async () => {
    const { world, partyDay, left } = await glowing(3, "days");
    await world.advanceTime(DAY);
    await partyDay();
    expect(left()).toBe("2 days");
    await world.advanceTime(2 * DAY - 1);
    expect(left()).toBe("1 days");
    await world.advanceTime(1);
    expect(left()).toBeUndefined();
  });

  test("counts the days passed at the desk together with new days, and is told in days once broken", async () => {
    const { referee, partyDay, left } = await glowing(1, "months");
    await referee.run(passTime, "hours", 5);
    expect(left()).toBe("1 months");
    await referee.run(passTime, "weeks", 4);
    expect(left()).toBe("2 days");
    await partyDay();
    expect(left()).toBe("1 days");
    await partyDay();
    expect(left()).toBeUndefined();
  });

  test("outlasts the same condition for ten hours, which rests do end", async () => {
    const { referee, player, caster, left } = await glowing(1, "dawns");
    await referee.run(saveAffliction, caster, glow(30, "hours"), "");
    expect(left()).toBe("30 hours");
    await player.run(newDay, caster);
    expect(left()).toBe("1 dawns");
  });

  test("goes on from where it was in another world", async () => {
    const home = await glowing(5, "days");
    await home.partyDay();
    await home.partyDay();
    const away = stage(fighter(), { seed: 2 });
    await away.referee.run(passTime, "months", 2);
    const visitor = away.world.importActor(home.caster.on(home.referee.client).toObject());
    await away.world.settled();
    expect(away.state(visitor).standing).toEqual(["glowing for 3 days"]);
    await away.partyDay();
    expect(away.state(visitor).standing).toEqual(["glowing for 2 days"]);
  });

  test.each([1, 2, 3, 4])("has the lesser of what new days and the calendar leave it, with seed %i", async (seed) => {
    const { world, player, caster, partyDay, left } = await glowing(12, "days", { seed });
    const random = new Random(seed);
    let [days, hours] = [0, 0];
    const calendar = (step) => world.advanceTime(step * HOUR).then(() => (hours += step));
    const moves = [
      () => player.run(newDay, caster),
      () => partyDay().then(() => days++),
      () => calendar(random.pick([1, 4, 8, 8, 30, 50])),
    ];
    for (let expected = 12; expected > 0;) {
      await random.pick(moves)();
      expected = Math.min(12 - days, Math.ceil(12 - hours / 24));
      expect(left()).toBe(expected > 0 ? `${expected} days` : undefined);
    }
  });
});

test("a wait and a running spell last until the referee's dawn, however often their caster rests", async () => {
  const untilDawn = { amount: 1, unit: "dawns" };
  const vigil = withEffects("Vigil", 1, { lasts: untilDawn, wait: untilDawn });
  const { player, caster, partyDay, state } = stage(fighter({ items: [vigil] }));
  await player.cast(caster, "Vigil", WORKS, { chaosDice: 1 });
  for (let rest = 0; rest < 4; rest++) await player.run(newDay, caster);
  await expect(player.cast(caster, "Vigil", [])).rejects.toThrow("Fighter must wait until dawn to cast Vigil again.");
  expect(state().standing).toHaveLength(2);
  await partyDay();
  expect(state().standing).toEqual([]);
});

describe("the party's night", () => {
  async function creature(...durations) {
    const table = stage();
    const [, token] = table.bystanders();
    for (const [amount, unit] of durations) await table.referee.run(saveAffliction, token, glow(amount, unit), "");
    return { ...table, token };
  }

  test.each([
    [1, "turns", []],
    [8, "hours", []],
    [12, "hours", ["glowing for 4 hours"]],
    [3, "days", ["glowing for 2 days"]],
  ])("is eight hours of a creature's %i %s too", async (amount, unit, standing) => {
    const { token, partyDay, state } = await creature([amount, unit]);
    await partyDay();
    expect(state(token).standing).toEqual(standing);
  });

  test("is the same night as the calendar's, for a creature too", async () => {
    const { world, token, partyDay, state } = await creature([12, "hours"]);
    await partyDay();
    await world.advanceTime(8 * HOUR);
    expect(state(token).standing).toEqual(["glowing for 4 hours"]);
  });

  test.each([false, true])("ends a creature's spell, which strikes no more (deleted: %s)", async (isDeleted) => {
    const bite = [{ kind: "damage", amount: 2 }];
    const rain = withEffects("Rain", 1, { lasts: { amount: 3, unit: "rounds" }, onTargets: bite, eachRound: bite });
    const { world, referee, caster, bystanders, partyDay, digests } = stage(sorcerer({ items: [rain], owners: [] }));
    await referee.cast(caster, "Rain", WORKS, { chaosDice: 1, targets: bystanders() });
    if (isDeleted) world.removeActor(caster);
    await world.settled();
    await partyDay();
    const told = digests();
    await referee.run(passTime, "rounds");
    expect(told()).toEqual([]);
  });
});

test.each([
  ["days", 0, "The amount of time"],
  ["days", 1.5, "The amount of time"],
  ["days", NaN, "The amount of time"],
  ["days", 10_000, "from 1 to 9999"],
  ["years", 1, "“years” is not a unit of time."],
])("passing %s × %s is refused", async (unit, amount, message) => {
  const { world, referee } = stage();
  await expect(referee.run(passTime, unit, amount)).rejects.toThrow(message);
  expect(world.writes).toEqual([]);
});
