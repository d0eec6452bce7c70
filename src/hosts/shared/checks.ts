import type { Check } from "../host.js";

/** The check for a game system that has none of its own: it passes if a d20 is at most the score. */
export const rollUnder = (score: number): Check => ({ faces: 20, target: score, passes: (roll) => roll <= score });

export const rollOver = (faces: number, bonus: number, target: number): Check => ({
  faces,
  bonus,
  target,
  passes: (roll) => roll + bonus >= target,
});

/** The same check with a modifier. A penalty lowers the number to roll under, so that it works against its bearer. */
export function withModifier(check: Check, amount: number): Check {
  if (amount === 0) return check;
  const { faces, bonus, target, naturals } = check;
  const modified = bonus === undefined ? rollUnder(target + amount) : rollOver(faces, bonus + amount, target);
  return { ...modified, faces, passes: (roll) => (naturals?.includes(roll) ? check : modified).passes(roll) };
}
