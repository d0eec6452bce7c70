// The part of a cast's dialog that says what the spell does.
import { hasTargets } from "../../engine/spell-effects.js";
import { t } from "../../foundry/i18n.js";
import type { Plan } from "../../play/casting/plan.js";
import { readSpellEffects } from "../../play/storage/item-magic.js";
import { durationText } from "../wording/numbers.js";
import { ruleLines } from "../wording/spell-effects.js";
import { textAndCatches } from "../wording/spell-text.js";

/** The context for the `spell` template. */
export function spellSummary({ item, wait }: Plan) {
  const effects = readSpellEffects(item) ?? {};
  return {
    ...textAndCatches(item),
    rules: ruleLines(effects),
    needsTargets: hasTargets(effects),
    // Only the referee gets this far with a spell that is under its wait.
    wait: wait && t("Cast.waiting", { duration: durationText(wait) }),
  };
}
