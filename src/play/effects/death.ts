// Who is down, and who is dead. The module only reads this: no result of its own kills.
import { host } from "../../hosts/active.js";

/** Returns undefined unless they are 0 or fewer. A sheet whose hit points have not been filled in has a maximum of 0. */
function hitPointsWhileDown(actor: Actor.Implementation): number | undefined {
  const { hitPoints } = host.readVitals(actor);
  return hitPoints && hitPoints.max > 0 && hitPoints.value <= 0 ? hitPoints.value : undefined;
}

export const isDown = (actor: Actor.Implementation): boolean => hitPointsWhileDown(actor) !== undefined;

/** A creature that is down is dead. A player's character may only be dying, which the game system decides. */
export function isDead(actor: Actor.Implementation): boolean {
  if (actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return true;
  const hitPoints = hitPointsWhileDown(actor);
  return hitPoints !== undefined && (!actor.hasPlayerOwner || host.diesAt?.(hitPoints, actor) === true);
}
