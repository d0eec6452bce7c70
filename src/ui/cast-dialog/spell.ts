// The part of a cast's dialog that says what the spell does.
import { hasTargets } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import type { Plan } from "../../play/casting/plan.js";
import { spellParagraphs } from "../../play/items/items.js";
import { readSpellEffects } from "../../play/storage/item-magic.js";
import { durationText } from "../wording/numbers.js";
import { catchLines, ruleLines } from "../wording/spell-effects.js";

/** The context for the `spell` template. */
export function spellSummary({ item, wait }: Plan) {
  const effects = readSpellEffects(item) ?? {};
  // A text may end with a paragraph on the catch. That is shown apart, unless the effects have the catch too.
  const isCatch = (paragraph: string) => paragraph.startsWith(t("Scroll.catch", { catch: "" }));
  const paragraphs = spellParagraphs(item);
  const debts = catchLines(effects);
  return {
    text: paragraphs.filter((paragraph) => !isCatch(paragraph)),
    rules: ruleLines(effects),
    catches: debts.length > 0 ? debts : paragraphs.filter(isCatch),
    needsTargets: hasTargets(effects),
    // Only the referee gets this far with a spell that is under its wait.
    wait: wait && t("Cast.waiting", { duration: durationText(wait) }),
  };
}
