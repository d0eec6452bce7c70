// The triggers that a step of time brings due, and on whom.
import type { Moment } from "../../engine/effects.js";
import { actorsOnScene } from "../../foundry/scene.js";
import { saveSetting } from "../../foundry/settings.js";
import { isDead, isDown } from "../effects/death.js";
import { triggersOf, type BorneTrigger } from "../effects/triggers.js";
import type { Occasion } from "../storage/digest.js";
import { ifReadable } from "../storage/flags.js";
import { actorsWithLedgers, latestReceiptDate, readLedger } from "../storage/ledger.js";
import { dayCount } from "./days.js";
import { fighters, partyToRemind } from "./fights.js";
import type { Notice } from "./notices.js";
import { DAYS_IN_MONTH, readClock, worldReading } from "./world-clock.js";

/** What a step has brought, as far as triggers go. */
export interface Moments {
  occasion: Occasion;
  /** Those for whom a fight begins. That is their first round too. */
  joined?: readonly Actor.Implementation[];
  /** The rounds that have been played. */
  rounds?: number;
  /** The world's count of days before the step. */
  sinceDay?: number;
}

/** Another referee may have announced some of the days. */
function daysAndMonths(sinceDay = Infinity) {
  const state = readClock();
  const to = dayCount(state);
  const from = Math.min(to, Math.max(sinceDay, state.announced?.day ?? sinceDay));
  return { day: to - from, month: Math.floor(to / DAYS_IN_MONTH) - Math.floor(from / DAYS_IN_MONTH) };
}

export function dueTriggers({ occasion, joined = [], rounds = 0, sinceDay }: Moments): Notice[] {
  const { day, month } = daysAndMonths(sinceDay);
  const starting = new Set(joined);
  const fighting = new Set(rounds > 0 ? fighters() : []);
  const inPlay = new Set(day > 0 ? [...partyToRemind(), ...actorsOnScene(), ...fighters()] : []);
  // A condition passes, and so runs its course wherever its bearer is, as a fire does.
  const bearers = rounds + day > 0 ? actorsWithLedgers() : [];

  function timesDue(actor: Actor.Implementation, { effect, entry }: BorneTrigger): number {
    const among = (actors: Set<Actor.Implementation>, times: number) =>
      entry.kind === "condition" || actors.has(actor) ? times : 0;
    const fight = Number(starting.has(actor));
    // One who joins a fight late has already had this round of a condition.
    const firstRound = entry.kind === "mark" || occasion === "fight" ? fight : 0;
    const times: Partial<Record<Moment, number>> = {
      // One who is down takes no part in a fight, but their days go on.
      ...(!isDown(actor) && { fight, round: firstRound || among(fighting, rounds) }),
      day: among(inPlay, day),
      month: among(inPlay, month),
    };
    return times[effect.at] ?? 0;
  }

  return [...new Set([...starting, ...fighting, ...inPlay, ...bearers])].flatMap((actor) => {
    // A ledger that cannot be read is reported with the rest of the step.
    const ledger = ifReadable(() => readLedger(actor));
    if (!ledger?.entries.size) return [];
    const notices = triggersOf(ledger).flatMap((borne): Notice | [] => {
      const { id, entry, key, audience } = borne;
      const times = timesDue(actor, borne);
      if (times === 0) return [];
      const trigger = { key, times, after: latestReceiptDate(ledger) };
      return { kind: "trigger", actor, id, entry: { ...entry, ...audience }, trigger };
    });
    return notices.length > 0 && isDead(actor) ? [] : notices;
  });
}

/** Saves how far triggers have been announced, so that another referee, or a page that has reloaded, does not repeat it. */
export function saveAnnounced({ joined = [], sinceDay }: Moments): Promise<void> {
  const state = readClock();
  const { day, fights = 0 } = state.announced ?? {};
  const announced = {
    day: sinceDay === undefined ? day : Math.max(day ?? -Infinity, dayCount(state)),
    reading: worldReading(state),
    fights: fights + Number(joined.length > 0),
  };
  return saveSetting("clock", { ...state, announced });
}
