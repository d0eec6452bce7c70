// The world's count of days, by which daily triggers fire. A day begins with the referee's new day, or once the clock has
// run for a day since the last one began. The count is read from the clock, so a day of the clock needs no write.
import type { ClockState } from "../../foundry/settings.js";
import { DAY, NIGHT, TURN, worldReading } from "./world-clock.js";

/** A referee's new day that comes less than this after a day of the clock is the same night. */
const SAME_NIGHT = DAY / 2;

/** The days of the clock since the stored one, and the reading at which the latest began. */
function clockDays(state: ClockState) {
  const reading = worldReading(state);
  const { count, began } = state.day ?? { count: 0, began: reading };
  // Rounding toward zero keeps a round that is taken back from taking a day back.
  const passed = Math.trunc((reading - began) / DAY);
  return { reading, passed, count: count + passed, began: began + passed * DAY };
}

export const dayCount = (state: ClockState): number => clockDays(state).count;

/** Stores the count as it stands, so that the referee's next new day adds one. */
export function withDaysSaved(state: ClockState): ClockState {
  const { count, began } = clockDays(state);
  return { ...state, day: { count, began } };
}

export function withRefereesDay(state: ClockState): ClockState {
  const { reading, passed, count, began } = clockDays(state);
  // The calendar may have been set back past days that were announced.
  const latest = Math.max(count, state.announced?.day ?? count);
  const isSameNight = passed > 0 && count === latest && reading - began < SAME_NIGHT;
  const day = isSameNight ? { count, began: reading } : { count: latest + 1, began: reading, awaitsNight: true };
  return { ...state, day };
}

/** Half a night or more on the calendar, just after the referee's new day, is that night. `state` has taken the step. */
export function withCalendarNight(state: ClockState, seconds: number): ClockState {
  const { day } = state;
  if (!day?.awaitsNight || seconds < NIGHT / 2) return state;
  const from = worldReading(state) - seconds;
  if (Math.abs(from - day.began) >= TURN) return state;
  return { ...state, day: { count: day.count, began: from + Math.min(seconds, DAY) } };
}
