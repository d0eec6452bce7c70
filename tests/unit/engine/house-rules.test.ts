// The engine under house rules and relics. Its odds are held to plain enumeration, which shares no code with them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { invoke } from "../../../src/engine/invocation.js";
import { mishapOdds } from "../../../src/engine/mishap-odds.js";
import { invocationOdds } from "../../../src/engine/odds.js";
import { invocationTermsOf, relicsChangingRisk, riskChangeOf } from "../../../src/engine/relics.js";
import { completeRules, SIX_LEVEL_FAILURE_DICE } from "../../../src/engine/rules.js";
import { castWithPoints, controlRisk, poolSize } from "../../../src/engine/spell-points.js";
import { TABLES } from "../../../src/engine/tables/index.js";
import { scripted } from "./dice.js";

const between = (min, max) => fc.integer({ min, max });
const nine = (value) => fc.array(value, { minLength: 9, maxLength: 9 });
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const smallDice = fc.record({ count: between(1, 2), faces: between(2, 20) });

const anyRules = some({
  riskStart: between(0, 100),
  riskStep: between(0, 100),
  riskFloor: between(0, 100),
  costs: nine(between(1, 99)),
  failureDice: nine(between(1, 9)),
  baseTarget: between(2, 30),
  tieSucceeds: fc.boolean(),
  failureDamage: between(0, 10),
  sacrifices: some({ animal: smallDice, blood: smallDice, human: smallDice }),
});

const anyRelics = fc.array(
  some({
    safeDice: smallDice,
    unmatchedFace: between(1, 6),
    absorbs: fc.subarray(["minor", "major"]),
    riskChange: between(-100, 100),
  }),
  { maxLength: 3 },
);

const anyInvocation = (chaosDice) =>
  fc.record({
    spellLevel: between(1, 9),
    bonus: between(0, 9),
    chaosDice,
    sacrifice: fc.constantFrom(undefined, "animal", "blood", "human"),
    rules: anyRules,
  });

const SACRIFICE_DICE = { animal: { count: 1, faces: 6 }, blood: { count: 2, faces: 6 }, human: { count: 2, faces: 8 } };
const facesOf = (faces) => Array.from({ length: faces }, (_, index) => index + 1);

/** Rolls one die after another, and counts the ways to each state. */
function countWays(start, dice, step) {
  let ways = new Map([[JSON.stringify(start), 1n]]);
  for (const die of dice) {
    const next = new Map();
    for (const [state, count] of ways) {
      for (const face of facesOf(die.faces)) {
        const key = JSON.stringify(step(JSON.parse(state), face, die));
        next.set(key, (next.get(key) ?? 0n) + count);
      }
    }
    ways = next;
  }
  const all = dice.reduce((product, { faces }) => product * BigInt(faces), 1n);
  return Array.from(ways, ([state, count]) => [JSON.parse(state), Number(count) / Number(all)]);
}

function enumerate({ spellLevel, bonus, chaosDice, sacrifice, rules }, relics) {
  const offered = sacrifice && { ...SACRIFICE_DICE[sacrifice], ...rules.sacrifices?.[sacrifice] };
  const safe = [offered, ...relics.map(({ safeDice }) => safeDice)].filter(Boolean);
  const dice = [{ count: 2 + chaosDice, faces: 6, matches: true }, ...safe].flatMap((term) =>
    Array(term.count).fill(term),
  );
  const needed = (rules.baseTarget ?? 11) + spellLevel + (rules.tieSucceeds === false ? 1 : 0);
  const step = ([total, seen], face, { matches = false }) => {
    const counts = matches && !relics.some(({ unmatchedFace }) => unmatchedFace === face);
    const next = seen.map((count, index) => count + Number(counts && index === face - 1));
    return [Math.min(needed, total + face), next.includes(3) ? [3] : next];
  };
  const odds = { success: { none: 0, minor: 0, major: 0 }, failure: { none: 0, minor: 0, major: 0 } };
  const isMajor = (state) => state[1].length === 1;
  const keepMajor = (state, face, die) =>
    isMajor(state) ? [Math.min(needed, state[0] + face), [3]] : step(state, face, die);
  for (const [state, chance] of countWays([bonus, [0, 0, 0, 0, 0, 0]], dice, keepMajor)) {
    const rolled = isMajor(state) ? "major" : state[1].includes(2) ? "minor" : "none";
    const suffered = relics.some(({ absorbs }) => absorbs?.includes(rolled)) ? "none" : rolled;
    odds[state[0] >= needed ? "success" : "failure"][suffered] += chance;
  }
  return odds;
}

function expectSame(found, expected) {
  for (const [key, chance] of Object.entries(expected)) {
    expect(found[key], key).toBeCloseTo(chance, 12);
    expect(found[key] === 0, `${key} is exactly 0`).toBe(chance === 0);
  }
}

describe("under random rules and relics", () => {
  test.each([
    ["a few", between(0, 3), 120],
    ["many", between(4, 40), 25],
  ])(
    "the odds of an invocation with %s chaos dice are those of enumeration",
    { timeout: 60_000 },
    (_, chaosDice, numRuns) =>
      fc.assert(
        fc.property(anyInvocation(chaosDice), anyRelics, (invocation, relics) => {
          const found = invocationOdds({ ...invocation, ...invocationTermsOf(relics) });
          const expected = enumerate(invocation, relics);
          for (const side of ["success", "failure"]) expectSame(found[side], expected[side]);
        }),
        { seed: 1, numRuns },
      ),
  );

  test("invoking with every fall of the dice gives those odds", async () => {
    const oneDie = fc.record({ count: fc.constant(1), faces: between(2, 4) });
    const relic = some({ safeDice: oneDie, unmatchedFace: between(1, 6), absorbs: fc.subarray(["minor", "major"]) });
    await fc.assert(
      fc.asyncProperty(anyInvocation(between(0, 1)), relic, async (given, traits) => {
        const invocation = { ...given, sacrifice: undefined, ...invocationTermsOf([traits]) };
        const dice = [...Array(2 + given.chaosDice).fill({ faces: 6 }), ...invocation.safeDice];
        const found = { success: { none: 0, minor: 0, major: 0 }, failure: { none: 0, minor: 0, major: 0 } };
        for (const [faces, chance] of countWays([], dice, (faces, face) => [...faces, face])) {
          const { success, corruption, damage } = await invoke(invocation, scripted(...faces, 1));
          found[success ? "success" : "failure"][corruption] += chance;
          expect(damage).toBe(success ? 0 : (given.rules.failureDamage ?? 1) * given.spellLevel);
        }
        for (const side of ["success", "failure"]) expectSame(invocationOdds(invocation)[side], found[side]);
      }),
      { seed: 2, numRuns: 25 },
    );
  });

  const rowOf = (total) => {
    if (total >= 46) return [46, 47, 50, 51, 54].includes(total) ? "extreme" : "shift";
    if (Math.ceil(total / 3) % 2 === 1) return "shift";
    return total <= 18 ? "minor" : total <= 36 ? "major" : "extreme";
  };

  test("the odds of a mishap are those of enumeration, and the cast has that risk, cost and dice", () =>
    fc.assert(
      fc.asyncProperty(between(1, 9), between(0, 12), anyRules, anyRelics, async (spellLevel, spare, rules, relics) => {
        const { riskStart = 50, riskStep = 5, riskFloor = 0 } = rules;
        const change = relics.reduce((total, { riskChange = 0 }) => total + riskChange, 0);
        const risk = Math.min(100, Math.max(riskFloor, Math.max(riskFloor, riskStart - riskStep * spare) + change));
        const count = rules.failureDice?.[spellLevel - 1] ?? spellLevel;
        const expected = { none: 1 - risk / 100, shift: 0, minor: 0, major: 0, extreme: 0 };
        for (const [total, chance] of countWays(0, Array(count).fill({ faces: 6 }), (total, face) => total + face)) {
          expected[rowOf(total)] += (chance * risk) / 100;
        }
        const cast = { casterLevel: 2 * spellLevel - 1 + spare, spellLevel, rules, riskChange: riskChangeOf(relics) };
        expectSame(mishapOdds(cast), expected);

        const dice = scripted(...Array(30).fill(1));
        const cost = rules.costs?.[spellLevel - 1] ?? spellLevel;
        expect(await castWithPoints({ ...cast, points: cost }, dice)).toMatchObject({ risk, cost });
        expect(dice.asked.slice(0, 2)).toEqual(risk > 0 ? ["1d100", `${count}d6`] : []);
        expect(await castWithPoints({ ...cast, points: cost - 1 }, scripted())).toEqual({ refused: "points" });
      }),
      { seed: 3, numRuns: 200 },
    ));

  test("the relics that are used give the risk that all of them give, and none of them is spare", () =>
    fc.assert(
      fc.property(between(1, 20), anyRules, anyRelics, (casterLevel, rules, relics) => {
        const riskWith = (riskChange) => controlRisk(casterLevel, 1, { rules, riskChange });
        const used = relicsChangingRisk(relics, riskWith);
        const risk = riskWith(riskChangeOf(relics));
        expect(riskWith(riskChangeOf(used))).toBe(risk);
        for (const relic of used)
          expect(riskWith(riskChangeOf(used.filter((other) => other !== relic)))).not.toBe(risk);
      }),
      { seed: 4, numRuns: 2000 },
    ));
});

test("as published, Major starts at 1.2% of a level 4 spell's failures, and Extreme at level 7", () => {
  const at = (spellLevel, rules?) => mishapOdds({ casterLevel: 2 * spellLevel - 1, spellLevel, rules });
  expect([at(3).major, (100 * at(4).major * 2).toFixed(1)]).toEqual([0, "1.2"]);
  expect([at(6).extreme, at(7).extreme > 0]).toEqual([0, true]);
  expect(at(6, { failureDice: SIX_LEVEL_FAILURE_DICE }).extreme).toBe(at(9).extreme);
});

test("a slot adds its level's cost to the pool", () =>
  expect(poolSize([4, 4, 3], { rules: { costs: [2, 3, 5, 6, 7, 9, 10, 11, 13] } })).toBe(35));

test.each([
  [{ riskStart: 101 }, "riskStart"],
  [{ riskStep: -1 }, "riskStep"],
  [{ riskFloor: 0.5 }, "riskFloor"],
  [{ costs: [1, 2, 3] }, "costs"],
  [{ costs: [1, 2, 3, 4, 5, 6, 7, 8, 100] }, "costs for spell level 9"],
  [{ failureDice: [0, 2, 3, 4, 5, 6, 7, 8, 9] }, "failureDice for spell level 1"],
  [{ baseTarget: 31 }, "baseTarget"],
  [{ baseTarget: "11" }, "baseTarget"],
  [{ tieSucceeds: 1 }, "tieSucceeds"],
  [{ failureDamage: null }, "failureDamage"],
  [{ sacrifices: { human: { faces: 1 } } }, "sacrifices.human.faces"],
  [null, "rules"],
])("the rules %j are refused by name, before any die is rolled", async (rules, name) => {
  const [cast, invocation] = [
    { casterLevel: 1, spellLevel: 1, points: 9, rules },
    { spellLevel: 1, bonus: 0, chaosDice: 0, rules },
  ];
  const refusal = expect.objectContaining({ name: "RangeError", message: expect.stringContaining(name) });
  expect(() => mishapOdds(cast)).toThrow(refusal);
  expect(() => invocationOdds(invocation)).toThrow(refusal);
  await expect(castWithPoints(cast, scripted())).rejects.toEqual(refusal);
  await expect(invoke(invocation, scripted())).rejects.toEqual(refusal);
});

test("rules that were checked once are checked again if their owner changes them", () => {
  const rules = { costs: [1, 2, 3, 4, 5, 6, 7, 8, 9] };
  const complete = completeRules(rules);
  rules.costs[0] = 0;
  expect(() => completeRules(rules)).toThrow(RangeError);
  expect(() => (complete.costs[0] = 0)).toThrow(TypeError);
  expect(complete.costs[0]).toBe(1);
});

test("a referee's corruption row that draws on Control Failure takes the house rules' dice", async () => {
  const own = { roll: [1], rows: [{ key: "slip", effects: [{ kind: "draw", table: "control-failure" }] }] };
  const tables = (key) => (key === "minor-corruption" ? own : TABLES[key]);
  const dice = scripted(...Array(20).fill(1));
  await invoke({ spellLevel: 3, bonus: 0, chaosDice: 0, tables, rules: { failureDice: SIX_LEVEL_FAILURE_DICE } }, dice);
  expect(dice.asked.slice(0, 2)).toEqual(["2d6", "5d6"]);
});
