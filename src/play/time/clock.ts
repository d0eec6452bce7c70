// A timed effect stores the reading of its actor's clock at which it ends, and every client computes that clock for
// itself. Nothing counts down, so no time is counted twice, and a rewind only moves the clock back.
// A duration of days, or until dawn, leaves out the actor's own rests, and also ends by the count of the referee's days.
import type { Duration, TimeUnit } from "../../engine/effects.js";
import type { Entry } from "../storage/entries.js";
import type { ActorClock, Ledger } from "../storage/stored-ledger.js";
import { dayCount } from "./days.js";
import { currentMoment, DAY, NIGHT, readClock, secondsIn, worldReading } from "./world-clock.js";

type ClockOwner = Pick<Ledger, "rests" | "clock">;

/** Returns Infinity for an entry that has no end. Compare two ends only if both or neither have `endsOnDay`. */
export const endOf = (entry: Entry): number => ("endsAt" in entry ? entry.endsAt : undefined) ?? Infinity;

export const isShortenedByRests = (entry: Entry): boolean =>
  endOf(entry) < Infinity && !("endsOnDay" in entry && entry.endsOnDay !== undefined);

const restedTime = ({ rests, clock }: ClockOwner) => rests * NIGHT - clock.overlap;

/** Brings an actor's clock up to date. One from another world goes on from its last reading there. */
export function currentClock(owner: ClockOwner): ActorClock {
  const { clock } = owner;
  const state = readClock();
  const { calendar } = currentMoment(state);
  const base = worldReading(state) + restedTime(owner);
  if (isFromElsewhere(clock)) {
    const leads = { lead: clock.reading - base, dayLead: clock.days - state.days };
    return { ...clock, ...leads, world: state.id, calendar, night: 0 };
  }
  const readings = { reading: base + clock.lead, days: state.days + clock.dayLead };
  return { ...clock, ...readings, world: state.id, calendar: clock.calendar ?? calendar };
}

export const isFromElsewhere = ({ world }: ActorClock): boolean => world !== "" && world !== readClock().id;

/** The reading of one actor's clock, in seconds. */
export const now = (ledger: ClockOwner): number => currentClock(ledger).reading;

/** Format 1 did not name a clock's world. An effect that began well after the present must be from another one. */
export function withClockPlaced(ledger: Ledger): Ledger {
  if (ledger.clock.world !== "" || ledger.entries.size === 0) return ledger;
  let reading = -Infinity;
  for (const entry of ledger.entries.values()) {
    if ("lasts" in entry && entry.lasts) reading = Math.max(reading, endOf(entry) - secondsOf(entry.lasts));
  }
  return reading > now(ledger) + DAY ? { ...ledger, clock: { ...ledger.clock, world: "unknown", reading } } : ledger;
}

export const secondsOf = ({ amount, unit }: Duration): number => amount * secondsIn(unit);

export const isUntilDawn = ({ amount, unit }: Duration<unknown>): boolean => unit === "dawns" && amount === 1;

const isLong = (unit: TimeUnit) => secondsIn(unit) >= DAY;

/** What an entry stores of when it ends, if it begins now. */
export function endAfter(lasts: Duration, owner: ClockOwner): { endsAt: number; endsOnDay?: number } {
  const { reading, days } = currentClock(owner);
  const seconds = secondsOf(lasts);
  if (!isLong(lasts.unit)) return { endsAt: reading + seconds };
  return { endsAt: reading - restedTime(owner) + seconds, endsOnDay: days + seconds / DAY };
}

/**
 * Makes an entry that lasts some dawns end with the world's count of days, in which the clock and the referee never
 * count one night twice. Its other two ends move a day later, and serve in another world.
 */
export function endingWithWorldsDay<E extends Entry>(entry: E): E {
  if (!("lasts" in entry) || entry.lasts?.unit !== "dawns" || entry.endsOnDay === undefined) return entry;
  const endsAtCount = dayCount(readClock()) + entry.lasts.amount;
  return { ...entry, endsAtCount, endsAt: endOf(entry) + DAY, endsOnDay: entry.endsOnDay + 1 };
}

/** Returns the seconds that an entry has left, or Infinity if it has no end. */
export type Countdown = (entry: Entry) => number;

/** Reads an actor's clock once, for any number of their entries. */
export function countdownOf(owner: ClockOwner): Countdown {
  const { reading, days } = currentClock(owner);
  const withoutRests = reading - restedTime(owner);
  return (entry) => {
    if (!("endsOnDay" in entry) || entry.endsOnDay === undefined) return endOf(entry) - reading;
    const byCount = entry.endsAtCount === undefined ? Infinity : entry.endsAtCount - dayCount(readClock());
    return Math.min(endOf(entry) - withoutRests, Math.min(entry.endsOnDay - days, byCount) * DAY);
  };
}

/** A debt does not expire: it falls due, and stays. */
export const hasExpired = (entry: Entry, secondsLeft: Countdown): boolean =>
  entry.kind !== "debt" && secondsLeft(entry) <= 0;

/**
 * The time that an entry has left, rounded up in its own unit, or in days once a week or a month is broken. Returns
 * undefined if it has no end.
 */
export function timeLeft(entry: Entry, ledger: Ledger): Duration | undefined {
  if (!("lasts" in entry) || !entry.lasts) return undefined;
  const { unit } = entry.lasts;
  const seconds = Math.min(secondsOf(entry.lasts), countdownOf(ledger)(entry));
  const days = Math.ceil(seconds / DAY);
  if (isLong(unit) && (days * DAY) % secondsIn(unit) !== 0) return { amount: days, unit: "days" };
  return { amount: Math.ceil(seconds / secondsIn(unit)), unit };
}
