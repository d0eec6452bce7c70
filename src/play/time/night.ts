// A rest and the calendar may both pass the same night. An actor's clock keeps the part that only one of them has.
import type { ActorClock } from "../storage/stored-ledger.js";
import { currentMoment, HOUR, NIGHT, readClock, TURN } from "./world-clock.js";

/** A step of the calendar, in seconds. */
export interface Step {
  from: number;
  length: number;
}

/** Shorter steps are part of a day, however many there are. */
export const mayBeNight = ({ length }: Step): boolean => length >= HOUR;

/** A night is over once the calendar has moved on from its end by a turn. */
const nightAt = ({ night, calendar }: ActorClock, time: number) =>
  Math.abs(time - (calendar ?? time)) < TURN ? night : 0;

/** Takes off what the calendar has already passed of the night that a rest adds. */
export function withRest(clock: ActorClock): ActorClock {
  const { calendar } = currentMoment(readClock());
  const alreadyPassed = Math.min(NIGHT, Math.max(0, nightAt(clock, calendar)));
  return { ...clock, calendar, overlap: clock.overlap + alreadyPassed, night: alreadyPassed - NIGHT };
}

/** A step of half a night or more just after a rest is that rest's night. Any other may be the next one's. */
export function withNightStep(clock: ActorClock, { from, length }: Step): ActorClock {
  const [night, calendar] = [nightAt(clock, from), from + length];
  return night < 0 && length >= NIGHT / 2
    ? { ...clock, calendar, overlap: clock.overlap + Math.min(length, -night), night: 0 }
    : { ...clock, calendar, night: Math.max(0, night) + length };
}
