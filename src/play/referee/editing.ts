// The referee's own hand on a ledger.
import { openAudience } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { endAffliction } from "../afflictions.js";
import { applyOutcome } from "../apply.js";
import { requireReferee } from "../permissions.js";
import type { RecordedOutcome } from "../stored/draws.js";
import type { Stamp } from "../stored/entries.js";
import { isUnder, joinId, nextId, splitId } from "../stored/ids.js";
import { entriesOf } from "../stored/ledger.js";
import { transact } from "../transact.js";

export const EDITABLE_KINDS = ["condition", "mark", "ability-loss", "insanity"] as const;
export type Editable = Extract<RecordedOutcome, { kind: (typeof EDITABLE_KINDS)[number] }>;

/** Adds an affliction, or replaces one. A replacement keeps its date and cause, and is undone with its cast. */
export function saveAffliction(actor: Actor.Implementation, outcome: Editable, note: string, replaces?: string) {
  requireReferee();
  return transact(actor, (draft) => {
    let stamp: Stamp = { ...openAudience(actor), at: Date.now() };
    if (replaces) {
      const old = draft.entries.get(replaces);
      if (!old || old.kind === "charge") throw new Problem(t("Problem.stale"));
      stamp = { mode: old.mode, user: old.user, at: old.at, cause: old.cause };
      endAffliction(draft, replaces);
    }
    const id = replaces ? nextId(replaces) : newId();
    applyOutcome(draft, id, outcome, { stamp: { ...stamp, note: note || undefined }, spellLevel: 1 });
  });
}

/** Ends an entry. Lifting a mark also gives back the scores that it took for good. */
export function dismiss(actor: Actor.Implementation, id: string): Promise<void> {
  requireReferee();
  return transact(actor, (draft) => {
    const { cast, draw } = splitId(id);
    if (draw && draft.entries.get(id)?.kind === "mark") {
      for (const [lossId, { ends }] of entriesOf(draft, "ability-loss")) {
        if (!ends && isUnder(lossId, joinId(cast, draw))) draft.end(lossId);
      }
    }
    endAffliction(draft, id);
  });
}
