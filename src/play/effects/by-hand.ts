// The referee adds, edits and ends effects directly.
import * as v from "valibot";
import { Outcome } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { findCorruption } from "../../engine/tables/index.js";
import { audienceOf, defaultAudience } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { endSpell } from "../spells/repeats.js";
import type { Draft } from "../storage/draft.js";
import type { Affliction, EntryOf, Stamp } from "../storage/entries.js";
import { castOf, isUnder, joinId, nextId, splitId } from "../storage/ids.js";
import { entriesOf, readLedger } from "../storage/ledger.js";
import { transact } from "../storage/transact.js";
import { countdownOf, timeLeft } from "../time/clock.js";
import { conditionKey, isRunningSpell } from "./afflictions.js";
import { endAffliction, endEntry, marksOf, outcomeRules, type Application } from "./kinds.js";
import { passOnFirstStage } from "./stages.js";

/** Adds an effect, or replaces one. A replacement keeps its date and cause, and is undone with its cast. */
export function saveAffliction(actor: Actor.Implementation, outcome: Outcome, note: string, replaces?: string) {
  requireReferee();
  return transact(actor, (draft) => {
    const old = draft.entries.get(replaces ?? "");
    if (old?.kind === "charge" || (replaces && !old)) throw new Problem(t("Problem.stale"));
    const origin: Stamp = old ?? { ...defaultAudience(actor), at: Date.now() };
    const stamp = { ...audienceOf(origin), at: origin.at, cause: origin.cause, note: note || undefined };
    const id = nextId(replaces ?? newId());
    const application = { draft, id, stamp, spellLevel: 1 };

    if (replaces && old && isSameEffect(old, outcome)) return amend([replaces, old], outcome, application);
    if (replaces) lift(draft, replaces);
    if (outcome.kind === "mark") applyCostsOfMark(outcome.key, application);
    outcomeRules(outcome).apply(outcome, application);
  });
}

/** Ends an entry for the referee. */
export async function dismissEntry(actor: Actor.Implementation, id: string): Promise<void> {
  requireReferee();
  const ledger = readLedger(actor);
  const entry = ledger.entries.get(id);
  if (!entry || !isRunningSpell([id, entry])) return transact(actor, (draft) => lift(draft, id));
  // A spell that was cast twice is listed once.
  for (const other of ledger.entries) {
    if (conditionKey(other) === conditionKey([id, entry])) await endSpell(actor, castOf(other[0]));
  }
}

const keyOf = (effect: Affliction | Outcome) => ("key" in effect ? effect.key : undefined);

const ongoingIn = (effect: Affliction | Outcome) => ("ongoing" in effect ? effect.ongoing : undefined);

const isSameEffect = (old: Affliction, outcome: Outcome) => old.kind === outcome.kind && keyOf(old) === keyOf(outcome);

/**
 * Changes an entry's numbers or note, and its ongoing effects if the outcome has a list of them. It keeps its text, its
 * other rules and, unless its duration was changed, its exact end.
 */
function amend([oldId, old]: [string, Affliction], outcome: Outcome, application: Application): void {
  const { draft, id } = application;
  const keepsEnd = "lasts" in outcome && isSameData(outcome.lasts, timeLeft(old, draft));
  endEntry(draft, oldId);
  outcomeRules(outcome).apply(outcome, application);
  const { endsAt, endsOnDay, endsAtCount } = old;
  const time = keepsEnd && "lasts" in old && { lasts: old.lasts, endsAt, endsOnDay, endsAtCount };
  const stage = old.kind === "mark" && { deepened: old.deepened };
  const rules = old.kind === "condition" && rulesOf(old, keepsEnd);
  const ongoing = ongoingIn(outcome) ?? ongoingIn(old);
  const kept = { text: old.text, ...time, ...stage, ...rules, ...(ongoing && { ongoing }) };
  const amended = { ...draft.entries.get(id), ...kept } as Affliction;
  draft.entries.set(id, amended);

  // Each draw of a mark gives the effects of one stage, so a change to the list must reach both.
  if (amended.kind === "mark" && !isSameData(ongoing, ongoingIn(old))) {
    for (const [markId, mark] of entriesOf(draft, "mark")) {
      if (mark.key === amended.key) draft.entries.set(markId, { ...mark, ongoing });
    }
  }

  // A condition that was shortened must not go on through an earlier entry of it.
  if (amended.kind !== "condition") return;
  const secondsLeft = countdownOf(draft);
  for (const [otherId, other] of entriesOf(draft, "condition")) {
    const isSame = conditionKey([otherId, other]) === conditionKey([id, amended]);
    if (isSame && secondsLeft(other) > secondsLeft(amended)) endEntry(draft, otherId);
  }
}

/** What the editor has no fields for. A condition that is given a duration of its own no longer ends with its spell. */
function rulesOf(condition: EntryOf<"condition">, keepsEnd: boolean): Partial<EntryOf<"condition">> {
  const { burns, untilCheck, hindersCasting, img, running, endsWithSpell } = condition;
  return { burns, untilCheck, hindersCasting, img, running, endsWithSpell: keepsEnd ? endsWithSpell : undefined };
}

/** Ends an entry. Ending a mark also gives back the permanent ability losses from the same draw. */
function lift(draft: Draft, id: string): void {
  const { cast, draw } = splitId(id);
  if (draw && draft.entries.get(id)?.kind === "mark") {
    passOnFirstStage(draft, id);
    for (const [lossId, { lasts }] of entriesOf(draft, "ability-loss")) {
      if (!lasts && isUnder(lossId, joinId(cast, draw))) endEntry(draft, lossId);
    }
  }
  endAffliction(draft, id);
}

/** Takes what a built-in corruption's text says that it costs, at the stage that the actor is about to reach. */
function applyCostsOfMark(key: string, { draft, id, stamp, spellLevel }: Application): void {
  const { row } = findCorruption(key) ?? {};
  const [, ...costs] = (marksOf(draft)[key] ? row?.deepened : row?.effects) ?? [];
  const { cast, draw = "" } = splitId(id);
  for (const cost of v.parse(v.array(Outcome), costs)) {
    const application = { draft, id: joinId(cast, draw, newId()), stamp: { ...stamp, note: undefined }, spellLevel };
    outcomeRules(cost).apply(cost, application);
  }
}
