// What has happened on the world's clock, and in its fights, since this client last looked.
import type { ClockState } from "../../foundry/settings.js";
import { dayCount } from "./days.js";
import type { TimeStep } from "./due.js";
import { newsOfFights } from "./fights.js";
import { readClock, secondsIn, TURN, worldReading } from "./world-clock.js";

/** The clock at the last step. `roundBegan` stays when a round is taken back, so that it is not new a second time. */
let seen: { reading: number; days: number; count: number; offset: number; roundBegan: number } | undefined;

/** The page may have been reloaded after a round was taken back. */
function roundBeganAtLoad({ announced }: ClockState, reading: number): number {
  const ahead = (announced?.reading ?? reading) - reading;
  return ahead > 0 && ahead < TURN ? reading + ahead : reading;
}

export function nextStep(): TimeStep {
  const state = readClock();
  const present = { reading: worldReading(state), days: state.days, count: dayCount(state), offset: state.offset };
  const before = seen ?? { ...present, roundBegan: roundBeganAtLoad(state, present.reading) };
  const { hasBegun, joined } = newsOfFights();
  const isLong = Math.abs(present.reading - before.reading) >= TURN || present.days !== before.days;
  const rounds = Math.floor((present.reading - before.roundBegan) / secondsIn("rounds"));
  seen = { ...present, roundBegan: rounds > 0 || isLong || hasBegun ? present.reading : before.roundBegan };
  // A calendar that ticks in real time plays no rounds outside a fight.
  const isPlayed = present.offset > before.offset || game.combats.some(({ round }) => round > 0);
  const isNewRound = rounds > 0 && isPlayed;
  const isFought = isNewRound && !isLong;
  return {
    occasion: hasBegun ? "fight" : isFought ? "round" : joined.length > 0 ? "joining" : "time",
    isNewRound,
    isLong,
    joined,
    rounds: isFought ? rounds : 0,
    sinceDay: before.count,
  };
}
