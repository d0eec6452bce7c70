// An actor's spell points as one number, for the API and for a token's bar.
import type { Pool } from "../../api.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { adjustSpent } from "../time/rest.js";
import { pointsLeft } from "./charges.js";
import { lazyCasterState } from "./plan.js";

/** The pool without the casts that this user may not see. Returns undefined for an actor who is not on spell points. */
export function visiblePool(actor: Actor.Implementation): Pool | undefined {
  const state = lazyCasterState(actor)();
  const max = state.caster.points?.pool;
  return max === undefined ? undefined : { left: pointsLeft(max, state.today), max };
}

/** Changes the points that are left. They stop at 0, and at the maximum less what is set aside. */
export async function changePool(actor: Actor.Implementation, change: (left: number) => number): Promise<void> {
  requireOwner(actor);
  const { max } = visiblePool(actor) ?? {};
  if (max === undefined) throw new Problem(t("Pool.none", { name: nameOf(actor) }));
  await adjustSpent(actor, (spent) => {
    // More than the maximum may be spent, as after the maximum has fallen.
    const left = pointsLeft(max, { spent });
    const wanted = Math.max(0, change(left));
    return wanted === left ? spent : max - wanted;
  });
}
