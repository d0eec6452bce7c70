import { requireOwner } from "../../foundry/permissions.js";
import { settleCharges } from "../casting/charges.js";
import { followInsanityLimit, totalInsanity } from "../rules/insanity-limit.js";
import { compact, dropSupersededRemainders, endExpired, switchOffUnusedScenes } from "./compaction.js";
import { Draft } from "./draft.js";
import { withWriteLock } from "./locks.js";
import type { ActorClock } from "./stored-ledger.js";

/**
 * Changes a ledger's entries and receipts. It reads, changes and writes the actor with no wait in between. `setClock`
 * corrects the actor's clock before anything expires by it.
 */
export function transact<T>(
  actor: Actor.Implementation,
  change: (draft: Draft) => T,
  setClock?: (clock: ActorClock) => ActorClock,
): Promise<T> {
  return withWriteLock(actor, async () => {
    requireOwner(actor);
    const draft = new Draft(actor);
    if (setClock) draft.clock = setClock(draft.clock);
    dropSupersededRemainders(draft);
    endExpired(draft);
    settleCharges(draft);
    const insanity = totalInsanity(draft);
    const result = change(draft);
    followInsanityLimit(draft, totalInsanity(draft) > insanity);
    settleCharges(draft);
    switchOffUnusedScenes(draft);
    compact(draft);
    await draft.save();
    return result;
  });
}

/** Saves what every transaction does: it ends what has expired, sets the clock, and adopts an inherited ledger. */
export const touch = (actor: Actor.Implementation): Promise<void> => transact(actor, () => undefined);
