// A few plain lines that say what a spell's effects do.
import { facesText, linesOf, type Line } from "../../engine/effect-lines.js";
import { Outcome, type Effect, type OfKind, type UnrolledOutcome } from "../../engine/effects.js";
import type { SpellEffects, SpellSave } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { host } from "../../hosts/active.js";
import { ongoingOn } from "../../play/effects/ongoing.js";
import { outcomeSummary } from "./effects.js";
import { durationText, signedText } from "./numbers.js";
import { effectSummary, rolledSummary } from "./ongoing.js";

/** A summary, which names the catch and leaves out its text. */
export const spellEffectLines = (effects: SpellEffects): string[] => [
  ...ruleLines(effects),
  ...debtLines(effects, outcomeSummary),
];

/** Every line but the catch. */
export function ruleLines({ onTargets, eachRound, onCaster, radius, save, lasts, wait }: SpellEffects): string[] {
  const [first, later] = [effectsText(onTargets), effectsText(eachRound)];
  const own = effectsText(onCaster, ({ effect }) => effect.kind !== "debt");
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

/** For a list of effects that is shown without their texts. A built-in condition or mark is named with its rules too. */
export function summaryWithRules(effect: UnrolledOutcome): string | undefined {
  if ((effect.kind !== "condition" && effect.kind !== "mark") || effect.ongoing) return effectSummary(effect);
  const rules = ongoingOn(effect).filter(({ kind }) => kind !== "sign");
  return effectSummary(effect, rules);
}

const withFaces = (effect: string, on: string) =>
  on ? t("SpellEffects.onFaces", { effect, faces: facesText(on) }) : effect;

export const effectsText = (effects: readonly Effect[] = [], isListed: (line: Line) => boolean = () => true) =>
  linesOf(effects)
    .filter(isListed)
    .flatMap(({ effect, on }) => (effect.kind === "draw" ? [] : withFaces(summaryWithRules(effect) ?? "", on)))
    .join(" · ");

function saveText({ pass, modifier, ability }: SpellSave): string {
  const result = t(`SpellEffects.pass.${pass}`);
  const save = host.saveAbility
    ? t("SpellEffects.abilitySave", { ability: t(`Ability.${ability ?? host.saveAbility}`) })
    : t("SpellEffects.spellSave");
  if (!modifier) return t("SpellEffects.save", { save, result });
  return t("SpellEffects.saveAt", { save, result, modifier: signedText(modifier) });
}

/** What rolled effects did. Unless `isRolled`, a debt's text is left out: it is the spell's catch, which the card has. */
export function outcomeLines(outcomes: readonly Outcome[], isRolled = true): string[] {
  return outcomes.flatMap((outcome) => {
    if (outcome.kind === "condition" && outcome.running) return [];
    if (outcome.kind === "debt")
      return isRolled && outcome.text ? t("Scroll.catch", { catch: outcome.text }) : t("Strike.debt");
    const [name, text] = [rolledSummary(outcome), "text" in outcome ? outcome.text : undefined];
    return name && text ? t("Strike.effect", { name, text }) : (name ?? []);
  });
}
