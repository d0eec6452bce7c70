// Buttons name an action and an id; the nearest `data-chaos-actor` says whose they are.
import { findActor } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { Problem } from "../foundry/notify.js";
import type { ActionName } from "./dispatch.js";
import { runOnce } from "./run-once.js";

export type Action = (actor: Actor.Implementation, id: string) => unknown;

let actions: Partial<Record<string, Action>> = {};

/** The table is handed in because its actions draw views, and the views bind its actions. */
export function listenForActions(table: Record<ActionName, Action>): void {
  actions = table;
}

export function bindActions(root: HTMLElement): void {
  // Foundry takes Space and Tab for its own key bindings unless the focused element claims them.
  root.addEventListener("focusin", ({ target }) => ((target as HTMLElement).dataset.keyboardFocus = "true"));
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
