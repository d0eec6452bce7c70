// What stands on an actor, as one user may see it.
import { sum } from "../engine/dice.js";
import { maySee } from "../foundry/audience.js";
import { endOf, now } from "./clock.js";
import type { Draft } from "./draft.js";
import { countOf, type Entry, type EntryOf } from "./stored/entries.js";
import { remainderId } from "./stored/ids.js";
import { entriesOf, type Ledger } from "./stored/ledger.js";

export type Affliction = Exclude<Entry, { kind: "charge" }>;

export const isVisible = (entry: Entry): entry is Affliction =>
  entry.kind !== "charge" && (entry.kind === "matter" ? game.user.isGM : maySee(entry));

/** Oldest first, without what has run out. A condition shows once, with its latest end. */
export function afflictionsOf(ledger: Ledger): [string, Affliction][] {
  const time = now(ledger);
  const visible = [...ledger.entries]
    .filter((pair): pair is [string, Affliction] => isVisible(pair[1]) && endOf(pair[1]) > time)
    .sort(([, a], [, b]) => a.at - b.at);

  const longest = new Map<string, Entry>();
  for (const [, entry] of visible) {
    if (entry.kind !== "condition") continue;
    const rival = longest.get(entry.key);
    if (!rival || endOf(entry) >= endOf(rival)) longest.set(entry.key, entry);
  }
  return visible.filter(([, entry]) => entry.kind !== "condition" || longest.get(entry.key) === entry);
}

export const ofKinds = (afflictions: readonly [string, Affliction][], ...kinds: Affliction["kind"][]) =>
  afflictions.filter(([, { kind }]) => kinds.includes(kind));

/** The conditions that call for a warning before a cast. */
export const hindrancesOf = (ledger: Ledger): EntryOf<"condition">[] =>
  afflictionsOf(ledger).flatMap(([, entry]) => (entry.kind === "condition" && entry.hindersCasting ? [entry] : []));

/** Ends what the user sees as one thing: all of a condition, or one of several like entries. */
export function endAffliction(draft: Draft, id: string): void {
  const entry = draft.entries.get(id);
  if (!entry) return;
  draft.end(id);
  if (countOf(entry) > 1) draft.entries.set(remainderId(id), { ...entry, count: countOf(entry) - 1 });
  if (entry.kind !== "condition") return;
  for (const [otherId, { key }] of entriesOf(draft, "condition")) if (key === entry.key) draft.end(otherId);
}

export const insanityOf = (afflictions: readonly [string, Affliction][]): number =>
  sum(afflictions.map(([, entry]) => (entry.kind === "insanity" ? entry.amount : 0)));
