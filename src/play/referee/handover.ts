import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { move } from "../loot.js";
import { requireReferee } from "../permissions.js";
import { readLedger } from "../stored/ledger.js";
import { transact } from "../transact.js";
import { inActorsTurn } from "../turns.js";

/** Moves a scroll that a player has asked to give or to take. */
export function approveHandover(asker: Actor.Implementation, id: string): Promise<void> {
  requireReferee();
  return inActorsTurn(asker, async () => {
    const request = readLedger(asker).entries.get(id);
    if (request?.kind !== "handover") throw new Problem(t("Problem.stale"));
    const [scroll, to] = [findActor(request.from)?.items.get(request.item), findActor(request.to)];
    if (scroll && to) await move(scroll, to);
    await transact(asker, (draft) => draft.end(id));
    if (!scroll || !to) throw new Problem(t("Loot.gone", { name: request.name }));
  });
}
