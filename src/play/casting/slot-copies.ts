// Changes the prepared copies that the game system keeps, when a cast fails or is undone.
import { host } from "../../hosts/active.js";
import { flagsUpdate } from "../storage/flags.js";
import { readForgottenBy, type Payment } from "../storage/item-magic.js";
import type { Ledger } from "../storage/stored-ledger.js";

export const documentWithCopies = (spell: Item.Implementation) => (host.keepsCopiesOnActor && spell.actor) || spell;

/**
 * Returns the spell that has yet to lose a prepared copy for this cast, or to regain one after an undo. The document
 * that holds the copies lists the casts that took one, so a single write changes both the copies and that list.
 */
export function spellAwaitingSync(ledger: Ledger, cast: string): Item.Implementation | undefined {
  const receipt = ledger.receipts.get(cast);
  if (!receipt?.forgets || receipt.spell?.source !== "slot" || receipt.day !== ledger.day) return undefined;
  const item = ledger.actor.items.get(receipt.forgets);
  const isPaid = item && readForgottenBy(documentWithCopies(item)).some((payment) => payment.cast === cast);
  return isPaid === (receipt.status === "applied") ? undefined : item;
}

/** The update, if one is owed, that takes the prepared copy for a failed cast or, if that is undone, gives it back. */
export function copiesUpdates(ledger: Ledger, cast: string) {
  const item = spellAwaitingSync(ledger, cast);
  if (!item) return [];
  const document = documentWithCopies(item);
  const payments = readForgottenBy(document);
  const paid = payments.find((payment) => payment.cast === cast);
  const others = payments.filter((payment) => payment !== paid && ledger.receipts.has(payment.cast));
  const payment = paid ?? paymentFor(cast, item, ledger, others);
  const isChanged = payment.took > 0 && (!paid || hasRoomForCopy(item, paid));
  const forgottenBy = paid ? others : [...others, payment];
  const copies = isChanged ? host.copiesUpdate(item, paid ? 1 : -1) : {};
  return [{ document, update: flagsUpdate(document, { forgottenBy }, copies) }];
}

function paymentFor(cast: string, spell: Item.Implementation, ledger: Ledger, earlier: Payment[]): Payment {
  const copies = host.readCopies(spell);
  const isSameSpellToday = ({ cast }: Payment) => {
    const receipt = ledger.receipts.get(cast);
    return receipt?.day === ledger.day && receipt.forgets === spell.id;
  };
  const prepared = Math.max(copies, ...earlier.filter(isSameSpellToday).map(({ prepared = 0 }) => prepared));
  const excess = Math.max(0, copies - (host.mostCopies?.(spell) ?? Infinity));
  // A held cast may find its copy gone when it is applied.
  return { cast, took: Math.min(1, copies), prepared, excess };
}

/** The copy may have been prepared again by hand since the cast, or its slot given to another spell. */
const hasRoomForCopy = (spell: Item.Implementation, { prepared = Infinity, excess = 0 }: Payment) =>
  host.readCopies(spell) < Math.min(prepared, (host.mostCopies?.(spell) ?? Infinity) + excess);
