import { expect, test } from "vitest";
import { modifierFit, weakenedDamage, weaknessHolds } from "../../../src/engine/ongoing.js";
import { d, damage, modifier } from "../../../src/engine/tables/notation.js";
import { rollTrigger } from "../../../src/engine/triggers.js";

const PLAIN = { scenes: [] };

test.each([
  [["attack"], "melee", "holds"],
  [["attack"], "attack", "holds"],
  [["missile"], "missile", "holds"],
  [["missile"], "melee", "no"],
  [["missile"], "attack", "depends"],
  [["melee", "missile"], "attack", "holds"],
  [["attack", "check"], "save", "no"],
])("a modifier on %j and a roll for %s: %s", (rolls, roll, fit) =>
  expect(modifierFit(modifier(-1, rolls), roll, PLAIN)).toBe(fit),
);

test.each([
  [{ when: "sunlight" }, PLAIN, "depends"],
  [{ when: "sunlight" }, { scenes: ["sunlight"] }, "holds"],
  [{ against: "fire" }, PLAIN, "depends"],
  [{ against: "fire" }, { ...PLAIN, against: [] }, "no"],
  [{ against: "fire" }, { ...PLAIN, against: ["cold", "fire"] }, "holds"],
  [{ against: "fire", when: "roof" }, { ...PLAIN, against: ["fire"] }, "depends"],
  [{ against: "fire", when: "roof" }, { ...PLAIN, against: ["cold"] }, "no"],
])("the limits %j in the situation %j: %s", (limits, situation, fit) => {
  expect(modifierFit(modifier(-1, ["save"], limits), "save", situation)).toBe(fit);
  expect(weaknessHolds({ kind: "weakness", times: 2, ...limits }, situation)).toBe(fit === "holds");
});

test.each([
  [5, [], 5],
  [5, [{ plus: 2 }, { times: 2 }], 12],
  [5, [{ times: 2 }, { times: 3 }], 15],
  [0, [{ plus: 2 }], 0],
])("%i damage with the weaknesses %j is %i", (amount, weaknesses, taken) =>
  expect(weakenedDamage(amount, weaknesses)).toBe(taken),
);

test.each([
  [2, [2, 3], { face: 2, struck: true, outcomes: [{ kind: "damage", amount: 3 }] }],
  [2, [3], { face: 3, struck: false, outcomes: [] }],
  [undefined, [4], { face: undefined, struck: true, outcomes: [{ kind: "damage", amount: 4 }] }],
])("a trigger with the chance %s and the dice %j", async (chance, faces, result) => {
  const dice = async () => [[faces.shift()]];
  expect(await rollTrigger({ kind: "trigger", at: "fight", chance, effects: [damage(d(1, 4))] }, dice)).toMatchObject(
    result,
  );
  expect(faces).toEqual([]);
});
