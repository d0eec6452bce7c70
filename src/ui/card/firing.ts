// Fires a trigger by hand: for an event that the module cannot sense, or for a moment that was missed.
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { fireTrigger } from "../../play/effects/firing.js";
import { visibleTriggers } from "../../play/storage/visible.js";
import { sourceName } from "../wording/ongoing.js";
import { postCard } from "./message.js";

export async function fireByHand(actor: Actor.Implementation, key: string): Promise<void> {
  const borne = visibleTriggers(actor).find((trigger) => trigger.key === key);
  if (!borne) throw new Problem(t("Problem.stale"));
  const id = await fireTrigger(actor, { key, cause: sourceName(borne) });
  if (id) await postCard(actor, id);
}
