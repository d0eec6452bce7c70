import { nameOf, write } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { Problem } from "../foundry/notify.js";
import { Draft } from "./draft.js";
import { inTurn } from "./turns.js";
import { compact, dropOvertaken, endExpired, evenOut } from "./upkeep.js";

export function requireOwner(actor: Actor.Implementation): void {
  if (!actor.isOwner) throw new Problem(t("Problem.notOwner", { name: nameOf(actor) }));
}

export function requireReferee(): void {
  if (!game.user.isGM) throw new Problem(t("Problem.notReferee"));
}

/** The one way to change a ledger: read the actor, change a draft, and write it, with nothing awaited in between. */
export function transact<T>(actor: Actor.Implementation, change: (draft: Draft) => T): Promise<T> {
  return inTurn(`write ${actor.uuid}`, async () => {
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
