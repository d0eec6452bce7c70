import { spellCost } from "../../engine/rules.js";
import { listOf, plural, t, type StringKey } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import type { Caster } from "../../play/casting/caster.js";
import { pointsLeft } from "../../play/casting/charges.js";
import { lazyCasterState, type LazyCasterState } from "../../play/casting/plan.js";
import { totalStored } from "../../play/relics/relics.js";
import { adjustSpent } from "../../play/time/rest.js";
import { setPoolBar, showsPoolBar } from "../../play/tokens/bar.js";
import { button, TOOL } from "../shared/buttons.js";
import { redrawLiveViews } from "../shared/live-views.js";

/** The pool, and any notes on spell points. Returns undefined if there is neither. */
export function poolView({ caster, today, relics }: ReturnType<LazyCasterState>) {
  const notes = notesOn(caster);
  if (!caster.points) return notes.length > 0 ? { notes } : undefined;
  const { pool } = caster.points;
  const left = pointsLeft(pool, today);
  const stored = caster.actor.isOwner ? totalStored(relics) : 0;
  return {
    notes,
    barButtons: caster.actor.isOwner ? [barButton(caster.actor)] : [],
    pool: {
      left,
      max: pool,
      spent: today.spent,
      width: pool > 0 ? Math.round((100 * left) / pool) : 0,
      breakdown: [...breakdownOf(caster), ...(stored > 0 ? [plural("Pool.inRelics", stored)] : [])],
      editable: caster.actor.isOwner,
    },
  };
}

export async function saveSpent(actor: Actor.Implementation, value: unknown): Promise<void> {
  const { setAside } = lazyCasterState(actor)().today;
  if (Number(value) < setAside) throw new Problem(plural("Pool.setAside", setAside));
  await adjustSpent(actor, () => Number(value));
}

/** The button that puts the pool on the actor's tokens, or takes it off. */
const barButton = (actor: Actor.Implementation) =>
  showsPoolBar(actor) ? button("hideBar", "", "Pool.hideBar", TOOL) : button("showBar", "", "Pool.showBar", TOOL);

/** A change to a token does not redraw its actor's sheet, so the button is redrawn here. */
export const switchBar = (actor: Actor.Implementation, shown: boolean): Promise<void> =>
  setPoolBar(actor, shown).finally(redrawLiveViews);

function breakdownOf({ profile, slots, rules }: Caster): string[] {
  if (profile.pool !== null) return [t("Pool.overridden")];
  const terms = slots.map(({ count, level }) => t("Pool.term", { count, cost: spellCost(level, rules) })).join(" + ");
  const assumed = slots.filter((slot) => slot.fromClassTable).map(({ level }) => String(level));
  return [
    t("Pool.breakdown", { terms }),
    ...(assumed.length > 0 ? [plural("Pool.fromClassTable", assumed.length, { levels: listOf(assumed) })] : []),
  ];
}

function notesOn({ actor, profile, sheet, kind, level, pool, chaotic, wantsPoints, points }: Caster): string[] {
  if (points) return chaotic === false ? [t("Pool.notChaotic")] : [];
  const mightWant = kind !== "divine" && kind !== "none" && profile.points === null && setting("spellPoints") !== "off";
  if (!wantsPoints && !(mightWant && actor.isOwner)) return [];
  const lacksLevel = level === undefined;
  const notes: (StringKey | false)[] = sheet.lacksClass
    ? wantsPoints
      ? ["Missing.waiting", lacksLevel && "Missing.setLevel", pool === undefined && "Missing.setPool"]
      : ["Missing.switchedOff"]
    : [
        wantsPoints ? "Missing.waiting" : sheet.kind ? "Missing.switchedOff" : "Missing.class",
        lacksLevel && "Missing.level",
        pool === undefined && (wantsPoints || !sheet.kind) && "Missing.slots",
      ];
  return notes.flatMap((key) => (key ? t(key) : []));
}
