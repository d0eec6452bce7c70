// The part of a cast's dialog that says what the spell does.
import { hasTargets } from "../../engine/spell-effects.js";
import type { Plan } from "../../play/casting/plan.js";
import { readSpellEffects } from "../../play/storage/item-magic.js";
import { ruleLines } from "../wording/spell-effects.js";
import { textAndCatches } from "../wording/spell-text.js";
import { openFolds } from "./folds.js";

/** The context for the `head`, `catches` and `spell` templates. */
export function spellSummary({ item, name }: Plan) {
  const effects = readSpellEffects(item) ?? {};
  return {
    name,
    img: item.img,
    ...textAndCatches(item),
    rules: ruleLines(effects),
    needsTargets: hasTargets(effects),
    open: openFolds(),
  };
}
