// The words for an ongoing effect that bore on a roll, on damage or on a cast.
import { CHANCE_FACES, type Modifier } from "../../engine/effects.js";
import { t } from "../../foundry/i18n.js";
import type { Citation, Cited } from "../../play/storage/citations.js";
import type { Dealt, RecordedOutcome } from "../../play/storage/draws.js";
import { spoilsSpell, type RecordedTrigger } from "../../play/storage/triggers.js";
import { conditionName, markName, outcomeSummary } from "./effects.js";
import { rolledText } from "./numbers.js";
import { modifierText, reminderText, triggerText, weaknessText } from "./ongoing.js";

const nameOf = ({ entry }: Citation) => (entry.kind === "mark" ? markName(entry) : conditionName(entry));

const citedText = (source: Citation, effect: string) =>
  t(`Cited.${source.leftOut ?? "counted"}`, { name: nameOf(source), effect });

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

/** What a trigger did, in sentences. */
export function triggerLine(trigger: RecordedTrigger): string {
  const { source, face, struck, dice, outcomes } = trigger;
  const { chance, reminder } = source.effect;
  if (source.leftOut) return citedText(source, triggerText(source.effect));
  const name = nameOf(source);
  const rolled = face && chance && { name, face, chance, faces: CHANCE_FACES };
  const results = [
    reminder && reminderText(reminder),
    spoilsSpell(trigger) && t("Cited.spoils"),
    ...outcomes.map(outcomeSummary),
  ].filter(Boolean);
  const effect = struck && results.length > 0 ? results.join("; ") : t("Cited.nothing");
  return [
    rolled ? t("Cited.rolled", { ...rolled, effect }) : citedText(source, effect),
    dice.length > 0 && t("Cited.dice", { dice: dice.map(rolledText).join(" · ") }),
    ...damageLines(outcomes),
    outcomes.some(({ byHand }) => byHand) && t("Cited.byHand"),
  ]
    .filter(Boolean)
    .join(" ");
}
