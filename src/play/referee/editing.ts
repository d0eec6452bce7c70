// The referee's own hand on a ledger.
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { endAffliction } from "../afflictions.js";
import { applyOutcome } from "../apply.js";
import type { RecordedOutcome } from "../stored/draws.js";
import type { Stamp } from "../stored/entries.js";
import { nextId } from "../stored/ids.js";
import { requireReferee, transact } from "../transact.js";

export const EDITABLE_KINDS = ["condition", "mark", "ability-loss", "insanity"] as const;
export type Editable = Extract<RecordedOutcome, { kind: (typeof EDITABLE_KINDS)[number] }>;

/** Adds an affliction, or replaces one. A replacement keeps its date and cause, and is undone with its cast. */
export function saveAffliction(actor: Actor.Implementation, outcome: Editable, note: string, replaces?: string) {
  requireReferee();
  return transact(actor, (draft) => {
    let stamp: Stamp = { mode: actor.hasPlayerOwner ? "public" : "gm", user: game.user.id, at: Date.now() };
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

export function dismiss(actor: Actor.Implementation, id: string): Promise<void> {
  requireReferee();
  return transact(actor, (draft) => endAffliction(draft, id));
}
