// What has happened on the world's clock, and in its fights, since this client last looked.
import type { ClockState } from "../../foundry/settings.js";
import { dayCount } from "./days.js";
import type { TimeStep } from "./due.js";
import { newsOfFights } from "./fights.js";
import { currentMoment, readClock, secondsIn, TURN, worldReading } from "./world-clock.js";

interface Seen {
  reading: number;
  days: number;
  count: number;
  offset: number;
  /** These two stay when a round is taken back, so that it is not new a second time. */
  roundBegan: number;
  fought: number;
}

/** The clock at the last step. */
let seen: Seen | undefined;

/** The page may have been reloaded after a round was taken back. */
function roundBeganAtLoad({ announced }: ClockState, reading: number): number {
  const ahead = (announced?.reading ?? reading) - reading;
  return ahead > 0 && ahead < TURN ? reading + ahead : reading;
}

export function nextStep(): TimeStep {
  const state = readClock();
  const present = { reading: worldReading(state), days: state.days, count: dayCount(state), offset: state.offset };
  const { rounds: fought } = currentMoment(state);
  const before = seen ?? { ...present, roundBegan: roundBeganAtLoad(state, present.reading), fought };
  const { hasBegun, joined } = newsOfFights();
  const isLong = Math.abs(present.reading - before.reading) >= TURN || present.days !== before.days;
  const roundsIn = (seconds: number) => Math.floor(seconds / secondsIn("rounds"));
  const rounds = roundsIn(present.reading - before.roundBegan);
  const isAfresh = isLong || hasBegun;
  seen = {
    ...present,
    roundBegan: rounds > 0 || isAfresh ? present.reading : before.roundBegan,
    fought: isAfresh || (rounds > 0 && fought > before.fought) ? fought : before.fought,
  };
  // A calendar that ticks in real time plays no rounds outside a fight.
  const isPlayed = present.offset > before.offset || game.combats.some(({ round }) => round > 0);
  const isNewRound = rounds > 0 && isPlayed;
  const isFought = isNewRound && !isLong;
  // Nor does it fire triggers in a fight: only the tracker's rounds and the desk's do.
  const played = Math.max(fought - before.fought, roundsIn(present.offset - before.offset), 0);
  return {
    occasion: hasBegun ? "fight" : isFought ? "round" : joined.length > 0 ? "joining" : "time",
    isNewRound,
    isLong,
    joined,
    rounds: isFought ? Math.min(rounds, played) : 0,
    sinceDay: before.count,
  };
}
