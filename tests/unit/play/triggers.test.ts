import { describe, expect, test } from "vitest";
import { rollTableFor } from "../../../src/play/casting/cast.js";
import { dismissEntry, saveAffliction } from "../../../src/play/effects/by-hand.js";
import { fireTrigger } from "../../../src/play/effects/firing.js";
import { newDay } from "../../../src/play/time/rest.js";
import { beginFight, passTime } from "../../../src/play/time/timekeeping.js";
import { hideCast } from "../../../src/play/undo/audience.js";
import { undoCast } from "../../../src/play/undo/undo.js";
import { visibleTriggers } from "../../../src/play/storage/visible.js";
import { fighter, monster, sorcerer } from "../../support/actors.js";
import { corruptionRows } from "../../support/corruption.js";
import { SEEDS, stage } from "../../support/stage.js";
import { idOf, standingOn } from "../../support/state.js";
import { fireLine, receiptIdOf } from "../../support/triggers.js";

const HOUR = 3600;

/** The player's sorcerer, with these marks. */
async function marked(keys: string[], options = {}) {
  const table = stage(sorcerer({ owners: ["player"], hp: 50 }), options);
  const { world, referee, caster } = table;
  const give = (key, actor = caster) => referee.run(saveAffliction, actor, { kind: "mark", key }, "");
  for (const key of keys) await give(key);
  const all = table.digests();
  return {
    ...table,
    give,
    all,
    told: () =>
      all().flatMap((words) => (words.includes("the referees") ? words.replace(", to the referees", "") : [])),
    toRound: (round, ...combatants) => world.setCombats({ a: round }, combatants),
    conditions: (user = referee) =>
      standingOn(user, caster).flatMap(({ entry }) => (entry.kind === "condition" ? entry.key : [])),

    /** Gives a function that clicks the first line of the latest digest. */
    latestLine() {
      const digest = world.digests.findLast(({ isForReferees }) => isForReferees);
      const notice = digest.notices.find(({ trigger }) => trigger);
      return (user = referee) => fireLine(user, caster, digest, notice);
    },

    /** The referee rolls a Major corruption, in a cast that can be hidden. */
    async draw(key) {
      const row = corruptionRows("major-corruption").findIndex((it) => it.key === key) + 1;
      return (await referee.rolling([row], () => referee.run(rollTableFor, caster, "major-corruption", 1))).id;
    },
  };
}

describe("a fight", () => {
  test.each(SEEDS)(
    "begins with one digest for each audience, which has its first round, with seed %i",
    async (seed) => {
      const { toRound, all } = await marked(["lodger", "shared-wounds", "crow", "traitor-hand"], { seed });
      await toRound(0);
      expect(all()).toEqual([]);
      await toRound(1);
      expect(all()).toEqual([
        "fight, to the referees: lodger Sorcerer, shared-wounds Sorcerer",
        "fight, to player: lodger Sorcerer, shared-wounds Sorcerer",
      ]);
      await toRound(2);
      expect(all()).toEqual([
        "round, to the referees: shared-wounds Sorcerer",
        "round, to player: shared-wounds Sorcerer",
      ]);
    },
  );

  test("does not fire again after going back, or after a reload", async () => {
    const { world, toRound, told } = await marked(["lodger", "shared-wounds"]);
    for (const round of [1, 2, 3]) await toRound(round);
    expect(told()).toHaveLength(3);
    for (const round of [2, 1, 0, 1, 2]) await toRound(round);
    world.load("referee");
    await world.settled();
    await toRound(3);
    expect(told()).toEqual([]);
    await toRound(4);
    expect(told()).toEqual(["round: shared-wounds Sorcerer"]);
  });

  test("has all of its rounds, though the last one ended on a round that was taken back", async () => {
    const { world, toRound, told } = await marked(["shared-wounds"]);
    for (const round of [1, 4, 1]) await toRound(round);
    await world.setCombats({});
    told();
    for (const round of [1, 2]) await world.setCombats({ b: round });
    expect(told()).toEqual(["fight: shared-wounds Sorcerer", "round: shared-wounds Sorcerer"]);
  });

  test.each([
    ["a calendar that echoes it", 0, [10]],
    ["Foundry moving the world's time by it", 10, [10]],
    ["Foundry moving the time by less", 6, [6]],
    ["a calendar that ticks on in real time", 0, Array(9).fill(5)],
  ])("fires once in each round, with %s", async (_, roundTime, ticks) => {
    const { world, toRound, told } = await marked(["shared-wounds"], { roundTime });
    await toRound(1);
    told();
    for (const round of [2, 3, 4]) {
      await toRound(round);
      for (const seconds of ticks) await world.advanceTime(seconds);
      expect(told()).toEqual(["round: shared-wounds Sorcerer"]);
    }
  });

  test("concerns those who are in it and not down, and whoever joins later, once", async () => {
    const { world, referee, caster, give, toRound, told } = await marked(["lodger", "shared-wounds"]);
    const cultists = world.addActor(monster("Cultist"));
    const [standing, fallen, absent] = ["A", "B", "C"].map((name) => world.addToken(cultists, name));
    for (const cultist of [standing, fallen, absent]) await give("beacon", cultist);
    await referee.edit(fallen, { "system.hp.value": 0 });
    await toRound(1, standing, fallen);
    await toRound(2, standing, fallen);
    expect(told()).toEqual(["fight: beacon Cultist"]);
    await toRound(2, standing, caster);
    await toRound(2, standing);
    await toRound(2, standing, caster);
    expect(told()).toEqual(["joining: lodger Sorcerer, shared-wounds Sorcerer"]);
  });

  test("does not fire a condition's round again for one who joins in that round", async () => {
    const { referee, caster, bystanders, toRound, told } = await marked([]);
    const [, goblin] = bystanders();
    await toRound(1, goblin);
    const ongoing = [{ kind: "trigger", at: "round", effects: [{ kind: "damage", amount: 1 }] }];
    await referee.run(saveAffliction, caster, { kind: "condition", key: "venom", label: "Venom", ongoing }, "");
    await toRound(2, goblin);
    await toRound(2, goblin, caster);
    expect(told()).toEqual(["round: venom Sorcerer"]);
  });

  test.each(SEEDS)("with no tracker begins once for two referees' clicks, with seed %i", async (seed) => {
    const { referee, secondReferee, player, told } = await marked(["lodger", "shared-wounds"], { seed });
    await Promise.all([referee, secondReferee].map((user) => user.run(beginFight)));
    expect(told()).toEqual(["fight: lodger Sorcerer, shared-wounds Sorcerer"]);
    await secondReferee.run(passTime, "rounds", 3);
    await referee.run(passTime, "turns");
    expect(told()).toEqual(["round: shared-wounds Sorcerer ×3"]);
    await secondReferee.run(beginFight);
    expect(told()).toHaveLength(1);
    expect(() => player.run(beginFight)).toThrow();
  });
});

test("with nothing due, nothing is posted or written", async () => {
  const { world, referee, toRound, all } = await marked(["goat-eyes", "traitor-hand", "tithe"]);
  await toRound(1);
  const before = world.writes.length;
  await toRound(2);
  expect(await referee.run(beginFight)).toBe(false);
  expect(world.writes.slice(before).map(({ key }) => key)).toEqual(["core.combats"]);
  await world.setCombats({});
  const afterFight = world.writes.length;
  await world.advanceTime(48 * HOUR);
  expect(world.writes.slice(afterFight).map(({ key }) => key)).toEqual(["core.time"]);
  expect(all()).toEqual([]);
});

describe("a day", () => {
  /** "new" is the referee's new day, "desk" a day passed there, and a number that many hours on the calendar. */
  async function daysIn(steps: (number | string)[]) {
    const { world, referee, player, caster, partyDay, told } = await marked(["crow"]);
    const acts = {
      new: partyDay,
      desk: () => referee.run(passTime, "days"),
      rest: () => player.run(newDay, caster),
      async reload() {
        world.load("referee");
        await world.settled();
      },
    };
    const counts = [];
    for (const step of steps) {
      await (acts[step]?.() ?? world.advanceTime(step * HOUR));
      counts.push(told().map((words) => Number(words.split("×")[1] ?? 1))[0] ?? 0);
    }
    return counts.join(" ");
  }

  test.each([
    ["is each of the referee's new days", ["new", "new", "rest", "new"], "1 1 0 1"],
    ["is a day of the clock", [10, 13, 1, 23, 1], "0 0 1 0 1"],
    ["is one night for the calendar and then the referee", [16, 10, "new", 16, 8, "new"], "0 1 0 0 1 0"],
    ["is one night for the referee and then the calendar", [16, "new", 8, 16, "new", 8], "0 1 0 0 1 0"],
    ["is one night even if the calendar passes a whole day for it", ["new", 24, "new", 24], "1 0 1 0"],
    ["follows a day of the clock that is half over", [24, 12, "new"], "1 0 1"],
    ["adds up with those passed at the desk", ["desk", "new", "desk"], "1 1 1"],
    ["is counted when many pass at once", [7 * 24, "new", "new", 7 * 24], "7 0 1 6"],
    ["does not come again after the calendar went back", [25, -2, "reload", 2, 23], "1 0 0 0 1"],
    ["still comes by the button after the calendar went back", [72, -24, -24, "new"], "3 0 0 1"],
  ])("%s", async (_, steps, counts) => expect(await daysIn(steps)).toBe(counts));

  test.each(SEEDS)("from the second referee is announced once, with seed %i", async (seed) => {
    const { secondReferee, partyDay, told } = await marked(["crow"], { seed });
    await partyDay(secondReferee);
    expect(told()).toEqual(["day: crow Sorcerer"]);
  });

  test("concerns the party, and no actor who is only in the sidebar", async () => {
    const { world, give, partyDay, all } = await marked([]);
    await give("crow", world.addActor(monster("Villain")));
    await give("crow", world.addActor(fighter({ owners: ["second player"] })));
    await partyDay();
    expect(all()).toEqual(["day, to the referees: crow Fighter", "day, to second player: crow Fighter"]);
  });

  test("comes for a character who is down, and not for one who is dead", async () => {
    const { referee, caster, partyDay, told } = await marked(["crow"], { traits: { diesAt: (left) => left < 0 } });
    for (const left of [0, -1]) {
      await referee.edit(caster, { "system.hp.value": left });
      await partyDay();
    }
    expect(told()).toEqual(["day: crow Sorcerer"]);
  });

  test("is the thirtieth for the whole world, whenever the mark came", async () => {
    const { world, referee, give, partyDay, told } = await marked([]);
    await referee.run(passTime, "days", 28);
    await give("tithe");
    await world.advanceTime(24 * HOUR);
    await partyDay();
    expect(told()).toEqual([]);
    await partyDay();
    await referee.run(passTime, "days", 89);
    expect(told()).toEqual(["day: tithe Sorcerer", "time: tithe Sorcerer ×2"]);
  });
});

describe("firing", () => {
  test("gives a condition that lasts through the round", async () => {
    const { player, toRound, latestLine, conditions } = await marked(["lodger"]);
    await toRound(1);
    await player.rolling([1], () => latestLine()(player));
    expect(conditions(player)).toEqual(["possessed"]);
    await toRound(2);
    expect(conditions()).toEqual([]);
  });

  test.each([
    ["the calendar's night, and then the referee's new day", [24], ["new", 23], 1],
    ["the referee's new day, and then a day on the calendar", ["new"], [24, 23], 1],
    ["the referee's new day, with no calendar", ["new"], ["rest"], "new"],
  ])("gives a condition that lasts until the next dawn after %s", async (_, before, after, last) => {
    const { world, player, caster, partyDay, latestLine, conditions } = await marked(["gold-hunger"]);
    const acts = { new: partyDay, rest: () => player.run(newDay, caster) };
    const pass = (step) => acts[step]?.() ?? world.advanceTime(step * HOUR);
    for (const step of before) await pass(step);
    await latestLine()();
    for (const step of after) await pass(step);
    expect(conditions()).toEqual(["gold-starved"]);
    await pass(last);
    expect(conditions()).toEqual([]);
  });

  test.each(SEEDS)("happens once, whoever clicks, and is undone once, with seed %i", async (seed) => {
    const table = await marked(["iron-burns"], { seed });
    const { referee, secondReferee, player, secondPlayer, caster, state, receiptOf } = table;
    await table.toRound(1);
    const click = table.latestLine();
    await expect(click(secondPlayer)).rejects.toThrow();
    const ids = (await Promise.all([referee, referee, secondReferee].map((user) => click(user)))).filter(Boolean);
    await player.rolling([], () => click(player));
    expect(ids).toHaveLength(1);
    expect(50 - state().hp).toBe(receiptOf(ids[0]).triggers[0].dice[0].results[0]);
    await referee.run(undoCast, caster, ids[0]);
    await referee.rolling([], () => click());
    expect(state().hp).toBe(50);
  });

  test("has an id of its own for each bearer of a mark, since buttons and messages go by that", async () => {
    const { world, referee, give, toRound } = await marked(["lodger"]);
    await give("lodger", world.addActor(fighter({ owners: ["player"] })));
    await toRound(1);
    const [digest] = world.digests;
    expect(new Set(digest.notices.map((notice) => receiptIdOf(referee, digest, notice))).size).toBe(2);
  });

  test("does not happen again once its receipt is gone", async () => {
    const { referee, toRound, latestLine, ageReceipts, receiptOf, state } = await marked(["iron-burns"]);
    await toRound(1);
    const click = latestLine();
    const id = await referee.rolling([3], click);
    await ageReceipts();
    expect(receiptOf(id)).toBeUndefined();
    await expect(click()).rejects.toThrow();
    expect(state().hp).toBe(47);
  });

  test("is refused once the mark is lifted", async () => {
    const { referee, caster, toRound, latestLine } = await marked(["lodger"]);
    await toRound(1);
    await referee.run(dismissEntry, caster, idOf(referee, caster, "mark lodger"));
    await expect(latestLine()()).rejects.toThrow();
  });

  test("by hand can be repeated, and its damage heeds weaknesses", async () => {
    const { referee, player, caster, state } = await marked(["tinder"]);
    const ongoing = [{ kind: "trigger", at: "event", effects: [{ kind: "damage", amount: 3, type: "fire" }] }];
    await referee.run(saveAffliction, caster, { kind: "mark", key: "embers", label: "Embers", ongoing }, "");
    const [{ key }] = player.run(visibleTriggers, caster);
    for (const user of [player, referee]) await user.run(fireTrigger, caster, { key, cause: "Embers" });
    expect(state().hp).toBe(38);
  });
});

describe("secrecy", () => {
  test("a hidden mark is told to no player, cannot be fired by one, and hides what it gives", async () => {
    const { referee, player, caster, draw, toRound, all, latestLine, conditions } = await marked([]);
    const cast = await draw("lodger");
    await referee.run(hideCast, caster, cast, true);
    await toRound(1);
    const click = latestLine();
    expect(all()).toEqual(["fight, to the referees: lodger Sorcerer"]);
    await expect(click(player)).rejects.toThrow();
    await referee.rolling([1], click);
    expect([conditions(), conditions(player)]).toEqual([["possessed"], []]);
    await referee.run(hideCast, caster, cast, false);
    expect(conditions(player)).toEqual(["possessed"]);
    await referee.run(hideCast, caster, cast, true);
    expect(conditions(player)).toEqual([]);
  });

  test("what a deepened mark does is secret if its first draw is", async () => {
    const { referee, player, caster, draw, toRound, all } = await marked([]);
    await referee.run(hideCast, caster, await draw("lodger"), true);
    await draw("lodger");
    await toRound(1);
    expect(all()).toEqual(["fight, to the referees: lodger Sorcerer"]);
    expect(player.run(visibleTriggers, caster)).toEqual([]);
  });
});
