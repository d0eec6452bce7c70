import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { host } from "../../hosts/active.js";
import { spoilChance } from "../../play/casting/cast-triggers.js";
import type { Choices } from "../../play/casting/cast.js";
import { refusalOfBlood } from "../../play/casting/choices.js";
import { invocationOf, targetOf, type Plan } from "../../play/casting/plan.js";
import { SOURCES } from "../../play/casting/sources.js";
import { failureDamageTo } from "../../play/effects/damage.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { fillSlots } from "../shared/slots.js";
import { render, renderNote } from "../shared/templates.js";
import { relicLines } from "../wording/relics.js";
import { choicesIn, choicesView, DICE_ACTIONS, followChoices } from "./choices.js";
import { inTheOpenIn, inTheOpenView } from "./in-the-open.js";
import { blankFigures, oddsView } from "./odds.js";
import { spellSummary } from "./spell.js";
import { spoilerLines } from "./spoilers.js";
import { dialogWithTargets } from "./targets.js";

/** Shows the odds while the caster picks dice and a sacrifice. Returns undefined if the dialog is cancelled. */
export async function askInvocation(
  plan: Plan,
  warnings: readonly string[],
  isForced: boolean,
): Promise<Choices | undefined> {
  const { caster, level, name, source } = plan;
  const content = render("cast-dialog/invocation", {
    ...spellSummary(plan),
    summary: t("Invocation.summary", { level, target: targetOf(plan), bonus: caster.highestSlot ?? 0 }),
    warnings: [...warnings, ...(caster.highestSlot === undefined ? [t("Missing.highestSlot")] : [])],
    inTheOpen: inTheOpenView([caster.actor]),
    reminder: SOURCES[source].reminder?.(),
    choices: choicesView({ refusalOfBlood: refusalOfBlood(caster.actor) }),
  });
  const result = await dialogWithTargets({
    title: t("Invocation.title", { name: nameOf(caster.actor), spell: name }),
    content,
    submit: isForced ? "Cast.force" : "Cast.invoke",
    width: 440,
    actions: DICE_ACTIONS,
    onInput: (form) => showOdds(form, plan),
  });
  if (!result) return undefined;

  const choices = choicesIn(result.answer);
  await saveSetting("lastChaosDice", choices.chaosDice);
  return { ...choices, inTheOpen: inTheOpenIn(result.answer), targets: result.targets };
}

function showOdds(form: HTMLFormElement, plan: Plan): void {
  const choices = followChoices(form);
  const { actor } = plan.caster;
  const inTheOpen = inTheOpenIn(new FormData(form));
  const odds =
    choices &&
    oddsView(invocationOf(plan, choices), {
      cap: setting("diceCap"),
      hitPoints: host.readVitals(actor).hitPoints,
      damage: failureDamageTo(visibleLedger(actor), plan.level, plan.caster.rules),
      forgets: plan.copies > 0,
      spoil: spoilChance(actor, inTheOpen),
    });
  fillSlots(form, {
    figures: render("cast-dialog/figures", odds?.figures ?? blankFigures()),
    oneMore: renderNote(odds?.oneMore),
    outlook: render("cast-dialog/outlook", {
      ...odds,
      relics: relicLines(plan),
      spoilers: spoilerLines(actor, inTheOpen),
    }),
    chart: odds ? render("cast-dialog/chart", odds) : "",
  });
}
