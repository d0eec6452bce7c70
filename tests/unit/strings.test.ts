// The compiler checks the keys that code names. These are the ones that come from templates and from table data.
import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import english from "../../lang/en.json";
import { speakEnglish } from "../../scripts/build/english.js";
import { rollOnTable } from "../../src/engine/resolve.js";
import { TABLES } from "../../src/engine/tables/index.js";
import { conditionName, markName } from "../../src/ui/wording/afflictions.js";
import { chanceText } from "../../src/ui/wording/numbers.js";
import { rowWords } from "../../src/ui/wording/rows.js";

const find = (key) => key.split(".").reduce((strings, part) => strings?.[part], english);

beforeAll(speakEnglish);

const keysInTemplates = readdirSync("templates").flatMap(
  (file) => readFileSync(`templates/${file}`, "utf8").match(/CHAOS(\.[\w-]+)+/g) ?? [],
);

test("every string that a template names exists", () =>
  expect(keysInTemplates.filter((key) => typeof find(key) !== "string")).toEqual([]));

test.each(Object.keys(TABLES).filter((table) => table !== "control-failure"))(
  "every reading of every row of %s has words, with each of its numbers in them",
  async (table) => {
    for (const [index, { key }] of TABLES[table].rows.entries()) {
      for (const [face, marks] of [
        [1, {}],
        [3, { [key]: 1 }],
        [4, { "lost-hair": 1, "lost-nails": 1, "lost-teeth": 1 }],
        [6, {}],
      ]) {
        const dice = async (terms) => terms.map(({ count, faces }) => Array(count).fill(Math.min(face, faces)));
        const [draw] = await rollOnTable(table, { spellLevel: 7, marks, dice, total: index + 1 });
        const text = rowWords(draw).paragraphs.at(-1);
        for (const outcome of draw.outcomes) {
          const numbers = [outcome.amount, outcome.lasts?.amount].filter((number) => number !== undefined);
          for (const number of numbers) expect(text).toMatch(new RegExp(`\\b${number}\\b`));
          if (outcome.ability) expect(text).toContain(english.CHAOS.Ability[outcome.ability]);
          if (outcome.kind === "mark") expect(markName(outcome)).not.toBe("a lasting mark");
          if (outcome.kind === "condition") expect(conditionName(outcome)).not.toBe("a condition");
        }
        expect(text.length).toBeLessThan(180);
      }
    }
  },
);

test.each([
  [0, 1, "0%"],
  [1, 0, "100%"],
  [0.9999999999999999, 0, "100%"],
  [1e-15, 1, "<0.1%"],
  [1, 1e-15, ">99.9%"],
  [0.99949, 0.00051, ">99.9%"],
  [0.375, 0.625, "37.5%"],
])("a chance of %d against %d reads %s", (part, rest, text) => expect(chanceText(part, rest)).toBe(text));

const leaves = (strings, path = []) =>
  typeof strings === "string"
    ? [path.join(".")]
    : Object.entries(strings).flatMap(([key, value]) => leaves(value, [...path, key]));

test.each(Object.keys(english.CHAOS.Veil))("the %s veil keeps every number, and no template reads past it", (veil) => {
  const mechanics = (text) => (text.match(/[−+]?\d+(d\d+)?|{(duration|damage|loss|insanity)}/g) ?? []).sort();
  for (const key of leaves(english.CHAOS.Veil[veil])) {
    expect(mechanics(find(`CHAOS.Veil.${veil}.${key}`)), key).toEqual(mechanics(find(`CHAOS.${key}`)));
    expect(keysInTemplates).not.toContain(`CHAOS.${key}`);
  }
});
