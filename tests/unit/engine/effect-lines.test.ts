import fc from "fast-check";
import { expect, test } from "vitest";
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { editedEffects, linesOf } from "../../../src/engine/effect-lines.js";

const damage = (amount) => ({ kind: "damage", amount });
const byD6 = (...lists) => ({
  kind: "sub-roll",
  variants: lists.map((effects, index) => ({ key: `v${index}`, effects })),
});

/** The amounts that apply on each face of the d6. */
const byFace = (effects) =>
  [0, 1, 2, 3, 4, 5].map((face) =>
    effects
      .flatMap((effect) => effect.variants?.[Math.floor((face * effect.variants.length) / 6)].effects ?? effect)
      .map(({ amount }) => amount)
      .sort(),
  );

test.each(GRIMOIRE.map(({ name, effects }) => [name, effects]))("unedited lines give back %s", (_, effects) => {
  for (const list of [effects.onCaster, effects.onTargets, effects.eachRound].filter(Boolean)) {
    expect(editedEffects(list, linesOf(list))).toEqual(list);
  }
});

test("a sub-roll stays as it was when only other lines are edited", () => {
  const subRoll = byD6([damage(1)], [], [damage(2)]);
  const [, ...onFaces] = linesOf([damage(3), subRoll]);
  expect(editedEffects([damage(3), subRoll], [{ effect: damage(4), on: "" }, ...onFaces])).toEqual([
    damage(4),
    subRoll,
  ]);
});

test("removing a line takes its effect from its own faces, and from no others", () => {
  const counts = fc
    .constantFrom(1, 2, 3, 6)
    .chain((length) => fc.array(fc.nat(2), { minLength: length, maxLength: length }));
  fc.assert(
    fc.property(counts, fc.nat(), (sizes, pick) => {
      const lists = sizes.map((size, variant) =>
        Array.from({ length: size }, (_, index) => damage(10 * variant + index)),
      );
      const before = [damage(99), byD6(...lists)];
      const lines = linesOf(before);
      const [{ effect: removed }] = lines.splice(pick % lines.length, 1);
      const expected = byFace(before).map((amounts) => amounts.filter((amount) => amount !== removed.amount));
      expect(byFace(editedEffects(before, lines))).toEqual(expected);
    }),
    { seed: 1 },
  );
});
