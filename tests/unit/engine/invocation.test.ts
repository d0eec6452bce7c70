import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { invocationOdds, invoke } from "../../../src/engine/index.js";
import { anyDice, scripted, SEEDED } from "./dice.js";
import icepool from "./icepool-odds.json";

const plain = { spellLevel: 1, bonus: 0, chaosDice: 0 };
const TIERS = ["none", "minor", "major"];

const anyInvocation = fc.record({
  spellLevel: fc.integer({ min: 1, max: 9 }),
  bonus: fc.integer({ min: 0, max: 9 }),
  chaosDice: fc.oneof(fc.nat(20), fc.nat(99)),
  sacrifice: fc.constantFrom(undefined, "animal", "blood", "human"),
});

const total = ({ none, minor, major }) => none + minor + major;

describe("an invocation", () => {
  test("succeeds on a tie: a level 3 spell needs 14", async () => {
    const cast = { spellLevel: 3, bonus: 3, chaosDice: 0 };
    expect(await invoke(cast, scripted(6, 5))).toMatchObject({
      total: 14,
      success: true,
      damage: 0,
      corruption: "none",
      draws: [],
    });
    expect(await invoke(cast, scripted(6, 4))).toMatchObject({ total: 13, success: false, damage: 3 });
  });

  test.each([
    [undefined, 0, ["2d6"]],
    ["animal", 0, ["2d6", "1d6"]],
    ["blood", 1, ["2d6", "1d6", "2d6"]],
    ["human", 2, ["2d6", "2d6", "2d8"]],
  ])("with sacrifice %s and %i chaos dice rolls %j", async (sacrifice, chaosDice, asked) => {
    const dice = scripted(1, 2, 3, 4, 5, 6);
    await invoke({ ...plain, chaosDice, sacrifice }, dice);
    expect(dice.asked).toEqual(asked);
  });

  test.each([
    [[1, 2, 3, 4, 5], "none"],
    [[1, 2, 3, 4, 1], "minor"],
    [[1, 1, 2, 2, 3], "minor"],
    [[6, 1, 6, 2, 6], "major"],
    [[1, 1, 2, 2, 2], "major"],
  ])("showing %j brings corruption: %s, once", async (faces, corruption) => {
    const result = await invoke({ ...plain, chaosDice: 3 }, scripted(...faces, 17));
    const draws = corruption === "none" ? [] : [{ table: `${corruption}-corruption`, roll: 17 }];
    expect(result).toMatchObject({ corruption, draws });
  });

  test("counts sacrifice dice in the total, and matches them with nothing", async () =>
    expect(await invoke({ ...plain, sacrifice: "blood" }, scripted(4, 1, 4, 4))).toMatchObject({
      total: 13,
      success: true,
      corruption: "none",
    }));

  test.each([
    { spellLevel: 0 },
    { spellLevel: 10 },
    { bonus: -1 },
    { bonus: 10 },
    { chaosDice: 101 },
    { chaosDice: 1.5 },
    { chaosDice: undefined },
    { sacrifice: "goat" },
  ])("rejects %j", async (wrong) => {
    await expect(invoke({ ...plain, ...wrong }, scripted())).rejects.toThrow(RangeError);
    expect(() => invocationOdds({ ...plain, ...wrong })).toThrow(RangeError);
  });

  test("never turns out in a way that its odds call impossible", () =>
    fc.assert(
      fc.asyncProperty(anyInvocation, anyDice, async (invocation, dice) => {
        const { success, corruption } = await invoke(invocation, dice);
        expect(invocationOdds(invocation)[success ? "success" : "failure"][corruption]).toBeGreaterThan(0);
      }),
      SEEDED,
    ));
});

describe("the odds", () => {
  test.each(icepool)("agree with Icepool for $invocation", ({ invocation, odds }) => {
    const ours = invocationOdds(invocation);
    for (const side of ["success", "failure"]) {
      for (const tier of TIERS) {
        if (odds[side][tier] === 0) expect(ours[side][tier]).toBe(0);
        else expect(ours[side][tier] / odds[side][tier]).toBeCloseTo(1, 12);
      }
    }
  });

  test.each([
    [{ spellLevel: 4, bonus: 1, chaosDice: 2 }, [6, 6, 6, 6]],
    [{ spellLevel: 9, bonus: 0, chaosDice: 1, sacrifice: "animal" }, [6, 6, 6, 6]],
    [{ spellLevel: 7, bonus: 2, chaosDice: 0, sacrifice: "human" }, [6, 6, 8, 8]],
  ])("for %j are what `invoke` gives over every roll", async (invocation, dice) => {
    const rolls = dice.reduce(
      (all, faces) => all.flatMap((roll) => Array.from({ length: faces }, (_, face) => [...roll, face + 1])),
      [[]],
    );
    const ways = { success: { none: 0, minor: 0, major: 0 }, failure: { none: 0, minor: 0, major: 0 } };
    for (const roll of rolls) {
      const { success, corruption } = await invoke(invocation, scripted(...roll, 1));
      ways[success ? "success" : "failure"][corruption]++;
    }
    const share = (side) => Object.fromEntries(TIERS.map((tier) => [tier, side[tier] / rolls.length]));
    expect(invocationOdds(invocation)).toEqual({ success: share(ways.success), failure: share(ways.failure) });
  });

  test("add up to 1, and one more die never makes failure likelier", () =>
    fc.assert(
      fc.property(anyInvocation, (invocation) => {
        const { success, failure } = invocationOdds(invocation);
        expect(total(success) + total(failure)).toBeCloseTo(1, 12);
        expect(Math.min(...Object.values(success), ...Object.values(failure))).toBeGreaterThanOrEqual(0);
        const oneMore = invocationOdds({ ...invocation, chaosDice: invocation.chaosDice + 1 });
        expect(total(oneMore.failure)).toBeLessThanOrEqual(total(failure) + 1e-15);
      }),
      SEEDED,
    ));

  test("know that seven dice corrupt, thirteen give Major, and twenty cast anything", () => {
    const withDice = (dice) => invocationOdds({ spellLevel: 9, bonus: 0, chaosDice: dice - 2 });
    const chance = ({ success, failure }, tier) => success[tier] + failure[tier];
    expect([6, 7].map((dice) => chance(withDice(dice), "none") > 0)).toEqual([true, false]);
    expect([12, 13].map((dice) => chance(withDice(dice), "minor") > 0)).toEqual([true, false]);
    expect([19, 20].map((dice) => total(withDice(dice).failure))).toEqual([1 / 6 ** 19, 0]);
  });
});
