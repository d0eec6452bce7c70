// Fires a trigger outside a cast: from its line in a digest, or by hand. Each firing is a receipt.
import { rollTrigger } from "../../engine/triggers.js";
import { withDice } from "../../foundry/dice.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { newReceiptFields } from "../casting/receipts.js";
import { cite } from "../storage/citations.js";
import { keepsReceiptsAfter } from "../storage/compaction.js";
import type { DueTrigger } from "../storage/digest.js";
import type { Draft } from "../storage/draft.js";
import { derivedId, isUnder } from "../storage/ids.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import type { Receipt } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";
import type { RecordedTrigger } from "../storage/triggers.js";
import { visibleTriggers } from "../storage/visible.js";
import { endingWithWorldsDay } from "../time/clock.js";
import { applyOutcomes, originOf } from "./apply.js";
import { triggersOf, type BorneTrigger } from "./triggers.js";

/** A line can be fired no more often than this, however many days it counts, so that it leaves other receipts room. */
const MOST_FIRINGS = 30;

/** The ids of a line's receipts, by its actor's UUID. They are the same in every audience's digest, so each is made once. */
export const firingIds = (moment: string, actor: string, { key, times }: DueTrigger): string[] =>
  Array.from({ length: Math.min(times, MOST_FIRINGS) }, (_, index) => derivedId(moment, actor, key, index));

export interface Firing {
  key: string;
  /** The name of the trigger's condition or mark, for what it leaves. */
  cause: string;
  /** Absent for a firing by hand: one of the line's `firingIds`, and its `after`. */
  line?: { id: string; after: number };
}

/** Rolls a trigger and applies its result. Returns the receipt's id, or undefined if it had already been fired. */
export function fireTrigger(actor: Actor.Implementation, firing: Firing): Promise<string | undefined> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    const { id = newId(), after = Infinity } = firing.line ?? {};
    const ledger = readLedger(actor);
    if (ledger.receipts.has(id)) return undefined;
    const borne = visibleTriggers(actor).find(({ key }) => key === firing.key);
    if (!borne || !keepsReceiptsAfter(ledger, after)) throw new Problem(t("Problem.stale"));

    const rolled = await withDice(borne.audience, (dice) => rollTrigger(borne.effect, dice));
    return transact(actor, (draft) => {
      if (draft.receipts.has(id)) return undefined;
      // The mark may have been lifted or hidden while the dice rolled.
      const present = triggersOf(draft).find(({ key }) => key === firing.key);
      if (!present) throw new Problem(t("Problem.stale"));
      record(draft, id, firing, present, { id: "trigger", source: cite(present), ...rolled });
      return id;
    });
  });
}

function record(draft: Draft, id: string, firing: Firing, { audience }: BorneTrigger, trigger: RecordedTrigger): void {
  const receipt: Receipt = {
    // Players are told that a hidden receipt is there, and of a blind one nothing.
    ...newReceiptFields(draft, audience.hidden ? { mode: "blind", user: audience.user } : audience),
    status: "applied",
    spellLevel: 1,
    roll: { rule: "trigger", inDigest: firing.line && true },
    draws: [],
    triggers: [trigger],
  };
  const origin = originOf(id, receipt);
  applyOutcomes(draft, { ...origin, stamp: { ...origin.stamp, cause: firing.cause } }, trigger);
  for (const [entryId, entry] of draft.entries) {
    if (isUnder(entryId, id)) draft.entries.set(entryId, endingWithWorldsDay(entry));
  }
  draft.receipts.set(id, receipt);
}
