// One dialog from which several actors cast the same spell.
import type { CastReport } from "../../api.js";
import { nameOf } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { spoilChance } from "../../play/casting/cast-triggers.js";
import type { Choices } from "../../play/casting/cast.js";
import { refusalOfChoices } from "../../play/casting/choices.js";
import { costOf, invocationOf, lazyCasterState, planCast, refusalOf, riskOf, ruleOf } from "../../play/casting/plan.js";
import type { Plan } from "../../play/casting/plan.js";
import { fieldIn } from "../shared/dialog.js";
import { fillSlots } from "../shared/slots.js";
import { render } from "../shared/templates.js";
import { relicLines } from "../wording/relics.js";
import { castTogether, warningsOf } from "./cast.js";
import { choicesIn, choicesView, DICE_ACTIONS, followChoices, victimFields } from "./choices.js";
import { inTheOpenIn, inTheOpenView } from "./in-the-open.js";
import { chances } from "./odds.js";
import { spellSummary } from "./spell.js";
import { spoilerLines } from "./spoilers.js";
import { dialogWithTargets } from "./targets.js";

interface Member {
  actor: Actor.Implementation;
  plans: Plan[];
}

/** A placeholder for the victim's name while the odds are drawn. The form requires the real one. */
const UNNAMED = "?";

const selectedActors = () => (canvas.tokens?.controlled ?? []).flatMap((token) => token.actor ?? []);

/** Each actor rolls its own dice and gets its own line on the card. Any whose cast the rules refuse is skipped. */
export async function castForGroup(actors = selectedActors()): Promise<CastReport[] | undefined> {
  requireReferee();
  if (actors.length === 0) throw new Problem(t("Group.nobody"));
  const members = [...new Set(actors)].map(memberOf);
  const names = [...new Set(members.flatMap(({ plans }) => plans.map(({ name }) => name)))];
  if (names.length === 0) throw new Problem(t("Group.noSpells"));
  const knownBy = (spell: string) => members.filter((member) => planOf(member, spell)).length;
  const spells = names
    .map((name) => ({ value: name, label: name, count: knownBy(name) }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));

  const inTheOpen = inTheOpenView(members.map(({ actor }) => actor));
  let victims: string[] = [];
  let tick: HTMLInputElement | undefined;
  // If the creatures' ticks differ and the referee has left the box alone, each keeps its own.
  const tickIn = (data: FormData) => (tick?.indeterminate ? undefined : inTheOpenIn(data));
  const result = await dialogWithTargets({
    title: t("Group.title"),
    content: render("cast-dialog/group", {
      spells,
      inTheOpen,
      choices: choicesView({ casters: members.map(({ actor }) => nameOf(actor)) }),
    }),
    width: 480,
    submit: "Group.cast",
    actions: DICE_ACTIONS,
    onInput(form) {
      tick ??= inTheOpen && Object.assign(fieldIn(form, "inTheOpen"), { indeterminate: inTheOpen.mixed });
      const plans = members.map((member) => planOf(member, fieldIn(form, "spell").value));
      showSpell(form, plans.find(Boolean));
      const invokes = (plan: Plan | undefined) => plan !== undefined && ruleOf(plan) === "invocation";
      const dice = form.querySelector(".chaos-group-dice") as HTMLFieldSetElement;
      dice.hidden = dice.disabled = !plans.some(invokes);
      const choices = followChoices(form);
      const odds = choices && renderGroupOdds(form, members, { ...choices, inTheOpen: tickIn(new FormData(form)) });
      fillSlots(form, { odds: odds ?? "" });
      victims = victimFields(form).map((field, index) => {
        const plan = plans[index];
        field.disabled ||= !plan || !invokes(plan) || whyNotCast(plan, {}) !== undefined;
        return field.value.trim();
      });
    },
  });
  if (!result) return undefined;
  const { answer, targets } = result;

  const shared = { ...choicesIn(answer), targets, inTheOpen: tickIn(answer) };
  const casters = members.flatMap((member, index) => {
    const choices = { ...shared, victim: victims[index] };
    const plan = planOf(member, answer.get("spell"));
    return plan && !whyNotCast(plan, choices) ? { plan, choices } : [];
  });
  return castTogether(casters);
}

/** Says what the chosen spell does, as the first caster has it. */
function showSpell(form: HTMLFormElement, plan: Plan | undefined): void {
  if (!plan || form.dataset.spell === plan.name) return;
  form.dataset.spell = plan.name;
  const summary = spellSummary(plan);
  (form.querySelector(".chaos-cast-head img") as HTMLImageElement).src = summary.img ?? "";
  fillSlots(form, { catches: render("cast-dialog/catches", summary), spell: render("cast-dialog/spell", summary) });
  (form.querySelector(".chaos-targeted") as HTMLElement).hidden = !summary.needsTargets;
}

function memberOf(actor: Actor.Implementation): Member {
  const casterState = lazyCasterState(actor);
  return { actor, plans: actor.items.contents.flatMap((item) => planCast(item, casterState) ?? []) };
}

/** If the member has the spell twice, as on a scroll and in a book, this prefers one that can be cast. */
function planOf({ plans }: Member, spell: unknown): Plan | undefined {
  const named = plans.filter(({ name }) => name === spell);
  return named.find((plan) => !whyNotCast(plan, {})) ?? named[0];
}

const whyNotCast = (plan: Plan, choices: Choices) => plan.flaw ?? refusalOf(plan) ?? refusalOfChoices(plan, choices);

function renderGroupOdds(form: HTMLFormElement, members: Member[], choices: Choices): string {
  const spell = new FormData(form).get("spell");
  const rows = members.map((member) => {
    const plan = planOf(member, spell);
    const refusal = plan ? whyNotCast(plan, { ...choices, victim: UNNAMED }) : t("Group.lacks");
    const { actor } = member;
    const caster = { name: nameOf(actor), portrait: actor.img, refusal };
    if (!plan || refusal) return caster;
    const warnings = [...warningsOf(plan), ...relicLines(plan), ...spoilerLines(actor, choices.inTheOpen)];
    return { ...caster, odds: oddsLine(plan, choices), warnings };
  });
  Object.assign(form.querySelector("[type=submit]") ?? {}, { disabled: rows.every(({ refusal }) => refusal) });
  return render("cast-dialog/group-odds", { rows, eachPays: choices.sacrifice && t("Group.eachPays") });
}

const oddsLine = (plan: Plan, choices: Choices) =>
  ruleOf(plan) === "points"
    ? plural("Badge.pointsHint", costOf(plan), { risk: riskOf(plan) })
    : t("Group.odds", chances(invocationOf(plan, choices), spoilChance(plan.caster.actor, choices.inTheOpen)).text);
