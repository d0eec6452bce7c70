// The words for an ongoing effect that bore on a roll, on damage or on a cast.
import { CHANCE_FACES, type Modifier } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";
import type { Citation, Cited } from "../../play/storage/citations.js";
import type { Dealt, RecordedOutcome } from "../../play/storage/draws.js";
import { spoilsSpell, type RecordedTrigger } from "../../play/storage/triggers.js";
import { rolledText } from "./numbers.js";
import { modifierText, reminderText, rolledSummary, sourceName, triggerText, weaknessText } from "./ongoing.js";

const citedText = (source: Citation, effect: string) =>
  t(`Cited.${source.leftOut ?? "counted"}`, { name: sourceName(source), effect });

export const modifierLines = (modifiers: readonly Cited<Modifier>[] = []): string[] =>
  modifiers.map((source) => citedText(source, modifierText(source.effect)));

export const weaknessLines = ({ weaknesses = [] }: Dealt): string[] =>
  weaknesses.map((source) => citedText(source, weaknessText(source.effect)));

/** What damage came to and why, if that is not the amount that was rolled. `name` is that of whoever took it. */
export function damageLine(damage: Dealt, name?: string): string | undefined {
  const { dealt } = damage;
  if (dealt === undefined) return undefined;
  const taken = name ? t("Cited.takenBy", { name, damage: dealt }) : t("Cited.taken", { damage: dealt });
  return [taken, ...weaknessLines(damage)].join(" ");
}

export const damageLines = (outcomes: readonly RecordedOutcome[], name?: string): string[] =>
  outcomes.flatMap((outcome) => (outcome.skipped ? [] : (damageLine(outcome, name) ?? [])));

/** What a rolled trigger did, and sentences on its dice and its damage. */
export function triggerResult(trigger: RecordedTrigger, { withReminder = true } = {}) {
  const { source, struck, dice, outcomes } = trigger;
  const { reminder } = source.effect;
  const results = [
    reminder && (withReminder || outcomes.length === 0) && reminderText(reminder),
    spoilsSpell(trigger) && t("Cited.spoils"),
    ...outcomes.map((outcome) => rolledSummary(outcome)),
  ].filter(Boolean);
  const notes = [
    dice.length > 0 && t("Cited.dice", { dice: dice.map(rolledText).join(" · ") }),
    ...damageLines(outcomes),
    outcomes.some(({ byHand }) => byHand) && t("Cited.applyByHand"),
  ].filter(Boolean);
  return { effect: struck && results.length > 0 ? results.join("; ") : t("Cited.nothing"), notes };
}

/** What a trigger did, in sentences. */
export function triggerLine(trigger: RecordedTrigger): string {
  const { source, face } = trigger;
  const { chance } = source.effect;
  if (source.leftOut) return citedText(source, triggerText(source.effect));
  const { effect, notes } = triggerResult(trigger);
  const rolled = face && chance && { name: sourceName(source), face, chance, faces: CHANCE_FACES };
  return [rolled ? t("Cited.rolled", { ...rolled, effect }) : citedText(source, effect), ...notes].join(" ");
}

/** The heading of a trigger that was fired outside a cast. A reader who may not know of its mark has no trigger. */
export function firingVerdict(trigger: RecordedTrigger | undefined): string {
  if (!trigger) return t("Firing.unknown");
  return t(trigger.struck ? "Firing.struck" : "Firing.missed", { name: sourceName(trigger.source) });
}
