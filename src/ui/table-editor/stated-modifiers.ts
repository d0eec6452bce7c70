// Finds the modifiers that a row's text states, such as "−1 on attacks and saves" or "-2 to hit".
import type { Effect, RollKind } from "../../engine/effects.js";
import { perLanguage, t } from "../../foundry/i18n.js";
import { withNested } from "../shared/built-in-effects.js";

/** A text seldom says as exactly as an effect does which attacks it means. */
const ROLL_GROUPS = ["attack", "save", "check", "reaction"] as const;

const groupOf = (roll: RollKind) => (roll === "melee" || roll === "missile" ? "attack" : roll);

/** A pattern for the words that name each group of rolls. The language file lists their beginnings. */
const rollWords = perLanguage(() =>
  ROLL_GROUPS.map((group) => {
    const words = t(`Noun.rolls.${group}`).split(",");
    return { group, source: words.map((word) => word.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|") };
  }),
);

/** A signed number, then within a few words a roll, and any further rolls that are listed with it. */
const statement = perLanguage(() => {
  const roll = String.raw` (?:${rollWords()
    .map(({ source }) => source)
    .join("|")})\p{L}*`;
  const words = (most: number) => String.raw`(?: \p{L}+){0,${most}}?`;
  return new RegExp(String.raw`(?<![\p{L}\p{N}])([−–+-])(\d+)${words(3)}${roll}(?:,?${words(2)}${roll})*`, "giu");
});

/** Returns each phrase that states a modifier which none of the effects has, at any depth. */
export function unbackedModifiers(text: string, effects: readonly Effect[]): string[] {
  const modifiers = effects.flatMap(withNested).filter((effect) => effect.kind === "modifier");
  const phrases = [...text.matchAll(statement())].flatMap(([phrase, sign, size]) => {
    const amount = sign === "+" ? Number(size) : -Number(size);
    const backed = modifiers.flatMap((modifier) => (modifier.amount === amount ? modifier.rolls.map(groupOf) : []));
    const stated = rollWords().filter(({ source }) => new RegExp(` (?:${source})`, "iu").test(phrase));
    return stated.every(({ group }) => backed.includes(group)) ? [] : phrase;
  });
  return [...new Set(phrases)];
}
