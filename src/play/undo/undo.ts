import { ensureWritten } from "../../foundry/documents.js";
import { requireReferee } from "../../foundry/permissions.js";
import { host } from "../../hosts/active.js";
import { syncItems } from "../casting/item-sync.js";
import { amendReceipt } from "../casting/receipts.js";
import { endEntriesUnder, undoOutcomes } from "../effects/apply.js";
import { grantedSpell } from "../effects/spell-rewards.js";
import { otherVictims, takeFromVictim, transactEach } from "../effects/victims.js";
import { requireStoredPoints } from "../relics/payments.js";
import { removeShares, undoShare } from "../spells/shares.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw } from "../storage/draws.js";
import { joinId } from "../storage/ids.js";
import { readLedger, readReceipt } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { targetsOf } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";

/**
 * Reverses the changes that a cast made, once. The caster's receipt is marked last, so an interrupted undo keeps its
 * button, and a second click finishes it.
 */
export function undoCast(actor: Actor.Implementation, cast: string): Promise<void> {
  requireReferee();
  return withActorLock(actor, async () => {
    const found = readReceipt(readLedger(actor), cast);
    if (found && found.status !== "undone") {
      requireStoredPoints(readLedger(actor), cast);
      await transactEach(otherVictims(actor, cast, targetsOf(found)), (draft) => removeShares(draft, cast));
      await undoOutsideCaster(actor, cast, found.draws);
      await host.endSpell?.(actor, cast);
      await transact(actor, (draft) => undoOnCaster(draft, cast));
    }
    await syncItems(actor, cast);
  });
}

function undoOnCaster(draft: Draft, cast: string): void {
  amendReceipt(draft, cast, (receipt) => {
    const { draws, relics = [], triggers = [] } = receipt;
    for (const part of [...draws, ...relics, ...triggers]) undoOutcomes(draft, cast, part);
    for (const share of receipt.shares ?? []) undoShare(draft, cast, share);
    endEntriesUnder(draft, cast);
    // Hit points come back last, because restored Constitution may have raised their maximum.
    if (receipt.bloodPaid) draft.refundBlood(receipt.bloodPaid);
    draft.heal(receipt);
    receipt.status = "undone";
  });
}

/** Undoes what some draws did outside the caster's own document: to other victims, and by granting spells. */
export async function undoOutsideCaster(actor: Actor.Implementation, cast: string, draws: readonly RecordedDraw[]) {
  for (const draw of draws) {
    const outcomes = draw.outcomes.map((_, index) => joinId(cast, draw.id, index));
    await revokeSpells(actor, outcomes);
    for (const victim of otherVictims(actor, cast, draw.victims)) {
      await revokeSpells(victim, outcomes);
      await transact(victim, (draft) => undoOnVictim(draft, cast, draw.id));
    }
  }
}

/** Deletes the spells that these outcomes granted. */
export async function revokeSpells(actor: Actor.Implementation, outcomes: readonly string[]): Promise<void> {
  for (const id of outcomes) {
    const item = grantedSpell(actor, id);
    if (item) await ensureWritten(item, item.delete());
  }
}

function undoOnVictim(draft: Draft, cast: string, drawId: string): void {
  takeFromVictim(draft, cast, (receipt) => {
    for (const draw of receipt.draws) if (draw.id === drawId) undoOutcomes(draft, cast, draw);
    receipt.draws = receipt.draws.filter(({ id }) => id !== drawId);
  });
}
