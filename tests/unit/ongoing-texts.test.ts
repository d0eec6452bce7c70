// Each modifier, weakness and trigger that a row, a condition or a spell states is in its data, and no other is.
import { describe, expect, test } from "vitest";
import english from "../../lang/en.json";
import { GRIMOIRE } from "../../packs/grimoire.js";
import { speakEnglish } from "../../scripts/build/english.js";
import { linesOf } from "../../src/engine/effect-lines.js";
import { isCorruption } from "../../src/engine/effects.js";
import { TABLES } from "../../src/engine/tables/index.js";
import { BUILT_IN_ONGOING } from "../../src/engine/tables/ongoing.js";
import { lookUpString, setVeils, VEILS } from "../../src/foundry/i18n.js";
import { ongoingOn } from "../../src/play/effects/ongoing.js";
import { printedRow } from "../../src/ui/wording/built-in-rows.js";
import { outcomeName } from "../../src/ui/wording/effects.js";
import { lengthText } from "../../src/ui/wording/numbers.js";
import { chanceInSix, modifierText, reminderText, sceneText, weaknessText } from "../../src/ui/wording/ongoing.js";

speakEnglish();

const MOMENT_WORDS = {
  fight: /when a fight begins/i,
  round: /each round/i,
  day: /each day/i,
  month: /every thirty days/i,
  cast: /when you cast/i,
};

/** Ways to state a modifier or a moment that the checks below would not find. */
const OTHER_WORDINGS =
  /new moon|each (morning|night|dawn|hour|turn|week|month)|every (day|save|time)|natural 1|rolled twice|no save/i;

const found = (text, pattern) => [...new Set(text.match(pattern) ?? [])].sort();
const withoutSerialComma = (text) => text.replace(", and", " and");
const outcomesOf = (effects) => linesOf(effects).map(({ effect }) => effect);
const carriedBy = (effects) =>
  effects.flatMap((effect) => (["condition", "mark"].includes(effect.kind) ? ongoingOn(effect) : []));

/** What a text must say of an effect. */
function phrasesOf(effect) {
  if (effect.kind === "modifier") return [withoutSerialComma(modifierText(effect))];
  if (effect.kind === "weakness") return [weaknessText(effect)];
  if (effect.kind !== "trigger") return [];
  const { chance, when, reminder, spoils, effects = [] } = effect;
  if (!spoils && effects.length === 0) return found(reminderText(reminder), /\d+( in 6)?/g);
  return [
    chance && chanceInSix(chance),
    when && sceneText(when),
    spoils && "spoils",
    ...effects.map((result) => result.kind === "damage" && outcomeName(result)),
    ...effects.map(({ lasts }) => lasts && (lasts.unit === "dawns" ? "until dawn" : lengthText(lasts))),
    ...carriedBy(effects).flatMap(phrasesOf),
  ].filter(Boolean);
}

/** `earlier` is the text of the first stage, which a deepened text need not repeat. */
function expectToAgree(text, effects, { earlier = "", burns = false } = {}) {
  const phrases = effects.flatMap(phrasesOf);
  for (const phrase of phrases) expect(`${earlier} ${text}`).toContain(phrase);
  for (const stated of found(text, /[−+]\d+ on \w+|\d in 6|double (\w+ )?damage|\d more damage/g)) {
    expect(phrases.join(" | "), text).toContain(stated);
  }
  expect(found(text, /(?<!\dd\d+)[−+]\d+(?!\d| on )/g), text).toEqual([]);
  expect(text).not.toMatch(OTHER_WORDINGS);

  const triggers = effects.filter(({ kind }) => kind === "trigger");
  for (const [moment, words] of Object.entries(MOMENT_WORDS)) {
    const own = triggers.filter(({ at }) => at === moment);
    if (words.test(text)) expect(own.length > 0 || (burns && moment === "round"), text).toBe(true);
    else
      expect(
        own.filter(({ effects, spoils }) => effects ?? spoils),
        text,
      ).toEqual([]);
  }
}

const ROWS = Object.entries(TABLES).flatMap(([table, { rows }]) => rows.map((row) => [table, row.key, row]));

test("there are 90 rows", () => expect(ROWS).toHaveLength(90));

describe.each([[], ...VEILS.map((veil) => [veil])].map((veils) => [veils]))("with the veils %j", (veils) => {
  test.each(ROWS)("%s %s states its ongoing effects", (table, key, row) => {
    setVeils(veils);
    const outcomes = outcomesOf(row.effects);
    const effects = carriedBy(outcomes);
    if (!isCorruption(table)) {
      return expectToAgree(printedRow(table, row).text, effects, { burns: outcomes.some(({ burns }) => burns) });
    }
    const [earlier, deepened] = ["text", "deepened"].map((part) => lookUpString(`Row.${table}.${key}.${part}`));
    const ofStage = (isDeepened) => effects.filter(({ stage }) => (stage === "deepened") === isDeepened);
    expectToAgree(earlier, ofStage(false));
    expectToAgree(deepened, ofStage(true), { earlier });
  });
});

test.each(Object.entries(english.CHAOS.Condition))("the condition %s states its ongoing effects", (key, { text }) => {
  setVeils([]);
  expectToAgree(text, ongoingOn({ kind: "condition", key }), { burns: key === "burning" });
});

test("each condition of a spell states its ongoing effects", () => {
  const conditions = GRIMOIRE.flatMap(({ effects: { onCaster = [], onTargets = [], eachRound = [] } }) =>
    outcomesOf([...onCaster, ...onTargets, ...eachRound]).filter(({ kind }) => kind === "condition"),
  );
  expect(conditions.filter(({ ongoing }) => ongoing)).not.toEqual([]);
  for (const { text, ongoing = [], burns } of conditions) expectToAgree(text, ongoing, { burns: burns > 0 });
});

test("no ongoing effect belongs to a key that nothing gives", () => {
  const given = ROWS.flatMap(([, , row]) => outcomesOf(row.effects));
  const triggered = carriedBy(given).flatMap(({ effects = [] }) => effects);
  const keys = [...given, ...triggered].map(({ kind, key }) => `${kind} ${key}`);
  for (const [kind, effects] of Object.entries(BUILT_IN_ONGOING)) {
    for (const key of effects.keys()) expect(keys).toContain(`${kind} ${key}`);
  }
});

test("at most three minor corruptions are reaction penalties", () => {
  const isPenalty = ({ effects }) => carriedBy(effects).some(({ rolls }) => rolls?.includes("reaction"));
  expect(TABLES["minor-corruption"].rows.filter(isPenalty).length).toBeLessThanOrEqual(3);
});
