// Shorthand for the spells' effects.
import type { Amount, Duration, Effect, OfKind, TimeUnit } from "../../src/engine/effects.js";
import type { Catch } from "./grimoire-spell.js";

export { d, damage, modifier } from "../../src/engine/tables/notation.js";

type ConditionDetails = Pick<
  OfKind<Effect, "condition">,
  "lasts" | "burns" | "untilCheck" | "hindersCasting" | "ongoing"
>;

/** Unlike the tables' `span`, it keeps a fixed amount's type, since a wait has no dice. */
export const span = <N extends Amount>(amount: N, unit: TimeUnit): Duration<N> => ({ amount, unit });

export const UNTIL_DAWN = span(1, "dawns");

/** Worlds store the key, so it never changes. Its prefix keeps it apart from the keys of the tables' conditions. */
export const condition = (key: string, label: string, text: string, details: ConditionDetails = {}) =>
  ({ kind: "condition", key: `grimoire-${key}`, label, text, ...details }) satisfies Effect;

/** A catch that the referee is to bring into play: when it is `due`, or else at a moment of their choosing. */
export const debt = (label: string, text: string, due?: Duration<Amount>): Catch => ({
  kind: "debt",
  label,
  text,
  ...(due && { lasts: due }),
});

/** A d6 picks one of the lists, which share its faces in equal runs. A text's markers read the same die. */
export const byD6 = (...lists: Effect[][]): Effect => ({
  kind: "sub-roll",
  variants: lists.map((effects) => ({ key: "", effects })),
});
