// Click handlers in the shape of ApplicationV2's `actions`, for the module's windows and for its markup elsewhere.
import { t } from "../../foundry/i18n.js";
import { Problem, showingProblems } from "../../foundry/notify.js";
import { findCaster } from "../../play/storage/deleted-casters.js";
import { fieldsSaved } from "./fields.js";

type Actions = Record<string, (event: MouseEvent, target: HTMLElement) => void>;

/** What a button does to an actor. `id` names an item, a cast, a draw or an entry. */
export type ActorAction = (actor: Actor.Implementation, id: string) => unknown;

/** Actions that are also drawn on a game system's sheet have this prefix, so that they never match the system's own. */
const PREFIX = "chaos-";

const running = new Set<string>();

/**
 * Runs a task unless one with this key is still running, and shows the user any `Problem`. What was typed is saved
 * first.
 */
export async function runOnce<T>(key: string, task: () => T): Promise<Awaited<T> | undefined> {
  if (running.has(key)) return undefined;
  running.add(key);
  await fieldsSaved();
  return showingProblems(task).finally(() => running.delete(key));
}

const nearest = (target: HTMLElement, attribute: string) =>
  target.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";

const subjectOf = (button: HTMLElement) =>
  [nearest(button, "data-chaos-id"), nearest(button, "data-chaos-actor")] as const;

const taskKeyOf = (button: HTMLElement) => [button.dataset.action, ...subjectOf(button)].join(" ");

/** Makes a handler that runs once for a double click. Its task gets the nearest `data-chaos-id` and `data-chaos-actor`. */
export const clickAction = <App>(task: (this: App, id: string, actorUuid: string) => unknown) =>
  function (this: App, event: MouseEvent, target: HTMLElement): void {
    if (event.detail > 1) return;
    const [id, uuid] = subjectOf(target);
    const key = taskKeyOf(target);
    void runOnce(key, async () => {
      // A further click would be ignored, on this button and on any other for the same thing, so they all say so.
      const buttons = target.ownerDocument.querySelectorAll<HTMLElement>(
        `[data-action="${target.dataset.action ?? ""}"]`,
      );
      const busy = [...buttons].filter((button) => taskKeyOf(button) === key);
      for (const button of busy) button.ariaDisabled = "true";
      try {
        await task.call(this, id, uuid);
      } finally {
        for (const button of busy) button.ariaDisabled = null;
      }
    });
  };

export function requireActor(uuid: string): Actor.Implementation {
  const actor = findCaster(uuid);
  if (!actor) throw new Problem(t("Card.gone"));
  return actor;
}

/** Makes prefixed handlers that receive their button's actor and id. */
export const actorActions = <Name extends string>(actions: Record<Name, ActorAction>): Actions =>
  Object.fromEntries(
    Object.entries<ActorAction>(actions).map(([name, run]) => [
      PREFIX + name,
      clickAction((id, uuid) => run(requireActor(uuid), id)),
    ]),
  );

/** Handles actions in markup that is not in one of the module's windows. */
export function bindActions(root: HTMLElement, actions: Actions): void {
  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(`[data-action^=${PREFIX}]`);
    const name = target?.dataset.action;
    if (!name) return;
    event.stopPropagation();
    const handler = actions[name];
    if (!handler) throw new Error(`There is no action ${name} here.`);
    handler(event, target);
  });
}
