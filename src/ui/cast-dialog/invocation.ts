import { invocationTarget } from "../../engine/invocation.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { refusalOfBlood, type Choices } from "../../play/casting/cast.js";
import { invocationOf, type Plan } from "../../play/casting/plan.js";
import { SOURCES } from "../../play/casting/sources.js";
import { render } from "../shared/templates.js";
import { choicesIn, choicesView, DICE_ACTIONS, showChoices } from "./choices.js";
import { inTheOpenIn, inTheOpenView } from "./in-the-open.js";
import { oddsView } from "./odds.js";
import { spellSummary } from "./spell.js";
import { dialogWithTargets } from "./targets.js";

/** Shows the odds while the caster picks dice and a sacrifice. Returns undefined if the dialog is cancelled. */
export async function askInvocation(plan: Plan, warnings: readonly string[]): Promise<Choices | undefined> {
  const { caster, level, name, source } = plan;
  const content = render("cast-dialog/invocation", {
    summary: t("Invocation.summary", { level, target: invocationTarget(level), bonus: caster.highestSlot ?? 0 }),
    spell: spellSummary(plan),
    warnings: [...warnings, ...(caster.highestSlot === undefined ? [t("Missing.highestSlot")] : [])],
    inTheOpen: inTheOpenView([caster.actor]),
    reminder: SOURCES[source].reminder?.(),
    choices: choicesView({ refusalOfBlood: refusalOfBlood(caster.actor) }),
  });
  const result = await dialogWithTargets({
    title: t("Invocation.title", { name: nameOf(caster.actor), spell: name }),
    content,
    submit: "Cast.invoke",
    width: 480,
    actions: DICE_ACTIONS,
    onInput: (form) => showChoices(form, (choices) => oddsHtml(plan, choices)),
  });
  if (!result) return undefined;

  const choices = choicesIn(result.answer);
  await saveSetting("lastChaosDice", choices.chaosDice);
  return { ...choices, inTheOpen: inTheOpenIn(result.answer), targets: result.targets };
}

function oddsHtml(plan: Plan, choices: Choices): string {
  const { hitPoints } = host.readVitals(plan.caster.actor);
  const circumstances = { cap: setting("diceCap"), hitPoints, forgets: plan.copies > 0 };
  return render("cast-dialog/odds", oddsView(invocationOf(plan, choices), circumstances));
}
