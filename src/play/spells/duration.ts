// How long a spell still runs, and the conditions that are tied to that. Its entry on its caster is the measure.
import type { Duration, Outcome } from "../../engine/effects.js";
import { isRunningSpell } from "../effects/afflictions.js";
import { castOf } from "../storage/ids.js";
import { targetsOf, type Receipt } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { countdownOf, secondsOf } from "../time/clock.js";
import { readClock, secondsIn, worldReading } from "../time/world-clock.js";

/** How long a spell has run by the world's clock. Returns Infinity for one that has been ended. */
export const secondsRun = ({ rules }: Receipt): number =>
  rules?.began === undefined ? Infinity : worldReading(readClock()) - rules.began;

/** Returns 0 or less for a spell that is not running. */
export function secondsToRun(caster: Ledger, cast: string): number {
  const [, entry] = [...caster.entries].find((pair) => castOf(pair[0]) === cast && isRunningSpell(pair)) ?? [];
  return entry ? countdownOf(caster)(entry) : 0;
}

/** The casts that have ended before the world's clock says so, as by a rest. Their targets' clocks have not moved. */
export const castsCutShort = (caster: Ledger): string[] =>
  [...caster.receipts].flatMap(([cast, receipt]) => {
    const lasts = receipt.status === "applied" && receipt.rules?.lasts;
    const isEarly = lasts && secondsRun(receipt) < secondsOf(lasts) && secondsToRun(caster, cast) <= 0;
    return isEarly && targetsOf(receipt).length > 0 ? cast : [];
  });

/** Gives the time that the spell has left to each condition that has no end of its own. */
export const tiedToSpell = (outcomes: readonly Outcome[], left: Duration | undefined): Outcome[] =>
  outcomes.map((outcome) =>
    left && outcome.kind === "condition" && (!outcome.lasts || outcome.running)
      ? { ...outcome, lasts: left, endsWithSpell: true }
      : outcome,
  );

/** Shortens or drops the conditions that end with a spell, for a target who is struck some time after the cast. */
export const withinSpell = (outcomes: readonly Outcome[], secondsLeft: number): Outcome[] =>
  outcomes.flatMap((outcome) => {
    if (outcome.kind !== "condition" || !outcome.endsWithSpell || !outcome.lasts) return outcome;
    const { unit } = outcome.lasts;
    const amount = Math.min(outcome.lasts.amount, Math.ceil(secondsLeft / secondsIn(unit)));
    return amount > 0 ? { ...outcome, lasts: { amount, unit } } : [];
  });
