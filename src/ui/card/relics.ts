// The part of a card that shows what a relic did, and what that cost.
import { plural, t } from "../../foundry/i18n.js";
import { Receipt } from "../../play/storage/receipt.js";
import { RelicUse } from "../../play/storage/relic-use.js";
import { damageLines } from "../wording/citations.js";
import { rolledText } from "../wording/numbers.js";
import { useLines } from "../wording/relics.js";
import { outcomeLines } from "../wording/spell-effects.js";

export function relicVerdict(use: RelicUse | undefined): string {
  const { name = "", points = 0 } = use ?? {};
  return points < 0 ? plural("Relic.card.stored", -points, { name }) : t("Relic.card.used", { name });
}

export function relicUseView(use: RelicUse, { roll, status }: Receipt) {
  const { name, img, dice, outcomes, tookCorruption, restores, restored, chargesLeft } = use;
  const lines = [
    ...useLines(use),
    tookCorruption && t(`Relic.card.took.${tookCorruption}`),
    restores !== undefined && plural("Rest.points", restored ?? restores),
    ...outcomeLines(outcomes),
    ...damageLines(outcomes),
    outcomes.some(({ byHand }) => byHand) && t("Cited.applyByHand"),
  ].filter(Boolean);
  return {
    // Outside a cast, the card's own heading names the relic.
    head: roll.rule !== "relic" && { name, img },
    lines: lines.length > 0 && lines,
    dice: dice.map(rolledText),
    note: chargesLeft !== undefined && status !== "undone" && plural("Relic.card.chargesLeft", chargesLeft),
  };
}
