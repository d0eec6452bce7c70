import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { FIGHTING_SPELLS } from "../../packs/spells/fighting.js";
import { amountText, isDice } from "../../src/engine/amounts.js";
import { applicableText } from "../../src/engine/row-text.js";
import { SpellEffects } from "../../src/engine/spell-effects.js";

/** Worlds know these spells by their names and by the compendium ids that are made from their keys. */
const FIRST_RELEASE = {
  unmaking: "Unmaking Word", hoof: "Gold on the Hoof", lick: "Lick the Page",
  borrowed: "Borrowed Face", down: "Disputed Down", mighthave: "The Might-Have-Beens",
  teethrain: "Rain of Teeth", drowned: "Guests of the Drowned", gossip: "Gossiping Walls",
  cuckoo: "Cuckoo’s Welcome", allchange: "All Change", rooks: "Parliament of Rooks",
  inquest: "Early Inquest", onlyinn: "The Only Inn", mutiny: "Mutiny of Swords",
  season: "Steal a Season", forfeits: "Forfeits", scapegoat: "Scapegoat",
  presumed: "Presumed Dead", later: "A Problem for Later", olddays: "The Good Old Days",
  harvest: "Harvest King", strayacre: "The Stray Acre", needlework: "Needlework",
  moon: "Chip the Moon", thirteenth: "The Thirteenth Hour", repeal: "Repeal",
}; // prettier-ignore

const firstRelease = GRIMOIRE.filter(({ key }) => key in FIRST_RELEASE);
const levelsOf = (spells) => spells.map(({ level }) => level).join("");

test("the spells are in order of level", () => {
  expect(levelsOf(GRIMOIRE)).toBe("111111222222333334444555566667777888999");
});

test("the first release's spells keep their keys, names and levels", () => {
  expect(firstRelease.map(({ key, name }) => [key, name])).toEqual(Object.entries(FIRST_RELEASE));
  expect(levelsOf(firstRelease)).toBe("111222333444555666777888999");
});

test("at most a third of them wait longer than a day, and each has a debt for its catch", () => {
  const isLong = (wait) => /weeks|months/.test(wait?.unit) || (/days|dawns/.test(wait?.unit) && wait.amount > 1);
  expect(firstRelease.filter(({ effects }) => isLong(effects.wait)).length).toBeLessThanOrEqual(9);
  expect(firstRelease.filter(({ effects }) => effects.onCaster.at(-1).kind !== "debt")).toEqual([]);
});

test("the twelve spells for a fight have targets, no wait and no debt, and eight are of levels 1 to 3", () => {
  expect(levelsOf(FIGHTING_SPELLS)).toBe("111222334567");
  const unfit = FIGHTING_SPELLS.filter(
    (spell) => spell.effects.wait || !spell.effects.onTargets || spell.catch.kind === "debt",
  );
  expect(unfit).toEqual([]);
});

test("no two conditions share a key", () => {
  const conditions = new Set(GRIMOIRE.flatMap(effectsOf).filter(({ kind }) => kind === "condition"));
  const keys = [...conditions].map(({ key }) => key);
  expect(keys).toEqual([...new Set(keys)]);
});

test.each(["key", "name", "icon"] as const)("no two spells share their %s", (field) => {
  const values = GRIMOIRE.map((spell) => spell[field]);
  expect(values).toEqual([...new Set(values)]);
});

/** Every effect of a spell, with those of its sub-rolls. The last is its catch. */
function effectsOf({ effects: { onTargets = [], eachRound = [], onCaster } }) {
  const flat = (effect) => effect.variants?.flatMap(({ effects }) => effects) ?? effect;
  return [...onTargets, ...eachRound, ...onCaster].flatMap(flat);
}

const distinct = (values) => [...new Set(values)].sort();
const diceIn = (text = "") => text.match(/\d+d\d+(\+\d+)?/g) ?? [];
const spanText = ({ amount, unit }) => `${amountText(amount)} ${unit}`;

/** The lengths of time that a text states in figures, and "dawn" as one dawn. */
const spansIn = (text) =>
  Array.from(
    text.matchAll(/([\dd]+) (round|turn|day|week|month)s?\b|\bdawn\b/g),
    ([, amount = 1, unit = "dawn"]) => `${amount} ${unit}s`,
  );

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

  test("is under 130 words", () => {
    expect(text.split(" ").length).toBeLessThan(130);
  });

  test("has effects that are stored whole, and do not scale with level", () => {
    const stored = JSON.stringify(spell.effects);
    expect(v.parse(SpellEffects, JSON.parse(stored))).toEqual(spell.effects);
    expect(stored).not.toContain("perLevel");
  });

  describe("states in its text", () => {
    const { rules } = spell;
    const { lasts, wait, save, radius, eachRound } = spell.effects;
    const effects = effectsOf(spell).slice(0, -1);
    const itsCatch = effectsOf(spell).at(-1);

    test("its save, the penalty and what a pass does", () => {
      const [stated, penalty, half] = /save versus spells(?: at −(\d))?( (?:each time )?for half)?/.exec(rules) ?? [];
      const asStated = stated && { pass: half ? "half" : "negates", modifier: penalty && -penalty };
      expect(save && { pass: save.pass, modifier: save.modifier }).toEqual(asStated);
      expect(save?.ability === undefined).toBe(!save);
    });

    test("its area", () => {
      const [, across, around] = /(?:circle|shadow) (\d+)′ across|foe within (\d+)′/.exec(rules) ?? [];
      expect(radius).toBe(across ? across / 2 : around && Number(around));
    });

    test("its damage, and no other dice but those that a condition names", () => {
      const damage = effects.flatMap(({ kind, amount, burns }) => {
        if (burns) return `1d${burns}`;
        return kind === "damage" && isDice(amount) ? amountText(amount) : [];
      });
      for (const dice of damage) expect(rules).toContain(`${dice} damage`);
      expect(distinct(diceIn(rules))).toEqual(distinct([...damage, ...effects.flatMap(({ text }) => diceIn(text))]));
    });

    test("whether it strikes again, or burns, in later rounds", () => {
      expect(/again (next round|in every round)/.test(rules)).toBe(eachRound !== undefined);
      expect(/again next round/.test(rules)).toBe(eachRound !== undefined && spanText(lasts) === "2 rounds");
      expect(/damage each round/.test(rules)).toBe(effects.some(({ burns }) => burns));
      if (eachRound) expect([lasts.unit, eachRound]).toEqual(["rounds", spell.effects.onTargets]);
    });

    test("its wait, and how long each condition lasts if not as long as the spell", () => {
      const spans = [wait, ...effects.map((effect) => effect.lasts)].filter(Boolean);
      expect(distinct(spansIn(rules))).toEqual(distinct(spans.map(spanText)));
      if (/the spell (lasts|ends)|while it lasts/i.test(text)) expect(lasts).toBeDefined();
    });

    test("the check that ends a condition", () => {
      const [, ability] = /(\w{3})\w* check\b/.exec(rules.replace("never check", "")) ?? [];
      expect(effects.find(({ untilCheck }) => untilCheck)?.untilCheck).toBe(ability?.toLowerCase());
    });

    test("when its catch falls due or ends", () => {
      expect(spansIn(spell.catch)).toEqual(itsCatch.lasts ? [spanText(itsCatch.lasts)] : []);
      expect(/while the spell lasts/i.test(spell.catch)).toBe(itsCatch.kind === "condition" && !itsCatch.lasts);
    });

    test("a catch for every face, if a d6 picks it", async () => {
      const onFaces = (faces) =>
        Promise.all(faces.map((face) => applicableText(itsCatch.text, false, async () => face)));
      const [shared, ...texts] = await onFaces([0, 1, 2, 3, 4, 5, 6]);
      expect(texts.map((text) => text !== shared)).toEqual(Array(6).fill(spell.catch.includes("Roll a d6.")));
      expect(spell.catch).not.toMatch(/[[\]]/);
    });
  });
});
