// Starts concentration as `Activity#use` does, with no dialog, card or cost, and none of Midi-QOL's automation.
import { usableSpell } from "./card-spell.js";
import { activitiesOf, actor5e, setting5e, spell5e, takesSlot } from "./documents.js";

export async function beginSpell(cast: Item.Implementation, level: number): Promise<void> {
  const spell = usableSpell(cast);
  const activities = activitiesOf(spell);
  const activity = activities.find(takesSlot) ?? activities[0];
  if (!spell.actor || !activity?.requiresConcentration || setting5e("disableConcentration")) return;
  const caster = actor5e(spell.actor);
  const limit = caster.system.attributes?.concentration?.limit;
  if (!limit) return;

  const earlier = [...caster.concentration.effects];
  const begun = await caster.beginConcentrating(activity, {
    "flags.dnd5e.scaling": level - spell5e(spell).system.level,
  });
  const [oldest] = earlier;
  if (begun && oldest && earlier.length >= limit) await caster.endConcentration(oldest.id);
}
