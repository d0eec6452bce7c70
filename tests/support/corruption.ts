// The corruption tables as a player reads them: in the order, and with the prices, that the language file words.
import english from "../../lang/en.json" with { type: "json" };

const ABILITY_BY_NAME = Object.fromEntries(Object.entries(english.CHAOS.Ability).map(([key, name]) => [name, key]));
const LOSS = new RegExp(`(\\d) (?:more )?(${Object.keys(ABILITY_BY_NAME).join("|")})`, "g");

const priceIn = (text: string) => ({
  losses: [...text.matchAll(LOSS)].map(([, amount, name]) => ({ ability: ABILITY_BY_NAME[name], amount: +amount })),
  insanity: Number(/(\d) Insanity/.exec(text)?.[1] ?? 0),
});

/** For each row, its key and the prices of its first and second draws. */
export const corruptionRows = (table: string) =>
  Object.entries(english.CHAOS.Row[table]).map(([key, { text, deepened }]) => ({
    key,
    prices: [priceIn(text), priceIn(deepened)],
  }));
