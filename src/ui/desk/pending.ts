// What waits for the referee: listed on the desk, and counted on its button.
import { sum } from "../../engine/dice.js";
import { t } from "../../foundry/i18n.js";
import { owedItems } from "../../play/casting/item-sync.js";
import { afflictionsOf } from "../../play/effects/afflictions.js";
import { debtsOf } from "../../play/effects/debts.js";
import { deletedCasters } from "../../play/storage/deleted-casters.js";
import { readEach } from "../../play/storage/flags.js";
import { actorsWithLedgers, receiptsNewestFirst } from "../../play/storage/ledger.js";
import { openStrikes, type Receipt } from "../../play/storage/receipt.js";
import { hasStoredLedger, type Ledger } from "../../play/storage/stored-ledger.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { renderCard } from "../card/view.js";
import { afflictionViews, debtViews, inSections } from "../shared/afflictions.js";
import { ownerView } from "./owner.js";

function pendingIn(ledger: Ledger) {
  const owing = new Set(owedItems(ledger, [...ledger.receipts.keys()]).map(({ cast }) => cast));
  const isUnfinished = ([id, receipt]: [string, Receipt]) =>
    (receipt.status === "held" && !receipt.copied) || openStrikes(receipt).length > 0 || owing.has(id);
  const afflictions = ledger.entries.size > 0 ? afflictionsOf(ledger) : [];
  const entries = inSections(afflictions, "pending");
  const casts = receiptsNewestFirst(ledger).filter(isUnfinished);
  const debts = inSections(afflictions, "debts").length > 0 ? debtsOf(ledger) : [];
  // A debt waits for the referee only once it is due.
  const count = entries.length + casts.length + debts.filter(({ isDue }) => isDue).length;
  return { ledger, afflictions, entries, casts, hasDebts: debts.length > 0, count };
}

const totalOf = (pending: readonly { count: number }[]) => sum(pending.map(({ count }) => count));

const owned = <Entry>({ actor }: Ledger, entries: Entry[]) =>
  entries.length > 0 ? [{ ...ownerView(actor), entries }] : [];

/** Lists what waits, what is owed and what is running, on these ledgers and on those of deleted casters. */
export function pendingView(ledgers: readonly Ledger[]) {
  const stored = ledgers.filter(({ actor }) => hasStoredLedger(actor));
  const all = [...stored, ...readEach(deletedCasters(), visibleLedger)]
    .map(pendingIn)
    .map((pending) => ({ ...pending, debts: pending.hasDebts ? debtViews(pending.ledger) : [] }));
  const total = totalOf(all);
  return {
    pendingTitle: total > 0 ? t("Desk.pendingCount", { count: total }) : t("Desk.pending"),
    pending: all
      .filter(({ count }) => count > 0)
      .map(({ ledger, entries, casts, debts }) => ({
        ...ownerView(ledger.actor),
        cards: casts.map(([id, receipt]) => renderCard({ id, receipt }, ledger)),
        entries: [...afflictionViews(ledger, entries), ...debts.filter(({ isDue }) => isDue)],
      })),
    running: all.flatMap(({ ledger, afflictions }) =>
      owned(ledger, afflictionViews(ledger, inSections(afflictions, "spells"))),
    ),
    debtors: all.flatMap(({ ledger, debts }) =>
      owned(
        ledger,
        debts.filter(({ isDue }) => !isDue),
      ),
    ),
  };
}

export const pendingCount = (): number =>
  totalOf(readEach([...actorsWithLedgers(), ...deletedCasters()], visibleLedger).map(pendingIn));
