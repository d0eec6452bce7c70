// Runs dnd5e's normal cast without spending a slot.
import { newId } from "../../../foundry/documents.js";
import { listen } from "../../../foundry/hooks.js";
import { MODULE_ID } from "../../../foundry/module.js";
import type { Host } from "../../host.js";
import { messageDataFor, usableSpell } from "./card-spell.js";
import {
  activitiesOf,
  activityChoiceDialog,
  spell5e,
  takesSlot,
  type Activity,
  type Usage,
  type UseArguments,
} from "./documents.js";
import { takePayment, wandActivityOf } from "./wands.js";

/** `create: false` would be shorter, but Midi-QOL writes to that option. */
const noExtras = () =>
  ({ consume: false, create: { measuredTemplate: false, summons: false }, concentration: { begin: false } }) as const;

/** Uses an activity, and tells whether dnd5e began the use. Another module may refuse it before that. */
async function attempt(activity: Activity, usage: Usage, dialog: object, message: object) {
  const id = newId();
  let hasBegun = false;
  const stopListening = listen(["dnd5e.preUseActivity"], (_activity, begun: Usage) => {
    hasBegun ||= begun[MODULE_ID] === id;
  });
  // The id also keeps the module from catching this use. Midi-QOL writes to the arguments, so it is given copies.
  const args = foundry.utils.deepClone<UseArguments>([{ ...usage, [MODULE_ID]: id }, dialog, message]);
  const results = await activity.use(...args).finally(stopListening);
  return { results, hasBegun };
}

/** Uses an activity at a fixed level. Neither its dialog nor its chat card can spend a slot. */
export async function useWithoutSlot(activity: Activity, level: number, ...[usage, dialog, message]: UseArguments) {
  const { mergeObject } = foundry.utils;
  // `scaling: false` hides the choice of level. The spell still scales to the level of `spell.slot`.
  const fixedLevel = { ...usage, scaling: false, spell: { slot: `spell${level}` } };
  const isFree = usage?.consume === false || wandActivityOf(activity.item) !== undefined;
  const consume = !isFree && { ...usage?.consume, spellSlot: false };
  const display = { consume: !isFree && { spellSlot: false } };
  const payment = await takePayment(activity.item);
  const card = mergeObject({ ...message, hasConsumption: false }, payment, { inplace: false });

  const prompt = mergeObject({ options: { display } }, dialog);
  const { results, hasBegun } = await attempt(activity, { ...fixedLevel, consume }, prompt, card);
  if (results) return results;
  // The spell is already cast, so it is posted whatever stopped the use: another module, or closing dnd5e's dialog.
  if (hasBegun) return (await attempt(activity, { ...fixedLevel, ...noExtras() }, { configure: false }, card)).results;
  await spell5e(activity.item).displayCard();
  return undefined;
}

/** Asks, as a click on the sheet does, if there is more than one way to cast the spell. */
async function chooseActivity(spell: Item.Implementation): Promise<Activity | undefined> {
  const activities = activitiesOf(spell).filter(({ midiProperties }) => !midiProperties?.automationOnly);
  const ways = activities.filter(takesSlot);
  const chosen = ways.length > 1 ? await activityChoiceDialog().create(spell) : undefined;
  return chosen ?? ways[0] ?? activities[0];
}

export const showSpell: Host["showSpell"] = async (cast, level, { isBegun = false } = {}) => {
  const spell = usableSpell(cast);
  const activity = await chooseActivity(spell);
  if (!activity) return spell5e(spell).displayCard();
  const usage = isBegun ? { concentration: { begin: false } } : {};
  if (spell === cast) return useWithoutSlot(activity, level, usage, {});
  // A scroll's spell costs nothing, and its card carries a copy of it.
  return useWithoutSlot(activity, level, { ...usage, consume: false }, {}, { data: messageDataFor(spell) });
};
