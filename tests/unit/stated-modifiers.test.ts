import { expect, test } from "vitest";
import { speakEnglish } from "../../scripts/build/english.js";
import { TABLES } from "../../src/engine/tables/index.js";
import { modifier } from "../../src/engine/tables/notation.js";
import { linesOf } from "../../src/engine/effect-lines.js";
import { unbackedModifiers } from "../../src/ui/table-editor/stated-modifiers.js";
import { printedRow } from "../../src/ui/wording/built-in-rows.js";

speakEnglish();

const own = (...ongoing) => ({ kind: "condition", key: "own", label: "", ongoing });

test.each([
  ["You take −1 on attacks.", ["−1 on attacks"]],
  ["-2 to hit, and monsters run from you", ["-2 to hit"]],
  ["–4 penalty to all saving throws", ["–4 penalty to all saving throws"]],
  ["−2 on attacks, saves and checks; +1 on Reaction rolls", ["−2 on attacks, saves and checks", "+1 on Reaction"]],
  ["1d6+1 attacks. [1-3] Attack. +2 hit points. +1 Insanity, and an Intelligence check.", []],
])("%s states %j", (text, phrases) => expect(unbackedModifiers(text, [])).toEqual(phrases));

test("a phrase is backed only by its amount, on each of its rolls", () => {
  const text = "−1 on attacks and saves";
  const unbacked = (...ongoing) => unbackedModifiers(text, [own(...ongoing)]);
  expect(unbacked(modifier(-1, ["melee"]), modifier(-1, ["save"]))).toEqual([]);
  expect(unbacked(modifier(-1, ["attack"]), modifier(1, ["save"]))).toEqual([text]);
  expect(unbacked({ kind: "trigger", at: "day", effects: [own(modifier(-1, ["attack", "save"]))] })).toEqual([]);
});

test("every modifier that a built-in row states is found, and is backed", () => {
  for (const [table, { rows }] of Object.entries(TABLES)) {
    for (const row of rows) {
      const { text } = printedRow(table, row);
      const effects = linesOf(row.effects).map(({ effect }) => effect);
      expect(unbackedModifiers(text, effects), text).toEqual([]);
      expect(unbackedModifiers(text, []).length > 0, text).toBe(/[−+]\d+ on /.test(text));
    }
  }
});
