import { MAX_SPELL_LEVEL } from "../engine/limits.js";
import { plural, t } from "../foundry/i18n.js";
import type { Choices } from "../play/cast.js";
import { atLevel, mayUpcast, refusalOf, riskOf, type Plan } from "../play/plan.js";
import { ask, numberIn } from "./prompt.js";
import { render } from "./templates.js";

/** Asks only if there is something to warn of, or a level to pick. Nothing, if the caster thinks better of it. */
export async function askPoints(plan: Plan, warnings: readonly string[]): Promise<Choices | undefined> {
  const higher = Array.from({ length: mayUpcast(plan) ? MAX_SPELL_LEVEL - plan.level : 0 }, (_, index) =>
    atLevel(plan, plan.level + index + 1),
  ).filter((raised) => !refusalOf(raised));
  if (warnings.length + higher.length === 0) return {};

  const levels = higher.length > 0 && [plan, ...higher].map(levelChoice);
  const answer = await ask({
    title: plan.name,
    html: render("confirm", { lines: warnings, levels, yes: t("Cast.cast") }),
  });
  return answer && { level: numberIn(answer, "level") || plan.level };
}

const levelChoice = (plan: Plan) => ({
  value: plan.level,
  label: plural("Cast.atLevel", plan.level, { risk: riskOf(plan) }),
});
