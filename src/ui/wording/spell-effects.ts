// A few plain lines that say what a spell's effects do.
import { amountText } from "../../engine/amounts.js";
import { facesText, linesOf, type Line } from "../../engine/effect-lines.js";
import type { Effect, UnrolledOutcome } from "../../engine/effects.js";
import type { SpellEffects, SpellSave } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import { outcomeName, outcomeSummary } from "./effects.js";
import { durationText } from "./numbers.js";

export const spellEffectLines = (effects: SpellEffects): string[] => [...ruleLines(effects), ...catchLines(effects)];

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
export const catchLines = ({ onCaster = [] }: SpellEffects): string[] =>
  linesOf(onCaster).flatMap(({ effect, on }) => {
    if (effect.kind !== "debt") return [];
    const text = effect.text?.replace(D6_MARKER, (_, faces: string) => t("SpellEffects.part", { faces }));
    const words = effect.label && text ? t("SpellEffects.debt", { name: effect.label, text }) : text;
    const summary = effectSummary(words ? { ...effect, label: words } : effect) ?? "";
    return t("Scroll.catch", { catch: withFaces(summary, on) });
  });

/** Starts the part of a text that is read on some faces of a d6. */
const D6_MARKER = /\[([1-6](?: ?[,–-] ?[1-6])*)\]/g;

/** An effect's name, with the details that its editor sets. Returns undefined for an effect that has no name. */
export function effectSummary(effect: UnrolledOutcome): string | undefined {
  if (effect.kind === "damage" && effect.type) {
    return t("SpellEffects.typedDamage", { amount: amountText(effect.amount), type: t(`DamageType.${effect.type}`) });
  }
  if (effect.kind === "debt" && effect.lasts) {
    return t("SpellEffects.due", { effect: outcomeName(effect) ?? "", duration: durationText(effect.lasts) });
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
  return t("SpellEffects.saveAt", { save, result, modifier: modifier > 0 ? `+${modifier}` : `−${-modifier}` });
}
