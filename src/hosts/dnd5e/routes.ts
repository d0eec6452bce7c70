// dnd5e casts through activities, whose hook must answer at once: a caught use is called off, and made again later.
import { rawFlags } from "../../foundry/flags.js";
import { MODULE_ID } from "../../foundry/module.js";
import { wrapMethod } from "../../foundry/wrap.js";
import type { Router } from "../host.js";
import { activitiesOf, isSpell, takesSlot, type Activity, type UseArguments } from "./documents.js";

interface Dnd5eHooks {
  on(hook: "dnd5e.preUseActivity", run: (activity: Activity, ...args: Required<UseArguments>) => boolean): void;
  on(hook: "dnd5e.restCompleted", run: (actor: Actor.Implementation, result: { type: string }) => void): void;
}

/** Marks a use that the module has already seen. */
const SEEN = { [MODULE_ID]: true };

/** Uses an activity at a level that is settled, with no way to spend a slot in its dialog or from its card. */
export function useWithoutSlot(activity: Activity, level: number, ...[usage, dialog, message]: UseArguments) {
  const consume = usage?.consume !== false && { ...usage?.consume, spellSlot: false };
  return activity.use(
    // With `scaling` off there is no level to pick, and the spell still scales to the slot that is named.
    { ...usage, ...SEEN, consume, scaling: false, spell: { slot: `spell${level}` } },
    foundry.utils.mergeObject({ options: { display: { consume: { spellSlot: false } } } }, dialog),
    { ...message, hasConsumption: false },
  );
}

function isCast(activity: Activity, usage: UseArguments[0]): boolean {
  const { item } = activity;
  if (!rawFlags(item)?.role) return Boolean(usage?.consume && usage.consume.spellSlot && !usage.cause);
  return takesSlot(activity) || !activitiesOf(item).some(takesSlot);
}

export function listen(router: Router): void {
  const hooks = Hooks as unknown as Dnd5eHooks;

  // These never reach an activity's hook. The one for their card is no use, since "Display in Chat" calls it too.
  wrapMethod("Item", "use", (item, own) =>
    rawFlags(item)?.role === "scroll" || (isSpell(item) && activitiesOf(item).length === 0)
      ? router.cast({ item, own })
      : own(),
  );

  hooks.on("dnd5e.preUseActivity", (activity, usage, ...rest) => {
    // The activity's own item is a clone.
    const item = activity.item.actor?.items.get(activity.item.id ?? "");
    if (!item || usage[MODULE_ID] || !isCast(activity, usage)) return true;
    let goesOn = false;
    let own: () => unknown = () => (goesOn = true);
    const show = isSpell(item) ? (level: number) => useWithoutSlot(activity, level, usage, ...rest) : undefined;
    router.cast({ item, own: () => own(), show });
    own = () => activity.use({ ...usage, ...SEEN }, ...rest);
    return goesOn;
  });

  hooks.on("dnd5e.restCompleted", (actor, { type }) => {
    if (type === "long") router.rest(actor);
  });
}
