// The words for each kind of ongoing effect.
import { amountText } from "../../engine/amounts.js";
import { CHANCE_FACES } from "../../engine/effects.js";
import type { Modifier, Ongoing, Outcome, Trigger, UnrolledOutcome, Weakness } from "../../engine/effects.js";
import { hasString, listOf, lookUpString, t } from "../../foundry/i18n.js";
import type { Carrier } from "../../play/effects/ongoing.js";
import { conditionName, markName, outcomeSummary } from "./effects.js";
import { signedText } from "./numbers.js";

/** A built-in scene or reminder is stored as its key, and a referee's own as its words. */
const builtInOrOwn = (group: "Scene" | "Reminder") => (stored: string) =>
  /^[\w-]+$/.test(stored) && hasString(`${group}.${stored}`) ? lookUpString(`${group}.${stored}`) : stored;

export const sceneText = builtInOrOwn("Scene");
export const reminderText = builtInOrOwn("Reminder");

/** The name of the condition or mark that an effect comes from. */
export const sourceName = ({ entry }: { entry: Pick<Carrier, "kind" | "key" | "label" | "note" | "text"> }): string =>
  entry.kind === "mark" ? markName(entry) : conditionName(entry);

export const inScene = (effect: string, when: string | undefined): string =>
  when ? t("Ongoing.inScene", { effect, scene: sceneText(when) }) : effect;

/** Such as "−2 on attacks and saves in sunlight". */
export function modifierText({ amount, rolls, against, when }: Modifier): string {
  const values = { amount: signedText(amount), rolls: listOf(rolls.map((roll) => t(`Ongoing.rolls.${roll}`))) };
  const effect = against
    ? t("Ongoing.modifierAgainst", { ...values, type: t(`DamageType.${against}`) })
    : t("Ongoing.modifier", values);
  return inScene(effect, when);
}

/** Such as "double fire damage". */
export function weaknessText({ times, plus, against, when }: Weakness): string {
  const damage = against ? t("Ongoing.typedDamage", { type: t(`DamageType.${against}`) }) : t("Ongoing.anyDamage");
  const parts = [
    times && (times === 2 ? t("Ongoing.double", { damage }) : t("Ongoing.times", { damage, times })),
    plus && t("Ongoing.plus", { damage, plus }),
  ];
  return inScene(listOf(parts.filter((part) => typeof part === "string")), when);
}

export const chanceInSix = (chance: number): string => t("Ongoing.chance", { chance, faces: CHANCE_FACES });

/** What a trigger does, without its moment: such as "on a 1 in 6, Possessed for 1 round". */
export function triggerText({ chance, reminder, spoils, effects = [], when }: Trigger): string {
  const results = effects.flatMap((effect) => effectSummary(effect) ?? []);
  const result = listOf(spoils ? [t("Ongoing.spoils"), ...results] : results);
  // The scene and the chance belong to the result or, if there is none, to the reminder.
  const [main = "", opening] = [result, reminder && reminderText(reminder)].filter(Boolean);
  const effect = inScene(chance ? t("Ongoing.onChance", { chance: chanceInSix(chance), effect: main }) : main, when);
  return opening ? t("Ongoing.after", { reminder: opening, effect }) : effect;
}

/** All that an ongoing effect does, with its moment. */
export function textAtAnyStage(effect: Ongoing): string {
  if (effect.kind === "modifier") return modifierText(effect);
  if (effect.kind === "weakness") return weaknessText(effect);
  if (effect.kind === "sign") return t("Ongoing.sign");
  return effect.at === "event" ? triggerText(effect) : t(`Ongoing.fires.${effect.at}`, { effect: triggerText(effect) });
}

/** All that an ongoing effect does, with its moment and its stage. */
export const ongoingText = (effect: Ongoing): string =>
  effect.stage ? t(`Ongoing.atStage.${effect.stage}`, { effect: textAtAnyStage(effect) }) : textAtAnyStage(effect);

type Stored = Pick<Carrier, "ongoing" | "text"> & { deepened?: boolean };

/** The ongoing effects that a condition, or one draw of a mark, stores and that its own text does not state. */
const unstatedRules = ({ ongoing = [], text = "", deepened = false }: Stored): string[] =>
  ongoing
    .filter(({ stage }) => (stage === "deepened") === deepened)
    .map(textAtAnyStage)
    .filter((sentence) => !text.includes(sentence));

/** A paragraph for an entry, to follow its text. */
export function ownRulesText(entry: Stored): string | undefined {
  const rules = unstatedRules(entry);
  return rules.length > 0 ? t("Ongoing.rules", { effects: rules.join("; ") }) : undefined;
}

const withDetails = (effect: string | undefined, details: readonly string[]) =>
  effect && details.length > 0 ? t("SpellEffects.withDetails", { effect, details: details.join("; ") }) : effect;

/** An outcome's name and duration, as on a card, with the ongoing effects that nothing else there states. */
export const rolledSummary = (outcome: Outcome, deepened = false): string | undefined =>
  withDetails(outcomeSummary(outcome), "ongoing" in outcome ? unstatedRules({ ...outcome, deepened }) : []);

/**
 * An effect's name, with the details that its editor sets. Returns undefined for an effect that has no name. By default
 * it names only the ongoing effects that the effect stores, since a built-in one's text states its own.
 */
export function effectSummary(effect: UnrolledOutcome, ongoing?: readonly Ongoing[]): string | undefined {
  if (effect.kind === "damage" && effect.type) {
    return t("SpellEffects.typedDamage", { amount: amountText(effect.amount), type: t(`DamageType.${effect.type}`) });
  }
  if (effect.kind !== "condition" && effect.kind !== "mark") return outcomeSummary(effect);
  const details = (ongoing ?? effect.ongoing ?? []).map(ongoingText);
  if (effect.kind === "condition") {
    if (effect.burns) details.push(t("SpellEffects.burns", { faces: effect.burns }));
    if (effect.untilCheck) details.push(t("SpellEffects.untilCheck", { ability: t(`Ability.${effect.untilCheck}`) }));
  }
  return withDetails(outcomeSummary(effect), details);
}
