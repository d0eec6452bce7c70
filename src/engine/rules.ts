// The numbers in the rules that a table may change.
import { MAX_SPELL_LEVEL, requireInteger, SPELL_LEVELS } from "./limits.js";

export const SACRIFICES = ["animal", "blood", "human"] as const;
export type Sacrifice = (typeof SACRIFICES)[number];

export interface SacrificeRule {
  count: number;
  faces: number;
  allowed: boolean;
}

export interface Rules {
  /** The risk, per cent, at the lowest caster level that can cast the spell. */
  riskStart: number;
  /** What each caster level above that takes from the risk. */
  riskStep: number;
  riskFloor: number;
  /** For each spell level: what a spell costs or sets aside, and what a slot adds to the pool. */
  costs: readonly number[];
  /** For each spell level: the d6 that are rolled on Control Failure. */
  failureDice: readonly number[];
  /** An invocation needs this plus the spell's level. */
  baseTarget: number;
  tieSucceeds: boolean;
  /** A failed invocation's damage, for each spell level. */
  failureDamage: number;
  sacrifices: Readonly<Record<Sacrifice, SacrificeRule>>;
}

/** House rules. What is left out is as published. */
export interface RuleChanges extends Partial<Omit<Rules, "sacrifices">> {
  sacrifices?: Partial<Record<Sacrifice, Partial<SacrificeRule>>>;
}

export interface WithRules {
  rules?: RuleChanges;
}

export const PUBLISHED_RULES: Readonly<Rules> = {
  riskStart: 50,
  riskStep: 5,
  riskFloor: 0,
  costs: SPELL_LEVELS,
  failureDice: SPELL_LEVELS,
  baseTarget: 11,
  tieSucceeds: true,
  failureDamage: 1,
  sacrifices: {
    animal: { count: 1, faces: 6, allowed: true },
    blood: { count: 2, faces: 6, allowed: true },
    human: { count: 2, faces: 8, allowed: true },
  },
};

/** For a game whose spells end at level 6. With these, its highest spells can reach Extreme Chaos. */
export const SIX_LEVEL_FAILURE_DICE: readonly number[] = [2, 3, 5, 6, 8, 9, 9, 9, 9];

/** The lowest and highest value of each number. `count` and `faces` are those of a sacrifice's dice. */
export const RULE_RANGES = {
  riskStart: [0, 100],
  riskStep: [0, 100],
  riskFloor: [0, 100],
  costs: [1, 99],
  failureDice: [1, 9],
  baseTarget: [2, 30],
  failureDamage: [0, 10],
  count: [1, 10],
  faces: [2, 20],
} as const;

/** The rules that `completeRules` has returned. They are frozen, so they need no second check. */
const checked = new WeakSet<object>();

/** Fills in the published rules. Throws a `RangeError` that names the first value that is out of range. */
export function completeRules(changes: RuleChanges | undefined): Rules {
  if (changes === undefined) return PUBLISHED_RULES;
  if (checked.has(changes)) return changes as Rules;
  const rules = withChanges("rules", PUBLISHED_RULES, changes);
  for (const key of ["riskStart", "riskStep", "riskFloor", "baseTarget", "failureDamage"] as const) {
    requireInRange(key, rules[key], key);
  }
  for (const key of ["costs", "failureDice"] as const) requireForEachLevel(key, rules[key]);
  requireBoolean("tieSucceeds", rules.tieSucceeds);
  const sacrifices = withChanges("sacrifices", PUBLISHED_RULES.sacrifices, rules.sacrifices);
  for (const key of SACRIFICES) sacrifices[key] = completeSacrifice(key, sacrifices[key]);
  const [costs, failureDice] = [Object.freeze([...rules.costs]), Object.freeze([...rules.failureDice])];
  const complete = Object.freeze({ ...rules, costs, failureDice, sacrifices: Object.freeze(sacrifices) });
  checked.add(complete);
  return complete;
}

function completeSacrifice(sacrifice: Sacrifice, changes: Partial<SacrificeRule>): SacrificeRule {
  const name = `sacrifices.${sacrifice}`;
  const rule = withChanges(name, PUBLISHED_RULES.sacrifices[sacrifice], changes);
  for (const key of ["count", "faces"] as const) requireInRange(`${name}.${key}`, rule[key], key);
  requireBoolean(`${name}.allowed`, rule.allowed);
  return Object.freeze(rule);
}

/** Returns the published fields, each with its change if that is not undefined. The values are not checked. */
function withChanges<T extends object>(
  name: string,
  published: T,
  changes: unknown,
): { -readonly [K in keyof T]: T[K] } {
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) {
    throw new RangeError(`${name} must be an object, not ${String(changes)}`);
  }
  const changed = Object.entries(changes).filter(
    ([key, value]) => Object.hasOwn(published, key) && value !== undefined,
  );
  return { ...published, ...Object.fromEntries(changed) };
}

const requireInRange = (name: string, value: unknown, range: keyof typeof RULE_RANGES) =>
  requireInteger(name, value, RULE_RANGES[range][0], RULE_RANGES[range][1]);

function requireForEachLevel(key: "costs" | "failureDice", values: unknown): void {
  if (!Array.isArray(values) || values.length !== MAX_SPELL_LEVEL) {
    throw new RangeError(`${key} must be a list of ${MAX_SPELL_LEVEL} numbers, one for each spell level`);
  }
  for (const level of SPELL_LEVELS) requireInRange(`${key} for spell level ${level}`, values[level - 1], key);
}

function requireBoolean(name: string, value: unknown): void {
  if (typeof value !== "boolean") throw new RangeError(`${name} must be true or false, not ${String(value)}`);
}

export const spellCost = (spellLevel: number, { costs }: Rules): number => costs[spellLevel - 1] ?? spellLevel;

export const failureDiceOf = (spellLevel: number, { failureDice }: Rules): number =>
  failureDice[spellLevel - 1] ?? spellLevel;

/** The lowest total with which an invocation succeeds. */
export const invocationTarget = (spellLevel: number, { baseTarget, tieSucceeds }: Rules): number =>
  baseTarget + spellLevel + (tieSucceeds ? 0 : 1);

export const failureDamageOf = (spellLevel: number, { failureDamage }: Rules): number => failureDamage * spellLevel;
