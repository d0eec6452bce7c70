// What keeps a ledger true and small. It rides along with every write.
import { newId } from "../foundry/documents.js";
import { charge, today } from "./charges.js";
import { endOf, now } from "./clock.js";
import type { Draft } from "./draft.js";
import { countOf, type Entry } from "./stored/entries.js";
import { splitId } from "./stored/ids.js";
import { entriesOf, receiptHeads, type Ledger } from "./stored/ledger.js";

const RECEIPTS_KEPT = 100;

export function expiredIn(ledger: Ledger): [string, Entry][] {
  const time = now(ledger);
  return [...ledger.entries].filter(([, entry]) => endOf(entry) <= time);
}

export function endExpired(draft: Draft): Entry[] {
  return expiredIn(draft).map(([id, entry]) => {
    draft.end(id);
    return entry;
  });
}

/** A refill and an undo can both return the same points, and the surplus must not pay for later casts. */
export function evenOut(draft: Draft): void {
  const { spent } = today(draft);
  if (spent < 0) draft.entries.set(newId(), charge(draft.day, "adjust", -spent));
}

export function compact(draft: Draft): void {
  for (const [id, { day }] of entriesOf(draft, "charge")) if (day !== draft.day) draft.entries.delete(id);
  foldAlike(draft);
  if (draft.receipts.size <= RECEIPTS_KEPT) return;
  for (const [id, { status }] of receiptHeads(draft).slice(RECEIPTS_KEPT)) {
    if (status !== "held") draft.receipts.delete(id);
  }
}

/**
 * Entries that are past undoing, and say the same, become one. Each user folds only their own, since two clients
 * that folded the same entries at once could lose one.
 */
function foldAlike(draft: Draft): void {
  const kept = new Map<string, [string, Entry]>();
  for (const [id, entry] of draft.entries) {
    if (entry.user !== game.user.id || draft.receipts.has(splitId(id).cast) || !draft.before.entries.has(id)) continue;
    const key = likeness(entry);
    if (!key) continue;
    const [firstId, first] = kept.get(key) ?? [];
    if (!firstId || !first) {
      kept.set(key, [id, entry]);
    } else if (entry.kind === "condition" && endOf(entry) > endOf(first)) {
      draft.entries.delete(firstId);
      kept.set(key, [id, entry]);
    } else {
      draft.entries.delete(id);
      if (entry.kind === "condition") continue;
      const folded = { ...first, count: countOf(first) + countOf(entry) };
      draft.entries.set(firstId, folded);
      kept.set(key, [firstId, folded]);
    }
  }
}

/** Nothing for the entries that are a character's history, which are kept one by one. */
function likeness(entry: Entry): string | undefined {
  if (["mark", "insanity", "ability-loss", "gift"].includes(entry.kind)) return undefined;
  return JSON.stringify({ ...entry, at: undefined, cause: undefined, count: undefined, ends: undefined });
}
