// Concentration, for a spell whose effects the module applies in place of the system's card.
import { MODULE_ID, rawFlags } from "../../../foundry/module.js";
import { usableSpell } from "./card-spell.js";
import { activitiesOf, actor5e, setting5e, spell5e, takesSlot } from "./documents.js";

/** Starts it as `Activity#use` does, with no dialog, card or cost, and none of Midi-QOL's automation. */
export async function beginSpell(item: Item.Implementation, level: number, cast: string): Promise<void> {
  const spell = usableSpell(item);
  const activities = activitiesOf(spell);
  const activity = activities.find(takesSlot) ?? activities[0];
  if (!spell.actor || !activity?.requiresConcentration || setting5e("disableConcentration")) return;
  const caster = actor5e(spell.actor);
  const limit = caster.system.attributes?.concentration?.limit;
  if (!limit) return;

  const earlier = [...caster.concentration.effects];
  const begun = await caster.beginConcentrating(activity, {
    "flags.dnd5e.scaling": level - spell5e(spell).system.level,
    [`flags.${MODULE_ID}.cast`]: cast,
  });
  const [oldest] = earlier;
  if (begun && oldest && earlier.length >= limit) await caster.endConcentration(oldest.id);
}

/** Goes by the cast and not by its spell, since a later cast of that spell may hold the concentration by now. */
export async function endSpell(actor: Actor.Implementation, cast: string): Promise<void> {
  const caster = actor5e(actor);
  const begun = [...caster.concentration.effects].find((effect) => rawFlags(effect)?.cast === cast);
  if (begun) await caster.endConcentration(begun.id);
}
