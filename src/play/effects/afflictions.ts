// Lists the entries that users see on an actor.
import { sum } from "../../engine/dice.js";
import type { Affliction, Entry, EntryOf } from "../storage/entries.js";
import { splitId } from "../storage/ids.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { CASTERS_SHARE } from "../storage/strikes.js";
import { countdownOf, hasExpired } from "../time/clock.js";

/** What is on an actor, oldest first, without what has expired. A condition is listed once, with its latest end. */
export function afflictionsOf(ledger: Ledger): [string, Affliction][] {
  const secondsLeft = countdownOf(ledger);
  const visible = [...ledger.entries]
    .filter((pair): pair is [string, Affliction] => pair[1].kind !== "charge" && !hasExpired(pair[1], secondsLeft))
    .sort(([, a], [, b]) => a.at - b.at);

  const longest = new Map<string, Entry>();
  for (const pair of visible) {
    const [key, entry] = [conditionKey(pair), pair[1]];
    const rival = key && longest.get(key);
    if (key && (!rival || secondsLeft(entry) >= secondsLeft(rival))) longest.set(key, entry);
  }
  return visible.filter((pair) => (longest.get(conditionKey(pair) ?? "") ?? pair[1]) === pair[1]);
}

/** Conditions with the same key here are one. An actor's own running spell is not that spell falling on them. */
export const conditionKey = (pair: readonly [string, Entry]): string | undefined =>
  pair[1].kind === "condition" ? `${isRunningSpell(pair) ? "own" : "any"} ${pair[1].key}` : undefined;

/** Whether an entry is a running spell on its own caster. Its targets may have the same condition. */
export const isRunningSpell = ([id, entry]: readonly [string, Entry]): boolean =>
  entry.kind === "condition" && entry.running === true && splitId(id).draw === CASTERS_SHARE;

/** The ids of an actor's casts that are still running. */
export const runningCasts = ({ entries }: Pick<Ledger, "entries">): Set<string> =>
  new Set([...entries].filter(isRunningSpell).map(([id]) => splitId(id).cast));

/** The conditions that call for a warning before a cast. */
export const hindrancesOf = (ledger: Ledger): EntryOf<"condition">[] =>
  afflictionsOf(ledger).flatMap(([, entry]) => (entry.kind === "condition" && entry.hindersCasting ? [entry] : []));

export const insanityOf = (afflictions: readonly [string, Affliction][]): number =>
  sum(afflictions.map(([, entry]) => (entry.kind === "insanity" ? entry.amount : 0)));
