import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { nameOf } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import type { Choices } from "../../play/casting/cast.js";
import { pointsLeft } from "../../play/casting/charges.js";
import { atLevel, costOf, mayBeRitual, mayUpcast, refusalOf, riskOf, type Plan } from "../../play/casting/plan.js";
import { numberIn } from "../shared/dialog.js";
import { fillSlots } from "../shared/slots.js";
import { render } from "../shared/templates.js";
import { relicLines } from "../wording/relics.js";
import { inTheOpenIn, inTheOpenView } from "./in-the-open.js";
import { spellSummary } from "./spell.js";
import { spoilerLines } from "./spoilers.js";
import { dialogWithTargets } from "./targets.js";

/** The choice to cast as a ritual, which takes no points and runs no risk. */
export const RITUAL = "ritual";

/** Opens a dialog only for a warning, or a choice of level. Returns undefined if it is cancelled. */
export async function askPoints(
  plan: Plan,
  warnings: readonly string[],
  isForced: boolean,
): Promise<Choices | typeof RITUAL | undefined> {
  const higher = Array.from({ length: mayUpcast(plan) ? MAX_SPELL_LEVEL - plan.level : 0 }, (_, index) =>
    atLevel(plan, plan.level + index + 1),
  ).filter((raised) => !refusalOf(raised));
  const ritual = mayBeRitual(plan) ? [{ value: RITUAL, label: t("Cast.asRitual") }] : [];
  const others = [...higher.map(levelChoice), ...ritual];
  if (warnings.length + others.length === 0) return {};

  const { actor } = plan.caster;
  const result = await dialogWithTargets({
    title: t("Cast.title", { name: nameOf(actor), spell: plan.name }),
    content: render("cast-dialog/points", {
      ...spellSummary(plan),
      summary: t("Cast.summary", { level: plan.level }),
      warnings,
      levels: others.length > 0 && [levelChoice(plan), ...others],
      inTheOpen: inTheOpenView([actor]),
    }),
    submit: isForced ? "Cast.force" : "Cast.cast",
    width: 440,
    onInput: (form) => showCost(form, plan),
  });
  if (!result) return undefined;
  const { answer, targets } = result;
  const level = levelIn(answer, plan);
  return level === RITUAL ? RITUAL : { level, inTheOpen: inTheOpenIn(answer), targets };
}

const levelIn = (data: FormData, plan: Plan) =>
  data.get("level") === RITUAL ? RITUAL : numberIn(data, "level") || plan.level;

const levelChoice = (plan: Plan) => ({
  value: plan.level,
  label: plural("Cast.atLevel", costOf(plan), { level: plan.level, risk: riskOf(plan) }),
});

function showCost(form: HTMLFormElement, plan: Plan): void {
  const data = new FormData(form);
  const level = levelIn(data, plan);
  const chosen = level === RITUAL ? undefined : atLevel(plan, level);
  const [cost, risk] = chosen ? [costOf(chosen), riskOf(chosen)] : [0, 0];
  const max = plan.caster.points?.pool ?? 0;
  const left = Math.max(0, pointsLeft(max, plan.today) - cost);
  const figures = [
    {
      kind: "cost",
      label: t("Cast.cost"),
      value: plural("Cast.points", cost),
      bars: [{ kind: "cost", width: (100 * left) / Math.max(1, max) }],
      parts: [{ label: t("Cast.leftAfter"), value: t("Pool.count", { left, max }) }],
    },
    {
      kind: "risk",
      label: t("Cast.risk"),
      value: t("Cast.percent", { risk }),
      bars: [{ kind: "minor", width: risk }],
      parts: [{ label: t("Cast.ofLosingControl") }],
    },
  ];
  fillSlots(form, {
    figures: render("cast-dialog/figures", figures),
    outlook: render("cast-dialog/outlook", {
      relics: chosen && relicLines(chosen),
      spoilers: spoilerLines(plan.caster.actor, inTheOpenIn(data)),
    }),
  });
}
