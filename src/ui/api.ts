// What macros can call. The module's own two macros are its examples.
import { everyActor } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { notify, report } from "../foundry/notify.js";
import { newDay as rest } from "../play/rest.js";
import { requireReferee } from "../play/transact.js";
import { runOnce } from "./run-once.js";
import { loadReferee } from "./referee/load.js";
import { restReport } from "./wording/rest.js";

export const openDesk = (): Promise<void> =>
  runOnce("desk", async () => {
    requireReferee();
    await (await loadReferee()).desk();
  });

/** Starts a new day for these actors, or else for each of the party that this user owns, and says what it did. */
export function newDay(actors = everyActor().filter((actor) => actor.hasPlayerOwner && actor.isOwner)): Promise<void> {
  const restOne = async (actor: Actor.Implementation) => notify("info", restReport(actor, await rest(actor)).join(" "));
  if (actors.length === 0) notify("warn", t("Rest.nobody"));
  return runOnce(`new day ${actors.map(({ uuid }) => uuid).join()}`, () =>
    Promise.all(actors.map((actor) => restOne(actor).catch(report))),
  );
}
