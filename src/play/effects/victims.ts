// Writes to the actors whom a cast reaches besides its caster: the victims of an area, and the targets of a spell.
// Each has a receipt under the cast's id.
import { audienceOf, victimAudience } from "../../foundry/audience.js";
import { findActor } from "../../foundry/documents.js";
import { newReceiptFields } from "../casting/receipts.js";
import type { Draft } from "../storage/draft.js";
import type { Entry } from "../storage/entries.js";
import { derivedId, isUnder, splitId } from "../storage/ids.js";
import { readLedger, readReceipt } from "../storage/ledger.js";
import { resultsOf, type Receipt } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";

/** Changes each actor in one write. If one write fails, the others are still made before its error is thrown. */
export async function transactEach(actors: readonly Actor.Implementation[], change: (draft: Draft) => void) {
  // Tokens go first. One that was left to a second try would by then have inherited its actor's share.
  for (const group of [actors.filter(({ token }) => token), actors.filter(({ token }) => !token)]) {
    const writes = group.map((actor) => transact(actor, change));
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
}

/** The actors with these UUIDs, other than the caster, that still exist and still have their receipt. */
export function otherVictims(caster: Actor.Implementation, cast: string, uuids: readonly string[] = []) {
  return [...new Set(uuids)]
    .flatMap((uuid) => (uuid === caster.uuid ? [] : (findActor(uuid) ?? [])))
    .filter((victim) => readLedger(victim).receipts.get(cast)?.roll.rule === "victim");
}

/** Adds to a victim's receipt, which is made if this is the first that the cast does to them. */
export function addToVictim(draft: Draft, cast: string, casters: Receipt, add: (receipt: Receipt) => void): void {
  moveCopyAside(draft, cast);
  const { draws = [], shares } = readReceipt(draft, cast) ?? {};
  const { spellLevel, spell } = casters;
  const fields = { ...newReceiptFields(draft, casters), status: "applied" as const };
  const receipt: Receipt = { ...fields, spellLevel, spell, roll: { rule: "victim" }, draws, shares };
  add(receipt);
  draft.receipts.set(cast, receipt);
  stampVictimEntries(draft, cast, receipt);
}

/** Takes something off a victim's receipt, which is deleted once nothing is left on it. */
export function takeFromVictim(draft: Draft, cast: string, take: (receipt: Receipt) => void): void {
  const receipt = readReceipt(draft, cast);
  if (!receipt) return;
  take(receipt);
  if (resultsOf(receipt).length > 0 || receipt.roll.rule !== "victim") draft.receipts.set(cast, receipt);
  else draft.receipts.delete(cast);
}

/** Sets who may see what a cast left on a victim. Victims learn what befell them, but not which private spell did it. */
export function stampVictimEntries(draft: Draft, cast: string, receipt: Receipt): void {
  const isPublic = receipt.mode === "public";
  const hasCastsAudience = (id: string, entry: Entry) =>
    isPublic
      ? receipt.shares?.some((share) => share.id === splitId(id).draw && !share.hidden)
      : entry.kind === "condition" && entry.running;
  for (const [id, entry] of draft.entries) {
    if (!isUnder(id, cast)) continue;
    const audience = hasCastsAudience(id, entry) ? audienceOf(receipt) : victimAudience(receipt, draft.actor);
    const stamp = { ...audience, cause: isPublic ? receipt.spell?.name : undefined };
    draft.entries.set(id, { ...entry, ...stamp });
  }
}

/** A duplicate has its original's casts under the same ids. To be a victim of one, it gives its copy another id. */
function moveCopyAside(draft: Draft, cast: string): void {
  const copy = draft.receipts.get(cast);
  if (!copy?.copied) return;
  const id = derivedId("copy", draft.actor.uuid, cast);
  draft.receipts.delete(cast);
  // A spell lists the prepared copies that it lost by their casts' ids, so the new id would take another.
  draft.receipts.set(id, copy.spell?.source === "slot" ? { ...copy, forgets: undefined } : copy);
  for (const [entryId, entry] of [...draft.entries].filter(([other]) => isUnder(other, cast))) {
    draft.entries.delete(entryId);
    draft.entries.set(id + entryId.slice(cast.length), entry);
  }
}
