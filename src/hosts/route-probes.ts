// Tests whether the game system still has what the module catches its casts, rests and rolls by.
import type { Documents } from "../foundry/documents.js";
import { hasMethod } from "../foundry/wrap.js";
import { host } from "./active.js";
import { listingFor } from "./index.js";

/** Tests by name. A test returns undefined if there is nothing to try it on. */
type Probes = Record<string, () => unknown>;

export const ROUTE_KINDS = ["cast", "rest", "roll"] as const;
export type RouteKind = (typeof ROUTE_KINDS)[number];

export type RouteProbes = Partial<Record<RouteKind, Probes>>;

/** Tests the methods, which can be done as soon as the world has loaded. */
export function methodProbes(): RouteProbes {
  const { spellMethod, gearMethod, restMethod } = listingFor(game.system.id).routes;
  const method = (kind: keyof Documents, named: string | readonly string[] = []) => {
    const names = [named].flat();
    const label = names.map((name) => `${kind}#${name}`).join(", ");
    return names.length > 0 ? { [label]: () => names.some((name) => hasMethod(kind, name)) } : {};
  };
  // If spells share gear's method, gear's test already covers them.
  const spellProbe = [spellMethod].flat().includes(gearMethod) ? {} : method("Item", spellMethod);
  return {
    cast: { ...spellProbe, ...method("Item", gearMethod), ...host.routeProbes },
    rest: { ...method("Actor", restMethod), ...host.restProbes },
    roll: host.rollProbes,
  };
}

/** Tests the controls on a drawn sheet that its user can edit. A sheet that lists no such spell need not have them. */
export function controlProbes(actor: Actor.Implementation, root: HTMLElement): RouteProbes {
  const { castControl, restControl } = listingFor(game.system.id).routes;
  const listsSpell = (needsControl: (spell: Item.Implementation) => boolean) =>
    [...root.querySelectorAll<HTMLElement>("[data-item-id]")].some(({ dataset }) => {
      const item = actor.items.get(dataset.itemId ?? "");
      return item && host.readSpell(item) && needsControl(item);
    });
  const control = (selector: string | undefined, needsControl: (spell: Item.Implementation) => boolean): Probes =>
    selector
      ? { [selector]: () => root.querySelector(selector) !== null || (listsSpell(needsControl) ? false : undefined) }
      : {};
  return { cast: control(castControl, (spell) => host.readCopies(spell) > 0), rest: control(restControl, () => true) };
}
