// The words for what a relic does, and for what it has left.
import { amountText } from "../../engine/amounts.js";
import { RelicTraits } from "../../engine/relics.js";
import { plural, t } from "../../foundry/i18n.js";
import { certainUses, ruleOf, type Plan } from "../../play/casting/plan.js";
import type { Relic } from "../../play/relics/relics.js";
import type { PlannedUse } from "../../play/relics/uses.js";
import { catchLines, effectsText } from "./spell-effects.js";

/** What a relic does in one cast, as far as that does not depend on the dice. */
export const useLines = ({ safeDice, unmatchedFace, riskChange, points = 0 }: Omit<PlannedUse, "relic">): string[] =>
  [
    safeDice && t("Relic.does.safeDice", safeDice),
    unmatchedFace && t("Relic.does.unmatchedFace", { face: unmatchedFace }),
    riskChange && t(riskChange < 0 ? "Relic.does.lessRisk" : "Relic.does.moreRisk", { change: Math.abs(riskChange) }),
    points > 0 && plural("Relic.does.pays", points),
  ].filter((line) => typeof line === "string");

function absorbLine({ absorbs = [] }: RelicTraits): string[] {
  const [only, other] = absorbs;
  return only ? [t(`Relic.does.absorbs.${other ? "any" : only}`)] : [];
}

const priceLine = ({ onUse = [] }: RelicTraits): string[] =>
  onUse.length > 0 ? [t("Relic.price", { effects: effectsText(onUse) })] : [];

/** A sentence for each trait but the charges. */
export const traitLines = (traits: RelicTraits): string[] => [
  ...useLines(traits),
  ...absorbLine(traits),
  ...(traits.stores ? [plural("Relic.does.stores", traits.stores)] : []),
  ...(traits.restores === undefined ? [] : [t("Relic.does.restores", { amount: amountText(traits.restores) })]),
  ...priceLine(traits),
];

/** The same, with each debt in full on a line of its own. */
export function traitLinesInFull({ onUse = [], ...traits }: RelicTraits): string[] {
  const others = onUse.filter(({ kind }) => kind !== "debt");
  return [...traitLines({ ...traits, onUse: others }), ...catchLines({ onCaster: onUse })];
}

/** Only a relic's owners may know what it has left, which would tell others of private casts. */
export function stockLines({ item, traits, chargesLeft, stored }: Relic): string[] {
  if (!item.isOwner) return [];
  return [
    chargesLeft === 0 ? t("Relic.usedUp") : chargesLeft && plural("Relic.chargesLeft", chargesLeft),
    traits.stores && t("Relic.holds", { stored, max: traits.stores }),
  ].filter((line) => typeof line === "string");
}

/** A line for each relic that a cast will use, or may. */
export function relicLines(plan: Plan): string[] {
  const certain = certainUses(plan);
  return plan.relics.flatMap((relic) => {
    const { item, traits } = relic;
    const use = certain.find((candidate) => candidate.relic === relic);
    const does = [...(use ? useLines(use) : []), ...(ruleOf(plan) === "invocation" ? absorbLine(traits) : [])];
    return does.length > 0
      ? t("Strike.effect", { name: item.name, text: [...does, ...priceLine(traits)].join(" ") })
      : [];
  });
}
