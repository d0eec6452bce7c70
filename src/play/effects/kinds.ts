// How each kind of outcome is applied and undone, and how each kind of entry ends.
import * as v from "valibot";
import type { Marks } from "../../engine/draws.js";
import type { Duration, OfKind } from "../../engine/effects.js";
import type { Draft, Wound } from "../storage/draft.js";
import { DrawSnapshot, type RecordedOutcome } from "../storage/draws.js";
import { countOf, type Affliction, type Entry, type EntryOf, type Stamp } from "../storage/entries.js";
import { remainderId } from "../storage/ids.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { endAfter } from "../time/clock.js";
import { conditionKey } from "./afflictions.js";
import { damageTo } from "./damage.js";

/** Where an outcome is applied, and what its entry is to record. */
export interface Application {
  draft: Draft;
  /** The id for the entry that the outcome leaves. */
  id: string;
  stamp: Stamp;
  spellLevel: number;
  /** Absent for a spell's effect, and for one that the referee adds by hand. */
  draw?: DrawSnapshot;
  /** The picture of the spell that the outcome is an effect of. */
  img?: string;
}

interface OutcomeRules<O> {
  /** Changes the draft, and records on the outcome whatever `undo` will need. */
  apply(outcome: O, application: Application): void;
  /** Reverses the changes that no entry records, such as damage. The outcome's entries are ended separately. */
  undo(outcome: O, draft: Draft): void;
}

const nothing = () => undefined;

function healWound(outcome: Wound, draft: Draft): void {
  draft.heal(outcome);
  delete outcome.took;
  delete outcome.absorbed;
  delete outcome.downed;
}

const OUTCOME_RULES: { [Kind in RecordedOutcome["kind"]]: OutcomeRules<OfKind<RecordedOutcome, Kind>> } = {
  damage: {
    apply(outcome, { draft }) {
      Object.assign(outcome, damageTo(draft, outcome));
      if (!draft.hurt(outcome.dealt ?? outcome.amount, outcome)) outcome.byHand = true;
    },
    undo: healWound,
  },
  // The damage of a burning condition is recorded on its outcome.
  condition: { apply: (condition, where) => addEntry({ ...condition, img: where.img }, where), undo: healWound },
  mark: {
    apply({ instead, ...mark }, application) {
      const marks = marksOf(application.draft);
      const key = instead ? [mark.key, ...instead].find((candidate) => !marks[candidate]) : mark.key;
      if (key) addEntry({ ...mark, key, deepened: marks[key] ? true : undefined }, application);
    },
    undo: nothing,
  },
  "ability-loss": {
    apply(outcome, application) {
      const took = application.draft.drain(outcome.ability, outcome.amount);
      if (took === undefined) outcome.byHand = true;
      outcome.took = took;
      addEntry({ ...outcome, took: took ?? 0 }, application);
    },
    undo: (outcome) => delete outcome.took,
  },
  insanity: { apply: addEntry, undo: nothing },
  debt: { apply: addEntry, undo: nothing },
  check: { apply: (check, where) => addEntry({ ...check, spellLevel: where.spellLevel }, where), undo: nothing },
  ruling: { apply: ({ topic }, application) => addPendingRuling(topic, application), undo: nothing },
  figure: { apply: nothing, undo: nothing },
  shift: { apply: nothing, undo: nothing },
};

interface EntryRules<E> {
  /** Gives back what the entry took from the sheet. */
  end(entry: E, draft: Draft): void;
  /** How equal entries merge once they are too old to undo. A character's history is never merged. */
  merge: "never" | "longest" | "count";
  /** With "owner", the actor's owners see the entry even if they are not in its audience. */
  seenBy: "audience" | "owner" | "referee";
}

const ENTRY_RULES: { [Kind in Entry["kind"]]: EntryRules<EntryOf<Kind>> } = {
  charge: { end: nothing, merge: "count", seenBy: "audience" },
  condition: { end: nothing, merge: "longest", seenBy: "audience" },
  mark: { end: nothing, merge: "never", seenBy: "audience" },
  "ability-loss": { end: (loss, draft) => draft.restore(loss.ability, loss.took), merge: "never", seenBy: "audience" },
  insanity: { end: nothing, merge: "never", seenBy: "audience" },
  check: { end: nothing, merge: "count", seenBy: "audience" },
  "spell-reward": { end: nothing, merge: "never", seenBy: "audience" },
  debt: { end: nothing, merge: "count", seenBy: "audience" },
  wait: { end: nothing, merge: "longest", seenBy: "owner" },
  sacrifice: { end: nothing, merge: "count", seenBy: "audience" },
  handover: { end: nothing, merge: "count", seenBy: "audience" },
  "pending-ruling": { end: nothing, merge: "count", seenBy: "referee" },
  "insanity-limit": { end: nothing, merge: "never", seenBy: "referee" },
};

export const outcomeRules = ({ kind }: RecordedOutcome): OutcomeRules<RecordedOutcome> => OUTCOME_RULES[kind];

export const entryRules = ({ kind }: Entry): EntryRules<Entry> => ENTRY_RULES[kind];

/** Removes an entry, and gives back exactly what it took. */
export function endEntry(draft: Draft, id: string): void {
  const entry = draft.entries.get(id);
  draft.entries.delete(id);
  if (entry) entryRules(entry).end(entry, draft);
}

/** Ends what the user sees as one thing: every entry of a condition, or one of a merged entry's `count`. */
export function endAffliction(draft: Draft, id: string): void {
  const entry = draft.entries.get(id);
  if (!entry) return;
  endEntry(draft, id);
  if (countOf(entry) > 1) draft.entries.set(remainderId(id), { ...entry, count: countOf(entry) - 1 });
  const key = conditionKey([id, entry]);
  for (const other of key ? entriesOf(draft, "condition") : [])
    if (conditionKey(other) === key) endEntry(draft, other[0]);
}

export function marksOf(ledger: Ledger, counts: (id: string) => boolean = () => true): Marks {
  const marks: Record<string, number> = {};
  for (const [id, { key }] of entriesOf(ledger, "mark")) if (counts(id)) marks[key] = (marks[key] ?? 0) + 1;
  return marks;
}

type Unstamped<E> = E extends Affliction ? Omit<E, keyof Stamp> : never;

export function addEntry(effect: Unstamped<Affliction>, { draft, id, stamp, draw }: Application): void {
  const { lasts, label, text } = effect as { lasts?: Duration; label?: string; text?: string };
  // A night that came before the effect began is no part of the next one.
  if (lasts) draft.clock = { ...draft.clock, night: 0 };
  draft.entries.set(id, {
    ...effect,
    ...stamp,
    ...(lasts && endAfter(lasts, draft)),
    // The referee may edit the row later, so the entry keeps the name and text that it has now.
    ...(label !== undefined && { label: undefined, note: label || draw?.name, text: text ?? draw?.text }),
  });
}

/** A pending ruling can outlive its receipt, so it keeps a copy of its draw. Equal rulings merge, so no dice are kept. */
export function addPendingRuling(topic: EntryOf<"pending-ruling">["topic"], application: Application): void {
  const { draw, spellLevel } = application;
  const copy = v.parse(DrawSnapshot, { ...draw, title: undefined, dice: [] });
  addEntry({ kind: "pending-ruling", topic, spellLevel, draw: copy }, application);
}
