import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castWithPoints, controlRisk, poolSize } from "../../../src/engine/index.js";
import { anyDice, scripted, SEEDED, totalling } from "./dice.js";

describe("the pool", () => {
  test.each([
    [[], 0],
    [[1], 1],
    [[4, 4, 3, 2, 2], 39],
    [[3, 3, 3, 3, 2], 40],
    [[0, 0, 0, 0, 0, 0, 0, 0, 1], 9],
  ])("of slots %j is %i", (slots, points) => expect(poolSize(slots)).toBe(points));

  test.each([[[-1]], [[1.5]], [[NaN]], [["1"]], [Array(2)], [Array(10).fill(1)]])("rejects %j", (slots) =>
    expect(() => poolSize(slots)).toThrow(RangeError),
  );
});

describe("the risk", () => {
  test.each([
    [1, 1, 50],
    [3, 1, 40],
    [10, 1, 5],
    [11, 1, 0],
    [36, 1, 0],
    [17, 9, 50],
    [18, 9, 45],
    [1, 9, 50],
  ])("at level %i for a level %i spell is %i%%", (casterLevel, spellLevel, risk) =>
    expect(controlRisk(casterLevel, spellLevel)).toBe(risk),
  );

  test.each([
    [0, 1],
    [1, 0],
    [1, 10],
    [1.5, 1],
    [Infinity, 1],
  ])("rejects level %d and spell level %d", (casterLevel, spellLevel) =>
    expect(() => controlRisk(casterLevel, spellLevel)).toThrow(RangeError),
  );
});

describe("a cast", () => {
  test("tests level before points, and a refusal rolls nothing", async () => {
    const dice = scripted();
    expect(await castWithPoints({ casterLevel: 4, spellLevel: 3, points: 0 }, dice)).toEqual({ refused: "level" });
    expect(await castWithPoints({ casterLevel: 5, spellLevel: 3, points: 2 }, dice)).toEqual({ refused: "points" });
    expect(dice.asked).toEqual([]);
  });

  test("keeps control above the risk, and loses it at the risk", async () => {
    const cast = { casterLevel: 3, spellLevel: 1, points: 1 };
    const kept = { cost: 1, risk: 40, lostControl: false, effectiveLevel: 3, draws: [] };
    expect(await castWithPoints(cast, scripted(41))).toMatchObject(kept);
    expect(await castWithPoints(cast, scripted(40, 4, 1))).toMatchObject({ cost: 1, lostControl: true });
  });

  test("rolls nothing at no risk", async () => {
    const dice = scripted();
    const result = await castWithPoints({ casterLevel: 11, spellLevel: 1, points: 1 }, dice);
    expect(result).toEqual({ cost: 1, risk: 0, lostControl: false, effectiveLevel: 11, draws: [] });
    expect(dice.asked).toEqual([]);
  });

  test("when forced, risks 50% and takes only the points that are left", async () => {
    const result = await castWithPoints({ casterLevel: 1, spellLevel: 5, points: 2, force: true }, scripted(51));
    expect(result).toMatchObject({ cost: 2, risk: 50, lostControl: false });
  });

  test.each([{ points: -1 }, { points: 0.5 }, { casterLevel: 0 }, { spellLevel: 10 }, { spellLevel: "1" }])(
    "rejects %j",
    (wrong) =>
      expect(castWithPoints({ casterLevel: 1, spellLevel: 1, points: 1, ...wrong }, scripted())).rejects.toThrow(
        RangeError,
      ),
  );

  test("rejects dice that show a face they do not have", () =>
    expect(castWithPoints({ casterLevel: 1, spellLevel: 1, points: 1 }, scripted(101))).rejects.toThrow(RangeError));
});

describe("control failure", () => {
  // prettier-ignore
  const RESULTS = [
    [1, 3, 1], [4, 6, "minor"], [7, 9, 2], [10, 12, "minor"], [13, 15, 3], [16, 18, "minor"], [19, 21, 4],
    [22, 24, "major"], [25, 27, 5], [28, 30, "major"], [31, 33, 6], [34, 36, "major"], [37, 39, 7],
    [40, 42, "extreme"], [43, 45, 8], [46, 47, "extreme"], [48, 49, 9], [50, 51, "extreme"], [52, 53, 10],
    [54, 54, "extreme"],
  ];

  test.each(RESULTS)("%i to %i gives %s", async (from, to, result) => {
    for (let total = from; total <= to; total++) {
      const spellLevel = Math.ceil(total / 6);
      const cast = (face) =>
        castWithPoints(
          { casterLevel: 2 * spellLevel + 7, spellLevel, points: 9 },
          scripted(1, ...totalling(total, spellLevel), face),
        );
      const first = { table: "control-failure", roll: total };
      if (typeof result === "string") {
        expect((await cast(9)).draws).toMatchObject([first, { table: `${result}-chaos`, roll: 9 }]);
        continue;
      }
      for (const face of [1, 2, 3, 4, 5, 6]) {
        const effectiveLevel = 2 * spellLevel + 7 + (face % 2 ? result : -result);
        expect(await cast(face)).toMatchObject({ effectiveLevel, draws: [first] });
      }
    }
  });

  test("never shifts the level below 1, and still rolls the d6", async () => {
    const dice = scripted(1, 2, 2);
    expect(await castWithPoints({ casterLevel: 1, spellLevel: 1, points: 1 }, dice)).toMatchObject({
      effectiveLevel: 1,
    });
    expect(dice.asked).toEqual(["1d100", "1d6", "1d6"]);
  });

  test("always starts the draws, and no chain runs past ten more", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 9 }), anyDice, async (spellLevel, dice) => {
        const { lostControl, draws, cost } = await castWithPoints(
          { casterLevel: 2 * spellLevel - 1, spellLevel, points: 9 },
          dice,
        );
        expect(cost).toBe(spellLevel);
        expect(draws[0]?.table).toBe(lostControl ? "control-failure" : undefined);
        expect(draws.length).toBeLessThanOrEqual(11);
        expect(JSON.parse(JSON.stringify(draws))).toEqual(draws);
      }),
      SEEDED,
    ));
});
