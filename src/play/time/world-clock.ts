// The clock that every actor in the world shares: the calendar, the referee's buttons, and combat rounds.
import type { TimeUnit } from "../../engine/effects.js";
import { setting, type ClockState, type Moment } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { migrateClock } from "../storage/migrations/index.js";

export const TURN = 600;
export const HOUR = 3600;
export const DAY = 24 * HOUR;
const WEEK = 7 * DAY;
export const DAYS_IN_MONTH = 30;
/** The length of a rest. */
export const NIGHT = 8 * HOUR;

export const readClock = (): ClockState => migrateClock(setting("clock"));

const SECONDS = {
  minutes: 60,
  turns: TURN,
  hours: HOUR,
  dawns: DAY,
  days: DAY,
  weeks: WEEK,
  months: DAYS_IN_MONTH * DAY,
};

export const secondsIn = (unit: TimeUnit): number => (unit === "rounds" ? host.secondsPerRound : SECONDS[unit]);

export const roundsSinceStart = (combat: { round: number } | undefined): number =>
  Math.max(0, (combat?.round ?? 0) - 1);

export const currentMoment = ({ setBack, rounds, combats }: ClockState): Moment => ({
  calendar: game.time.worldTime + setBack,
  // Combats that run at the same time share their rounds.
  rounds: Math.max(rounds, ...combats.map(({ id, start }) => start + roundsSinceStart(game.combats.get(id)))),
});

/** The reading of the world's clock, in seconds. */
export function worldReading(state: ClockState): number {
  const moment = currentMoment(state);
  // Foundry may have moved the world's time for each round already, though by less than the system's round.
  const fighting = moment.rounds * Math.max(0, secondsIn("rounds") - CONFIG.time.roundTime);
  return moment.calendar + state.offset + fighting - sharedTime(state.sharedSince, moment);
}

/** The seconds between two moments by the calendar, and by combat rounds. */
const timeBetween = (from: Moment, to: Moment) =>
  [to.calendar - from.calendar, (to.rounds - from.rounds) * secondsIn("rounds")] as const;

/** A calendar module may advance the world's time for each round. This is the time that both have then counted. */
function sharedTime(since: Moment | null, moment: Moment): number {
  if (!since || CONFIG.time.roundTime > 0) return 0;
  const [byCalendar, byRounds] = timeBetween(since, moment);
  return byCalendar * byRounds > 0 ? Math.sign(byRounds) * Math.min(Math.abs(byCalendar), Math.abs(byRounds)) : 0;
}

/** Settles the time that has been shared up to a moment, so that none before it can match any after it. */
export const shareFrom = (state: ClockState, moment: Moment): ClockState => ({
  ...state,
  offset: state.offset - sharedTime(state.sharedSince, moment),
  sharedSince: moment,
});

/** The calendar and a round are the same time only while they keep within a round of each other. */
export function withSharedTimeChecked(state: ClockState, before: Moment, after: Moment): ClockState {
  const { sharedSince: since } = state;
  if (!since || CONFIG.time.roundTime > 0) return state;
  const isSmall = (seconds: number) => Math.abs(seconds) <= secondsIn("rounds");
  const [byCalendar, byRounds] = timeBetween(since, before);
  const shared = sharedTime(since, before);
  const isInStep = [...timeBetween(before, after), byCalendar - byRounds].every(isSmall);
  const wouldMatch = sharedTime(since, after) !== shared;
  const wouldUnmatch = Math.abs(sharedTime(since, after)) < Math.abs(shared) || sharedTime(since, after) * shared < 0;
  const [step, fought] = timeBetween(before, after);
  const unmatched = byCalendar - shared;
  const wouldMissNextMatch = fought !== 0 && (!isSmall(unmatched) || unmatched * fought < 0);
  const checked = (wouldMatch && !isInStep) || wouldUnmatch || wouldMissNextMatch ? shareFrom(state, before) : state;
  // Steps forward and back could add up to what looks like an echo.
  return step < 0 && !isSmall(step) && state.combats.length > 0 ? shareFrom(checked, after) : checked;
}

/** A jump back of more than a day sets the calendar, and is not time. Nor are the jumps that then correct it. */
export function withCalendarStep(state: ClockState, seconds: number): ClockState {
  const { setBack, slip } = state;
  if (seconds < -DAY) return { ...state, setBack: setBack - seconds, slip: slip - seconds };
  const corrected = seconds >= DAY && slip - seconds <= WEEK ? Math.min(slip, seconds) : 0;
  if (corrected > 0) return { ...state, setBack: setBack - corrected, slip: slip - corrected };
  return seconds >= HOUR ? { ...state, slip: 0 } : state;
}
