// Shorthand that lets the tables read like the rulebook.
import type { Ability, Amount, DamageType, Duration, Effect, Modifier, OfKind, RollKind } from "../effects.js";
import type { Row, Scaled, TableKey, TimeUnit, UnrolledOutcome } from "../effects.js";

type ConditionDetails = Omit<OfKind<Effect, "condition">, "kind" | "key">;

/** The spell's level. */
export const L = { perLevel: 1 };

export const d = (dice: Scaled, faces: number) => ({ dice, faces });
export const span = (amount: Amount, unit: TimeUnit): Duration<Amount> => ({ amount, unit });

export const row = (key: string, ...effects: Effect[]): Row => ({ key, effects });

export const damage = (amount: Amount, type?: DamageType): UnrolledOutcome => ({
  kind: "damage",
  amount,
  ...(type && { type }),
});
export const insanity = (amount: Amount): Effect => ({ kind: "insanity", amount });
export const mark = (key: string): Effect => ({ kind: "mark", key });
export const figure = (name: string, amount: Amount): Effect => ({ kind: "figure", name, amount });
export const condition = (key: string, details: ConditionDetails): UnrolledOutcome => ({
  kind: "condition",
  key,
  ...details,
});
export const ruling = (topic: OfKind<Effect, "ruling">["topic"]): Effect => ({ kind: "ruling", topic });
export const lose = (ability: Ability, amount: Amount): Effect => ({ kind: "ability-loss", ability, amount });

export const modifier = (amount: number, rolls: RollKind[], limits?: Pick<Modifier, "against" | "when">): Modifier => ({
  kind: "modifier",
  rolls,
  amount,
  ...limits,
});

/** Rows 9 and 10, which end each chaos table. */
export const closingRows = (table: TableKey): Row[] => [
  row("choice", ruling("choice")),
  row("kin", { kind: "draw", table, on: "kin" }),
];
