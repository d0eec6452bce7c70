// Ties conditions to the duration of their spell.
import type { Duration, Outcome } from "../../engine/effects.js";
import type { Receipt } from "../storage/receipt.js";
import { secondsOf } from "../time/clock.js";
import { readClock, secondsIn, worldReading } from "../time/world-clock.js";

/** How long a spell has run. Returns Infinity for one that has been ended. */
export const secondsRun = ({ rules }: Receipt): number =>
  rules?.began === undefined ? Infinity : worldReading(readClock()) - rules.began;

/** Gives the time that the spell has left to each condition that has no end of its own. */
export const tiedToSpell = (outcomes: readonly Outcome[], left: Duration | undefined): Outcome[] =>
  outcomes.map((outcome) =>
    left && outcome.kind === "condition" && (!outcome.lasts || outcome.running)
      ? { ...outcome, lasts: left, endsWithSpell: true }
      : outcome,
  );

/** Shortens or drops the conditions that end with a spell, for a target who is struck some time after the cast. */
export function withinSpell(outcomes: readonly Outcome[], receipt: Receipt): Outcome[] {
  const lasts = receipt.rules?.lasts;
  const secondsLeft = lasts ? secondsOf(lasts) - secondsRun(receipt) : Infinity;
  return outcomes.flatMap((outcome) => {
    if (outcome.kind !== "condition" || !outcome.endsWithSpell || !outcome.lasts) return outcome;
    const { unit } = outcome.lasts;
    const amount = Math.min(outcome.lasts.amount, Math.ceil(secondsLeft / secondsIn(unit)));
    return amount > 0 ? { ...outcome, lasts: { amount, unit } } : [];
  });
}
