import { everyActor } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { Problem } from "../../foundry/notify.js";
import { withClockPlaced } from "../time/clock.js";
import type { Entry, EntryOf } from "./entries.js";
import { inherit } from "./inheritance.js";
import type { Receipt } from "./receipt.js";
import { hasStoredLedger, readStoredLedger, type Ledger } from "./stored-ledger.js";

export const readLedger = (actor: Actor.Implementation): Ledger => withClockPlaced(inherit(readStoredLedger(actor)));

/** Reads the token's own data, because having Foundry build its actor is slow. */
export const ledgersOfToken = ({ _source }: TokenDocument.Implementation): unknown =>
  foundry.utils.getProperty(_source, `delta.flags.${MODULE_ID}.ledgers`);

export const actorsWithLedgers = (): Actor.Implementation[] =>
  everyActor((token) => ledgersOfToken(token) !== undefined).filter(hasStoredLedger);

/** Returns a copy of a receipt that is safe to change, or undefined if it is no longer kept. */
export const readReceipt = ({ receipts }: Pick<Ledger, "receipts">, id: string): Receipt | undefined =>
  structuredClone(receipts.get(id));

export const receiptsNewestFirst = ({ receipts }: Ledger): [string, Readonly<Receipt>][] =>
  [...receipts].sort(([idA, a], [idB, b]) => b.at - a.at || (idA < idB ? 1 : -1));

export const latestReceiptDate = ({ receipts }: Ledger): number =>
  Math.max(0, ...Array.from(receipts.values(), ({ at }) => at));

export function entriesOf<Kind extends Entry["kind"]>(ledger: Ledger, kind: Kind): [string, EntryOf<Kind>][] {
  const found: [string, EntryOf<Kind>][] = [];
  ledger.entries.forEach((entry, id) => {
    if (entry.kind === kind) found.push([id, entry as EntryOf<Kind>]);
  });
  return found;
}

/** Throws a `Problem` if the entry is gone, as it is when someone else has dealt with it. */
export function requireEntry<Kind extends Entry["kind"]>(ledger: Ledger, id: string, kind: Kind): EntryOf<Kind> {
  const entry = ledger.entries.get(id);
  if (entry?.kind !== kind) throw new Problem(t("Problem.stale"));
  return entry as EntryOf<Kind>;
}
