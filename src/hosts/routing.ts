// Catches a game system's casts and rests, by the routes that its listing names.
import { isRepeatClick } from "../foundry/double-click.js";
import { listen } from "../foundry/hooks.js";
import { renderHooksOf, rootOf, type ActorSheet } from "../foundry/sheets.js";
import { wrapMethod } from "../foundry/wrap.js";
import type { Router, Routes } from "./host.js";
import { isScroll } from "./item-roles.js";

/** Items and click events that the game system is to handle itself, without being caught. */
const exempt = new WeakSet<object>();

/** Calls a method of the game system's that the module normally catches, and lets it run. */
export async function withoutRouting(item: Item.Implementation, run: () => unknown): Promise<void> {
  exempt.add(item);
  try {
    await run();
  } finally {
    exempt.delete(item);
  }
}

export function connect(routes: Routes, router: Router): void {
  const { spellMethod, gearMethod, restMethod, castControl, restControl } = routes;
  const spellMethods = [spellMethod].flat();
  for (const method of new Set([...spellMethods, gearMethod])) {
    if (!method) continue;
    wrapMethod("Item", method, (item, own) => {
      const mayBeCast = spellMethods.includes(method) || isScroll(item);
      return !exempt.delete(item) && mayBeCast ? router.cast({ item, own }) : own();
    });
  }
  if (restMethod) {
    wrapMethod("Actor", restMethod, async (actor, own) => {
      const result = await own();
      await router.rest(actor);
      return result;
    });
  }
  if (castControl ?? restControl) catchClicks(routes, router);
  routes.listen?.(router);
}

function catchClicks({ castControl, castWindow, restControl }: Routes, router: Router): void {
  const onClick = (event: MouseEvent, actor: Actor.Implementation) => {
    const target = event.target as Element;
    if (restControl && target.closest(restControl) && !isRepeatClick()) router.rest(actor);
    const row = castControl ? target.closest(castControl)?.closest<HTMLElement>("[data-item-id]") : undefined;
    const item = actor.items.get(row?.dataset.itemId ?? "");
    if (!item || exempt.has(event)) return;
    event.stopImmediatePropagation();
    router.cast({ item, own: () => clickAgain(target, event) });
  };

  const watched = new WeakSet<HTMLElement>();
  const watch = (app: Pick<ActorSheet, "element"> & { actor: Actor.Implementation }) => {
    const root = rootOf(app);
    if (!root || watched.has(root)) return;
    watched.add(root);
    root.addEventListener("click", (event) => onClick(event, app.actor), { capture: true });
  };
  listen([...renderHooksOf("Actor"), ...(castWindow ? [`render${castWindow}`] : [])], watch);
}

function clickAgain(target: Element, click: MouseEvent): void {
  const again = new PointerEvent(click.type, click);
  exempt.add(again);
  target.dispatchEvent(again);
}
