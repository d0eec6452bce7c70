// A cast is saved on its caster first. What it does to items is a second write, which is owed until it is made.
import { ensureBatchWritten, nameOf } from "../../foundry/documents.js";
import { owedToRelics, relicUpdates } from "../relics/payments.js";
import { saveUpdate } from "../storage/flags.js";
import { readLedger } from "../storage/ledger.js";
import { withWriteLock } from "../storage/locks.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { copiesUpdates, spellAwaitingSync } from "./slot-copies.js";

export interface OwedItem {
  kind: "spell" | "relic";
  cast: string;
  item: Item.Implementation;
}

/** The items that have yet to be changed for these casts, or changed back after their undo. */
export const owedItems = (ledger: Ledger, casts: readonly string[]): OwedItem[] => [
  ...casts.flatMap((cast): OwedItem | [] => {
    const item = spellAwaitingSync(ledger, cast);
    return item ? { kind: "spell", cast, item } : [];
  }),
  ...owedToRelics(ledger, casts).map((owed): OwedItem => ({ kind: "relic", ...owed })),
];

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
