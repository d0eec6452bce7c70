import { write } from "../foundry/documents.js";
import { Draft } from "./draft.js";
import { requireOwner } from "./permissions.js";
import { inWritersTurn } from "./turns.js";
import { compact, dropOvertaken, endExpired, evenOut } from "./upkeep.js";

/** The one way to change a ledger: read the actor, change a draft, and write it, with nothing awaited in between. */
export function transact<T>(actor: Actor.Implementation, change: (draft: Draft) => T): Promise<T> {
  return inWritersTurn(actor, async () => {
    requireOwner(actor);
    const draft = new Draft(actor);
    dropOvertaken(draft);
    endExpired(draft);
    evenOut(draft);
    const result = change(draft);
    evenOut(draft);
    compact(draft);
    const update = draft.toUpdate();
    if (update) await write(actor, update);
    return result;
  });
}
