// Buttons name an action and an id; the nearest `data-chaos-actor` says whose they are.
import { findActor } from "../foundry/documents.js";
import { t, type StringKey } from "../foundry/i18n.js";
import { Problem, report } from "../foundry/notify.js";
import type { ActionName } from "./dispatch.js";

export type Action = (actor: Actor.Implementation, id: string) => unknown;

export interface Button {
  action: ActionName;
  id: string;
  label: string;
  icon?: string;
  /** A small button of the referee's, or one that shows only its icon. */
  look?: "tool" | "icon";
}

export const button = (action: ActionName, id: string, label: StringKey, more: Partial<Button> = {}): Button => ({
  action,
  id,
  label: t(label),
  ...more,
});

let actions: Partial<Record<string, Action>> = {};
const running = new Set<string>();

/** The table is handed in because its actions draw views, and the views bind its actions. */
export function listenForActions(table: Record<ActionName, Action>): void {
  actions = table;
}

/** Runs a task unless the same one is still running, and shows the user any `Problem`. */
export async function runOnce(key: string, task: () => unknown): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  try {
    await task();
  } catch (error) {
    report(error);
  } finally {
    running.delete(key);
  }
}

export function bindActions(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-chaos-action]");
    if (!target) return;
    event.stopPropagation();
    if (event.detail > 1) return;
    const { chaosAction = "", chaosId = "" } = target.dataset;
    const uuid = target.closest<HTMLElement>("[data-chaos-actor]")?.dataset.chaosActor ?? "";
    void runOnce(`${chaosAction} ${uuid} ${chaosId}`, () => {
      const actor = findActor(uuid);
      if (!actor) throw new Problem(t("Card.gone"));
      return actions[chaosAction]?.(actor, chaosId);
    });
  });
}

/** For a window's own buttons, which are about no one actor. */
export function bindCommands(root: HTMLElement, run: (command: string, id: string) => unknown): void {
  root.addEventListener("click", ({ target, detail }) => {
    const command = (target as Element).closest<HTMLElement>("[data-chaos-command]")?.dataset.chaosCommand;
    const id = (target as Element).closest<HTMLElement>("[data-chaos-id]")?.dataset.chaosId ?? "";
    if (command && detail <= 1) void runOnce(`${command} ${id}`, () => run(command, id));
  });
}

export function requireItem(actor: Actor.Implementation, id: string): Item.Implementation {
  const item = actor.items.get(id);
  if (!item) throw new Problem(t("Problem.stale"));
  return item;
}
