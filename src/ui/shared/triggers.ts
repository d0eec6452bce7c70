// The buttons that fire a trigger.
import type { Trigger } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";
import type { Borne } from "../../play/effects/ongoing.js";
import { hasResult, triggerKey } from "../../play/effects/triggers.js";
import { visibleTriggers } from "../../play/storage/visible.js";
import type { Button } from "./buttons.js";

/** A trigger that has no chance always has its result, so its button applies it. */
export const firingLabel = ({ chance }: Trigger): string => t(chance ? "Firing.roll" : "Firing.apply");

/** The button that fires a trigger by hand, if this user has something to roll or apply. */
export function triggerButtons(actor: Actor.Implementation, borne: Borne<Trigger>): Button[] {
  const { effect } = borne;
  if (!actor.isOwner || effect.at === "cast" || !hasResult(effect)) return [];
  const id = triggerKey(borne);
  // A draw that this user does not know of may have deepened the mark, and replaced this trigger.
  if (effect.stage === "first" && !game.user.isGM && !visibleTriggers(actor).some(({ key }) => key === id)) return [];
  return [{ action: "fireTrigger", id, label: firingLabel(effect), look: "tool" }];
}
