// The active referee's client updates the world's clock, and settles what each step of it brings.
import { sum } from "../../engine/dice.js";
import { TIME_UNITS, type TimeUnit } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { withLock } from "../../foundry/locks.js";
import { Problem } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { inRefereeOrder } from "../../foundry/referee-order.js";
import { saveSetting, type ClockState } from "../../foundry/settings.js";
import { ifReadable } from "../storage/flags.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { touch } from "../storage/transact.js";
import { isFromElsewhere, secondsOf } from "./clock.js";
import { dayCount, withCalendarNight, withDaysSaved, withRefereesDay } from "./days.js";
import { makeStep, settleStep } from "./due.js";
import { fighters } from "./fights.js";
import { dueTriggers } from "./moments.js";
import { mayBeNight, type Step } from "./night.js";
import { passNightForOthers } from "./rest.js";
import { nextStep } from "./steps.js";
import {
  currentMoment,
  DAY,
  readClock,
  roundsSinceStart,
  shareFrom,
  withCalendarStep,
  withSharedTimeChecked,
} from "./world-clock.js";

interface Fight {
  id: string | null;
  round: number;
}

/** `change` is called again once it is this referee's turn, so it must do nothing but return the new state. */
async function changeClock(change: (state: ClockState) => ClockState): Promise<void> {
  const isChanged = () => !isSameData(change(readClock()), readClock());
  if (isChanged()) await inRefereeOrder(() => saveSetting("clock", change(readClock())));
}

export const MAX_TIME_AMOUNT = 9999;

/** Passes time for every actor. Its whole days count among the referee's days, so that the two add up. */
export async function passTime(unit: TimeUnit, amount = 1): Promise<void> {
  requireReferee();
  if (!TIME_UNITS.includes(unit)) throw new Problem(t("Problem.timeUnit", { unit }));
  if (!Number.isInteger(amount) || amount < 1 || amount > MAX_TIME_AMOUNT) {
    throw new Problem(t("Problem.timeAmount", { max: MAX_TIME_AMOUNT }));
  }
  const seconds = secondsOf({ amount, unit });
  await startArrivedClocks();
  const days = Math.floor(seconds / DAY);
  await withLock("clock", () =>
    changeClock((state) => {
      const next = { ...state, offset: state.offset + seconds, days: state.days + days };
      return days > 0 ? withDaysSaved(next) : next;
    }),
  );
}

/** Says that a fight begins, at a table with no combat tracker. Returns false if no trigger was due. */
export function beginFight(): Promise<boolean> {
  requireReferee();
  const fightsAnnounced = () => readClock().announced?.fights ?? 0;
  const before = fightsAnnounced();
  return withLock("clock", () =>
    inRefereeOrder(async () => {
      // Another click, or another referee's, has announced it meanwhile.
      if (fightsAnnounced() > before) return true;
      const step = { occasion: "fight", joined: fighters() } as const;
      const isDue = dueTriggers(step).length > 0;
      await settleStep(step);
      return isDue;
    }),
  );
}

/** Passes a night, a dawn and a day for every actor. `rest` rests the party in the same moment, and gives the result. */
export async function passDay<T>(rest: () => Promise<T>): Promise<T> {
  requireReferee();
  await startArrivedClocks();
  return withLock("clock", () =>
    makeStep({ occasion: "day", sinceDay: dayCount(readClock()) }, async () => {
      await changeClock((state) => withRefereesDay({ ...state, days: state.days + 1 }));
      await passNightForOthers();
      return rest();
    }),
  );
}

/** The clock of an actor from another world stands still until it is saved here. */
async function startArrivedClocks(): Promise<void> {
  const hasArrived = (actor: Actor.Implementation) => ifReadable(() => isFromElsewhere(readLedger(actor).clock));
  await Promise.all(actorsWithLedgers().filter(hasArrived).map(touch));
}

/** What has happened since the clock was last updated. Several things can happen before the first is handled. */
const news = { steps: [] as number[], deleted: [] as Fight[] };

/** The rounds that had been fought, and the world's time, at that update. */
let last: { worldTime: number; rounds: number } | undefined;

export function trackWorldTime(seconds: number): Promise<void> {
  news.steps.push(seconds);
  return trackCombats();
}

/** Updates the clock after any change to the combats. `deleted` is one that has just been deleted. */
export async function trackCombats(deleted?: Fight): Promise<void> {
  if (deleted) news.deleted.push(deleted);
  await withLock("clock", async () => {
    const [steps, ended] = [news.steps.splice(0), news.deleted.splice(0)];
    const present = { worldTime: game.time.worldTime, rounds: roundsFought(readClock(), ended) };
    const previous = last ?? present;
    last = present;
    if (!game.user.isActiveGM) return followClock();

    const id = newId(8);
    const nights = stepsInTime(readClock(), steps).filter(mayBeNight);
    await changeClock((old) => {
      const state = steps.reduce(withCalendarStep, { ...old, id: old.id || id });
      const before = { calendar: previous.worldTime + old.setBack, rounds: previous.rounds };
      const after = { calendar: present.worldTime + state.setBack, rounds: present.rounds };
      const next = withCombats(withSharedTimeChecked(state, before, after), ended);
      const shared = next.sharedSince && next.combats.length === old.combats.length ? next : shareFrom(next, after);
      return shared.day ? withCalendarNight(shared, sum(nights.map(({ length }) => length))) : withDaysSaved(shared);
    });
    await followClock(nights);
  });
}

/** The calendar's latest steps, without the slips among them. `state` has yet to take them. */
function stepsInTime(state: ClockState, steps: readonly number[]): Step[] {
  let from = currentMoment(state).calendar - sum(steps);
  return steps.map((seconds) => {
    const next = withCalendarStep(state, seconds);
    const step = { from, length: seconds + next.setBack - state.setBack };
    [state, from] = [next, from + step.length];
    return step;
  });
}

/** The rounds fought in all, with those of deleted combats that the clock still lists. */
function roundsFought(state: ClockState, deleted: readonly Fight[]): number {
  const totals = state.combats.map(
    ({ id, start }) => start + roundsSinceStart(deleted.find((fight) => fight.id === id)),
  );
  return Math.max(currentMoment(state).rounds, ...totals);
}

/** Starts counting the rounds of new combats, and saves the rounds of those that were deleted. */
function withCombats(state: ClockState, deleted: readonly Fight[]): ClockState {
  const starts = new Map(state.combats.map(({ id, start }) => [id, start]));
  const hasEnded = deleted.some(({ id }) => starts.has(id ?? ""));
  const fought = roundsFought(state, deleted);
  // When one combat ends, the others restart their count from the current total.
  const startOf = (id: string) => (hasEnded ? undefined : starts.get(id));
  return {
    ...state,
    rounds: hasEnded ? fought : state.rounds,
    combats: game.combats
      .filter(({ id, round }) => round > 0 || starts.has(id))
      .map((combat) => ({ id: combat.id, start: startOf(combat.id) ?? fought - roundsSinceStart(combat) })),
  };
}

export const endExpiredEffects = (): Promise<void> => withLock("clock", followClock);

/** Every client keeps track of the steps, since any referee may become the active one. */
async function followClock(nights: readonly Step[] = []): Promise<void> {
  const step = nextStep();
  if (game.user.isActiveGM) await settleStep({ ...step, nights });
}
