// Prepares and releases copies of a Chaos spell: in the game system's slots, or by setting points aside.
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { host } from "../../hosts/active.js";
import { saveFlags } from "../storage/flags.js";
import { derivedId } from "../storage/ids.js";
import { withWriteLock } from "../storage/locks.js";
import { transact } from "../storage/transact.js";
import { addCharge, today } from "./charges.js";
import { costOf, planFor, refusalToPrepare, type Plan } from "./plan.js";
import { documentWithCopies } from "./slot-copies.js";
import { SOURCES } from "./sources.js";

export function prepareCopy(actor: Actor.Implementation, spell: Item.Implementation): Promise<void> {
  if (planFor(spell)?.source === "slot") return changeSlotCopies(actor, spell, 1);
  return transact(actor, (draft) => {
    const plan = planChange(spell, "set-aside", 1);
    addCharge(draft, newId(), { use: "prepare", points: costOf(plan), item: plan.itemId });
  });
}

/** Gives up one prepared copy, which frees its slot or returns its points to the pool. */
export function releaseCopy(actor: Actor.Implementation, spell: Item.Implementation): Promise<void> {
  if (planFor(spell)?.source === "slot") return changeSlotCopies(actor, spell, -1);
  return transact(actor, (draft) => {
    const { itemId: item } = planChange(spell, "set-aside", -1);
    const used = today(draft);
    // Two clients that release the same copy write the same key.
    const id = derivedId("release", draft.day, item, used.times("release", item));
    addCharge(draft, id, { use: "release", points: -used.priceOf(item), item });
  });
}

function changeSlotCopies(actor: Actor.Implementation, spell: Item.Implementation, change: 1 | -1): Promise<void> {
  return withWriteLock(actor, async () => {
    requireOwner(actor);
    planChange(spell, "slot", change);
    const update = host.prepareUpdate?.(spell, change) ?? host.copiesUpdate(spell, change);
    await saveFlags(documentWithCopies(spell), {}, update);
  });
}

/** Plans the spell again, since other writes may have come first. Throws if the change is no longer possible. */
function planChange(spell: Item.Implementation, source: Plan["source"], change: 1 | -1): Plan {
  const plan = planFor(spell);
  if (plan?.source !== source || !SOURCES[source].isPrepared?.() || plan.copies + change < 0)
    throw new Problem(t("Problem.stale"));
  const refusal = change > 0 && refusalToPrepare(plan);
  if (refusal) throw new Problem(refusal);
  return plan;
}
