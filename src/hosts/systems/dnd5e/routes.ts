// dnd5e casts through activities, each kind of which has a class of its own.
import { MODULE_ID } from "../../../foundry/module.js";
import { wrapMethod, wrapMethodAt } from "../../../foundry/wrap.js";
import type { Router } from "../../host.js";
import { isScroll, roleTraits } from "../../item-roles.js";
import { findSpellsOnCards } from "./card-spell.js";
import { activitiesOf, config5e, hooks5e, isSpell, takesSlot, type Activity, type UseArguments } from "./documents.js";

function isCast(activity: Activity, { consume, cause }: NonNullable<UseArguments[0]>): boolean {
  const { item } = activity;
  if (roleTraits(item)?.isInvoked) return takesSlot(activity) || !activitiesOf(item).some(takesSlot);
  return isSpell(item) && takesSlot(activity) && !cause && consume !== false && consume?.spellSlot !== false;
}

/** The path of each class of activity. Two kinds may share one. */
function activityClassPaths(): Iterable<string> {
  const kinds = Object.entries(config5e().activityTypes);
  const pathOf = (kind: string) => `CONFIG.DND5E.activityTypes.${kind}.documentClass`;
  return new Map(kinds.map(([kind, { documentClass }]) => [documentClass, pathOf(kind)])).values();
}

export function listen(router: Router): void {
  findSpellsOnCards();

  // Gear and spells with no activity use none. The card hook would also fire for "Display in Chat".
  wrapMethod("Item", "use", (item, own) =>
    isScroll(item) || (isSpell(item) && activitiesOf(item).length === 0) ? router.cast({ item, own }) : own(),
  );

  async function onUse(activity: Activity, own: () => unknown, args: UseArguments) {
    const [usage = {}] = args;
    // The activity's own item may be a clone.
    const item = activity.item.actor?.items.get(activity.item.id ?? "");
    if (!item || usage[MODULE_ID] || !isCast(activity, usage)) return own();
    // The caller expects dnd5e's results, and not the module's report.
    let results: unknown;
    const show = async (level: number) => {
      // Start-up waits for this file, so code that can load later is in the adapter.
      const { useWithoutSlot } = await import("./index.js");
      results = await useWithoutSlot(activity, level, ...args);
    };
    await router.cast({ item, own: () => (results = own()), show: isSpell(item) ? show : undefined });
    return results;
  }

  // Midi-QOL picks targets and runs its checks before dnd5e's own hook fires, in classes that it installs as it starts.
  // So `use` itself is wrapped, and only once those are in place.
  Hooks.once("ready", () => {
    for (const path of activityClassPaths()) wrapMethodAt(path, "use", onUse);
  });

  hooks5e().on("dnd5e.restCompleted", (actor, { type }) => {
    if (type === "long") router.rest(actor);
  });
}
