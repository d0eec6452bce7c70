import { newId, write } from "../foundry/documents.js";
import { Problem } from "../foundry/notify.js";
import { host } from "../hosts/active.js";
import { charge } from "./charges.js";
import { planCast, refusalToPrepare, standingOf } from "./plan.js";
import { flagsUpdate } from "./stored/format.js";
import { readItemMagic } from "./stored/item-magic.js";
import { readLedger, type Ledger } from "./stored/ledger.js";
import { transact } from "./transact.js";
import { inTurn } from "./turns.js";

/** Prepares a Chaos spell for a caster on spell points, by setting its cost aside until the next rest. */
export function prepare(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  return transact(actor, (draft) => {
    const plan = planCast(item, standingOf(actor));
    if (plan?.source !== "set-aside") return;
    const refusal = plan.flaw ?? refusalToPrepare(plan);
    if (refusal) throw new Problem(refusal);
    draft.entries.set(newId(), charge(draft.day, "prepare", plan.level, plan.itemId));
  });
}

/**
 * The spell whose prepared copies have yet to follow this cast: one to be taken, or one to be given back. The item
 * notes which casts it has paid for, so the debt clears with no further write to the actor.
 */
export function owedSpell(ledger: Ledger, cast: string): Item.Implementation | undefined {
  const receipt = ledger.receipts.get(cast);
  if (!receipt?.forgets || receipt.spell?.source !== "slot" || receipt.day !== ledger.day) return undefined;
  const item = ledger.actor.items.get(receipt.forgets);
  const isPaid = item && readItemMagic(item).forgottenBy.some((payment) => payment.cast === cast);
  return isPaid === (receipt.status === "applied") ? undefined : item;
}

export function settleSpell(actor: Actor.Implementation, cast: string): Promise<void> {
  return inTurn(`write ${actor.uuid}`, async () => {
    const ledger = readLedger(actor);
    const item = owedSpell(ledger, cast);
    if (!item) return;
    const payments = readItemMagic(item).forgottenBy;
    const paid = payments.find((payment) => payment.cast === cast);
    const others = payments.filter((payment) => payment !== paid && ledger.receipts.has(payment.cast));
    const copies = host.readSpell(item)?.copies ?? 0;
    // A held cast can find its copy gone by the time it is applied.
    const took = paid ? -paid.took : Math.min(1, copies);
    const forgottenBy = paid ? others : [...others, { cast, took }];
    await write(item, { ...host.copiesUpdate(copies - took), ...flagsUpdate({ forgottenBy }) });
  });
}
