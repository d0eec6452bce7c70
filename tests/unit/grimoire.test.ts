import { icons } from "@iconify-json/game-icons";
import { describe, expect, test } from "vitest";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { SCROLL_ICON } from "../../src/foundry/module.js";

test("there are three spells of each level from 1 to 9, in order", () => {
  const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((level) => [level, level, level]);
  expect(GRIMOIRE.map(({ level }) => level)).toEqual(levels);
});

test.each(["key", "name", "icon"] as const)("no two spells share their %s", (field) => {
  const values = GRIMOIRE.map((spell) => spell[field]);
  expect(values).toEqual([...new Set(values)]);
});

test("every icon is in the set", () => {
  const names = [SCROLL_ICON, ...GRIMOIRE.map(({ icon }) => icon)];
  expect(names.filter((name) => !icons.icons[name])).toEqual([]);
});

describe.each(GRIMOIRE.map((spell) => [spell.name, spell] as const))("%s", (_, spell) => {
  const text = `${spell.rules} ${spell.catch}`;

  test("has a key that fits a compendium id", () => {
    expect(spell.key).toMatch(/^[a-z]{1,10}$/);
  });

  test("has every field filled, with text that is safe to set in HTML", () => {
    for (const field of ["name", "measuredAgainst", "range", "duration", "rules", "catch"] as const) {
      expect(spell[field], field).toMatch(/^\S+( \S+)*$/);
      expect(spell[field], field).not.toMatch(/[<>&]/);
    }
  });

  test("is under 120 words", () => {
    expect(text.split(" ").length).toBeLessThan(120);
  });

  test("offers the save and the roll that its text names", () => {
    expect(spell.allowsSave).toBe(text.includes("save versus spells"));
    if (spell.roll === undefined) return;
    expect(spell.roll).toMatch(/^\d+d\d+(\+\d+)?$/);
    expect(text).toContain(spell.roll);
  });
});
