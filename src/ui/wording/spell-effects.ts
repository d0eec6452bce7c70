// A few plain lines that say what a spell's effects do.
import { facesText, linesOf, type Line } from "../../engine/effect-lines.js";
import type { Effect } from "../../engine/effects.js";
import type { SpellEffects, SpellSave } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import { outcomeSummary } from "./effects.js";
import { durationText } from "./numbers.js";

export const spellEffectLines = (effects: SpellEffects): string[] => [...ruleLines(effects), ...catchLines(effects)];

/** Every line but the catch. */
export function ruleLines({ onTargets, eachRound, onCaster, radius, save, lasts, wait }: SpellEffects): string[] {
  const [first, later] = [listed(onTargets), listed(eachRound)];
  const own = listed(onCaster, (line) => !isDebt(line));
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

/** A line for each debt that the caster runs up. A debt with no name of its own is named by its text. */
export const catchLines = ({ onCaster = [] }: SpellEffects): string[] =>
  linesOf(onCaster).flatMap(({ effect, on }) => {
    if (effect.kind !== "debt") return [];
    const { label, text } = effect;
    const name = summaryOf({ effect: label || !text ? effect : { ...effect, label: text.replace(/\.$/, "") }, on });
    return t("Scroll.catch", { catch: label && text ? t("SpellEffects.debt", { name, text }) : name });
  });

const isDebt = ({ effect }: Line) => effect.kind === "debt";

const listed = (effects: readonly Effect[] = [], isListed: (line: Line) => boolean = () => true) =>
  linesOf(effects).filter(isListed).map(summaryOf).join(" · ");

function summaryOf({ effect, on }: Line): string {
  let summary = (effect.kind !== "draw" && outcomeSummary(effect)) || "";
  if (effect.kind === "condition" && effect.burns) {
    summary = t("SpellEffects.burns", { effect: summary, faces: effect.burns });
  }
  return on ? t("SpellEffects.onFaces", { effect: summary, faces: facesText(on) }) : summary;
}

function saveText({ pass, modifier }: SpellSave): string {
  const result = t(`SpellEffects.pass.${pass}`);
  if (!modifier) return t("SpellEffects.save", { result });
  return t("SpellEffects.saveAt", { result, modifier: modifier > 0 ? `+${modifier}` : `−${-modifier}` });
}
