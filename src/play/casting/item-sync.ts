// A cast is saved on its caster first. What it does to items is a second write, which is owed until it is made.
import { ensureBatchWritten, nameOf } from "../../foundry/documents.js";
import { owedToRelics, relicsAwaitingSync, relicUpdates } from "../relics/payments.js";
import { saveUpdate } from "../storage/flags.js";
import { readLedger } from "../storage/ledger.js";
import { withWriteLock } from "../storage/locks.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { copiesUpdates, spellAwaitingSync } from "./slot-copies.js";

/** The items that have yet to be changed for a cast, or changed back after its undo. */
export const itemsAwaitingSync = (ledger: Ledger, cast: string) => ({
  spell: spellAwaitingSync(ledger, cast),
  relics: relicsAwaitingSync(ledger, cast),
});

export function awaitsSync(ledger: Ledger, cast: string): boolean {
  const { spell, relics } = itemsAwaitingSync(ledger, cast);
  return spell !== undefined || relics.length > 0;
}

/** All the casts that `awaitsSync` holds for. It reads each relic once, and not once for each cast. */
export const castsAwaitingSync = (ledger: Ledger): Set<string> =>
  new Set([
    ...[...ledger.receipts.keys()].filter((cast) => spellAwaitingSync(ledger, cast)),
    ...owedToRelics(ledger.actor, ledger.receipts).flatMap(({ casts }) => casts),
  ]);

/** Makes the changes that a cast owes, with one write for all of an actor's items. */
export function syncItems(actor: Actor.Implementation, cast: string): Promise<void> {
  return withWriteLock(actor, async () => {
    const ledger = readLedger(actor);
    const changes = [...copiesUpdates(ledger, cast), ...relicUpdates(ledger, cast)];
    const holderOf = ({ document }: (typeof changes)[number]) => ("actor" in document ? document.actor : null);
    for (const [holder, owed] of Map.groupBy(changes, holderOf)) {
      if (holder && owed.length > 1) {
        const updates = owed.map(({ document, update }) => ({ ...update, _id: document.id }));
        await ensureBatchWritten({ name: nameOf(holder) }, holder.updateEmbeddedDocuments("Item", updates));
      } else {
        for (const { document, update } of owed) await saveUpdate(document, update);
      }
    }
  });
}
