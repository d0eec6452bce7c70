import { nameOf } from "../../foundry/documents.js";
import { listOf, plural, t } from "../../foundry/i18n.js";
import { notify } from "../../foundry/notify.js";
import { newDay } from "../../play/time/rest.js";
import { endedName } from "../wording/effects.js";
import { runOnce } from "./actions.js";

/** Starts a new day for an actor, and returns a sentence for each thing that it changed. */
export async function restAndDescribe(actor: Actor.Implementation): Promise<string> {
  const { points, released, restored, ended } = await newDay(actor);
  const names = [...new Set(ended.map(endedName))];
  const sentences = [
    t("Rest.begun", { name: nameOf(actor) }),
    points > 0 && plural("Rest.points", points),
    released.length > 0 && t("Rest.released", { names: listOf(released) }),
    restored.length > 0 && t("Rest.restored", { names: listOf(restored) }),
    names.length > 0 && t("Rest.ended", { names: listOf(names) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export const restAndNotify = (actor: Actor.Implementation): Promise<void> =>
  runOnce(`new day ${actor.uuid}`, async () => notify("info", await restAndDescribe(actor)));
