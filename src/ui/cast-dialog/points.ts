import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { plural, t } from "../../foundry/i18n.js";
import type { Choices } from "../../play/casting/cast.js";
import { atLevel, mayBeRitual, mayUpcast, refusalOf, riskOf, type Plan } from "../../play/casting/plan.js";
import { numberIn } from "../shared/dialog.js";
import { render } from "../shared/templates.js";
import { inTheOpenIn, inTheOpenView } from "./in-the-open.js";
import { spellSummary } from "./spell.js";
import { dialogWithTargets } from "./targets.js";

/** The choice to cast as a ritual, which takes no points and runs no risk. */
export const RITUAL = "ritual";

/** Opens a dialog only for a warning, or a choice of level. Returns undefined if it is cancelled. */
export async function askPoints(plan: Plan, warnings: readonly string[]): Promise<Choices | typeof RITUAL | undefined> {
  const higher = Array.from({ length: mayUpcast(plan) ? MAX_SPELL_LEVEL - plan.level : 0 }, (_, index) =>
    atLevel(plan, plan.level + index + 1),
  ).filter((raised) => !refusalOf(raised));
  const ritual = mayBeRitual(plan) ? [{ value: RITUAL, label: t("Cast.asRitual") }] : [];
  const others = [...higher.map(levelChoice), ...ritual];
  if (warnings.length + others.length === 0) return {};

  const levels = others.length > 0 && [levelChoice(plan), ...others];
  const summary = levelChoice(plan).label;
  const inTheOpen = inTheOpenView([plan.caster.actor]);
  const result = await dialogWithTargets({
    title: plan.name,
    content: render("cast-dialog/points", { summary, spell: spellSummary(plan), warnings, levels, inTheOpen }),
    submit: "Cast.cast",
    width: 440,
  });
  if (!result) return undefined;
  const { answer, targets } = result;
  if (answer.get("level") === RITUAL) return RITUAL;
  return { level: numberIn(answer, "level") || plan.level, inTheOpen: inTheOpenIn(answer), targets };
}

const levelChoice = (plan: Plan) => ({
  value: plan.level,
  label: plural("Cast.atLevel", plan.level, { risk: riskOf(plan) }),
});
