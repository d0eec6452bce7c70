// A few plain lines that say what a spell's effects do.
import { amountText } from "../../engine/amounts.js";
import { facesText, linesOf, type Line } from "../../engine/effect-lines.js";
import type { Effect, OfKind, UnrolledOutcome } from "../../engine/effects.js";
import type { SpellEffects, SpellSave } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import { outcomeSummary } from "./effects.js";
import { durationText, signedText } from "./numbers.js";

/** A summary, which names the catch and leaves out its text. */
export const spellEffectLines = (effects: SpellEffects): string[] => [
  ...ruleLines(effects),
  ...debtLines(effects, outcomeSummary),
];

/** Every line but the catch. */
export function ruleLines({ onTargets, eachRound, onCaster, radius, save, lasts, wait }: SpellEffects): string[] {
  const [first, later] = [listed(onTargets), listed(eachRound)];
  const own = listed(onCaster, ({ effect }) => effect.kind !== "debt");
  return [
    first && t("SpellEffects.onTargets", { effects: first }),
    later && t(save ? "SpellEffects.eachRoundSaved" : "SpellEffects.eachRound", { effects: later }),
    radius && t("SpellEffects.radius", { radius }),
    save && saveText(save),
    own && t("SpellEffects.onCaster", { effects: own }),
    lasts && t("SpellEffects.lasts", { duration: durationText(lasts) }),
    wait && t("SpellEffects.wait", { duration: durationText(wait) }),
  ].filter((line): line is string => Boolean(line));
}

/** A line for each debt that the caster runs up, with its whole text. */
export const catchLines = (effects: SpellEffects): string[] =>
  debtLines(effects, (debt) => {
    const text = debt.text?.replace(D6_MARKER, (_, faces: string) => t("SpellEffects.part", { faces }));
    if (debt.label && text) return t("SpellEffects.debt", { name: outcomeSummary(debt) ?? "", text });
    return outcomeSummary(text ? { ...debt, label: debt.lasts ? text.replace(/\.$/, "") : text } : debt);
  });

const debtLines = ({ onCaster = [] }: SpellEffects, word: (debt: OfKind<Effect, "debt">) => string | undefined) =>
  linesOf(onCaster).flatMap(({ effect, on }) =>
    effect.kind === "debt" ? t("Scroll.catch", { catch: withFaces(word(effect) ?? "", on) }) : [],
  );

/** Starts the part of a text that is read on some faces of a d6. */
const D6_MARKER = /\[([1-6](?: ?[,–-] ?[1-6])*)\]/g;

/** An effect's name, with the details that its editor sets. Returns undefined for an effect that has no name. */
export function effectSummary(effect: UnrolledOutcome): string | undefined {
  if (effect.kind === "damage" && effect.type) {
    return t("SpellEffects.typedDamage", { amount: amountText(effect.amount), type: t(`DamageType.${effect.type}`) });
  }
  let summary = outcomeSummary(effect);
  if (effect.kind !== "condition" || !summary) return summary;
  const { burns, untilCheck } = effect;
  if (burns) summary = t("SpellEffects.burns", { effect: summary, faces: burns });
  return untilCheck ? t("SpellEffects.untilCheck", { effect: summary, ability: t(`Ability.${untilCheck}`) }) : summary;
}

const withFaces = (effect: string, on: string) =>
  on ? t("SpellEffects.onFaces", { effect, faces: facesText(on) }) : effect;

const listed = (effects: readonly Effect[] = [], isListed: (line: Line) => boolean = () => true) =>
  linesOf(effects)
    .filter(isListed)
    .flatMap(({ effect, on }) => (effect.kind === "draw" ? [] : withFaces(effectSummary(effect) ?? "", on)))
    .join(" · ");

function saveText({ pass, modifier, ability }: SpellSave): string {
  const result = t(`SpellEffects.pass.${pass}`);
  const save = host.saveAbility
    ? t("SpellEffects.abilitySave", { ability: t(`Ability.${ability ?? host.saveAbility}`) })
    : t("SpellEffects.spellSave");
  if (!modifier) return t("SpellEffects.save", { save, result });
  return t("SpellEffects.saveAt", { save, result, modifier: signedText(modifier) });
}
