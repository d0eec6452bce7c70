export const MAX_SPELL_LEVEL = 9;
export const MAX_CHAOS_DICE = 100;

export const SPELL_LEVELS: readonly number[] = Array.from({ length: MAX_SPELL_LEVEL }, (_, index) => index + 1);

export const isSpellLevel = (level: number): boolean =>
  Number.isInteger(level) && level >= 1 && level <= MAX_SPELL_LEVEL;

/** Throws a `RangeError` that names the argument, unless it is a whole number within the bounds. */
export function requireInteger(name: string, value: unknown, min: number, max = Infinity): void {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return;
  const bounds = max === Infinity ? `${min} or more` : `from ${min} to ${max}`;
  throw new RangeError(`${name} must be a whole number, ${bounds}, not ${String(value)}`);
}

/** Throws a `RangeError` that names the argument, unless it is one of the choices. */
export function requireOneOf(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${String(value)}`);
}
