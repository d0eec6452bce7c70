import { nameOf } from "../../foundry/documents.js";
import { listOf, plural, t } from "../../foundry/i18n.js";
import { notify, problemMessage } from "../../foundry/notify.js";
import { newDay } from "../../play/time/rest.js";
import { endedName } from "../wording/effects.js";
import { runOnce } from "./actions.js";

/** Starts a new day for an actor, and returns a sentence for each thing that it changed. */
async function rest(actor: Actor.Implementation): Promise<string[]> {
  const { points, released, restored, ended } = await newDay(actor);
  const names = [...new Set(ended.map(endedName))];
  return [
    points > 0 && plural("Rest.points", points),
    released.length > 0 && t("Rest.released", { names: listOf(released) }),
    restored.length > 0 && t("Rest.restored", { names: listOf(restored) }),
    names.length > 0 && t("Rest.ended", { names: listOf(names) }),
  ].filter((sentence) => sentence !== false);
}

const restLine = (actors: readonly Actor.Implementation[], changes: string[] = []) =>
  [t("Rest.begun", { name: listOf(actors.map(nameOf)) }), ...changes].join(" ");

/** Returns a line for each actor whose new day changed something or failed, and one for all the others. */
export async function restAndReport(actors: readonly Actor.Implementation[]): Promise<string[]> {
  const lines = await Promise.all(
    actors.map((actor) =>
      rest(actor).then((changes) => changes.length > 0 && restLine([actor], changes), problemMessage),
    ),
  );
  const unchanged = actors.filter((_, index) => !lines[index]);
  return [...lines, unchanged.length > 0 && restLine(unchanged)].filter((line) => line !== false);
}

export const restAndNotify = (actor: Actor.Implementation): Promise<void> =>
  runOnce(`new day ${actor.uuid}`, async () => notify("info", restLine([actor], await rest(actor))));
