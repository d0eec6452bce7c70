// What waits for the referee: listed on the desk, and counted on its button.
import { sum } from "../../engine/dice.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { spellAwaitingSync } from "../../play/casting/slot-copies.js";
import { afflictionsOf } from "../../play/effects/afflictions.js";
import { debtsOf } from "../../play/effects/debts.js";
import { deletedCasters, isDeleted } from "../../play/storage/deleted-casters.js";
import { readEach } from "../../play/storage/flags.js";
import { actorsWithLedgers, receiptsNewestFirst } from "../../play/storage/ledger.js";
import { openStrikes, type Receipt } from "../../play/storage/receipt.js";
import { hasStoredLedger, type Ledger } from "../../play/storage/stored-ledger.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { renderCard } from "../card/view.js";
import { afflictionViews, debtViews, inSections } from "../shared/afflictions.js";

function pendingIn(ledger: Ledger) {
  const isUnfinished = ([id, receipt]: [string, Receipt]) =>
    (receipt.status === "held" && !receipt.copied) ||
    openStrikes(receipt).length > 0 ||
    (receipt.forgets !== undefined && spellAwaitingSync(ledger, id) !== undefined);
  const afflictions = ledger.entries.size > 0 ? afflictionsOf(ledger) : [];
  return {
    ledger,
    afflictions,
    entries: inSections(afflictions, "pending"),
    casts: receiptsNewestFirst(ledger).filter(isUnfinished),
    hasDebts: inSections(afflictions, "debts").length > 0,
  };
}

const ownerView = ({ actor }: Ledger) => ({
  uuid: actor.uuid,
  name: isDeleted(actor) ? t("Desk.deleted", { name: actor.name }) : nameOf(actor),
});

/** Lists what waits, what is owed and what is running, on these ledgers and on those of deleted casters. */
export function openMatters(ledgers: readonly Ledger[]) {
  const stored = ledgers.filter(({ actor }) => hasStoredLedger(actor));
  const all = [...stored, ...readEach(deletedCasters(), visibleLedger)].map(pendingIn);
  const isDue = ({ entries }: { entries: { isDue: boolean }[] }) => Number(entries.some((debt) => debt.isDue));
  return {
    pending: all
      .filter(({ entries, casts }) => entries.length + casts.length > 0)
      .map(({ ledger, entries, casts }) => ({
        ...ownerView(ledger),
        waiting: afflictionViews(ledger, entries),
        unfinished: casts.map(([id, receipt]) => renderCard({ id, receipt }, ledger)),
      })),
    debtors: all
      .filter(({ hasDebts }) => hasDebts)
      .map(({ ledger }) => ({ ...ownerView(ledger), entries: debtViews(ledger) }))
      .sort((a, b) => isDue(b) - isDue(a)),
    running: all.flatMap(({ ledger, afflictions }) => {
      const entries = afflictionViews(ledger, inSections(afflictions, "spells"));
      return entries.length > 0 ? { ...ownerView(ledger), entries } : [];
    }),
  };
}

/** A debt counts only once it is due. */
export function pendingCount(): number {
  const pending = readEach([...actorsWithLedgers(), ...deletedCasters()], visibleLedger).map(pendingIn);
  const dueDebts = pending
    .flatMap(({ ledger, hasDebts }) => (hasDebts ? debtsOf(ledger) : []))
    .filter(({ isDue }) => isDue);
  return sum(pending.map(({ entries, casts }) => entries.length + casts.length)) + dueDebts.length;
}
