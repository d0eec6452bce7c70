import type { CastReport } from "../../api.js";
import { t } from "../../foundry/i18n.js";
import { notify, Problem, showingProblems, showProblem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { inRefereeOrder } from "../../foundry/referee-order.js";
import { userTargets } from "../../foundry/scene.js";
import { hostMatchesAudience } from "../../hosts/active.js";
import type { CaughtCast } from "../../hosts/host.js";
import { performCast, type Choices } from "../../play/casting/cast.js";
import { mayBeRitual, planFor, refusalOf, ruleOf, type Plan } from "../../play/casting/plan.js";
import { reportOf } from "../../play/casting/report.js";
import { hindrancesOf } from "../../play/effects/afflictions.js";
import { isDown } from "../../play/effects/death.js";
import { spellIn } from "../../play/items/items.js";
import { isDisguised } from "../../play/items/scrolls.js";
import { tookEffect, type Cast } from "../../play/storage/receipt.js";
import { visibleLedger } from "../../play/storage/visible.js";
import type { CastBy } from "../../play/undo/audience.js";
import { beginOnHost, showOnHost } from "../card/host-card.js";
import { asPartOfCast, postCard, postCasts } from "../card/message.js";
import { readScroll } from "../card/notes.js";
import { runOnce } from "../shared/actions.js";
import { confirmDialog } from "../shared/dialog.js";
import { conditionName } from "../wording/effects.js";
import { askInvocation } from "./invocation.js";
import { askPoints, RITUAL } from "./points.js";
import { castOnSystem } from "./system-cast.js";

/** Handles a cast that the game system was about to make, or lets the system make it if neither rule applies. */
export function routeCast({ item, own, show }: CaughtCast, isRepeatClick: boolean): unknown {
  let isOurs: boolean;
  try {
    isOurs = planFor(item) !== undefined;
  } catch (error) {
    return showProblem(error);
  }
  if (!isOurs) return castOnSystem(item, own);
  return isRepeatClick ? undefined : castItem(item, show);
}

export function requirePlan(item: Item.Implementation): Plan {
  const plan = planFor(item);
  if (!plan) throw new Problem(t("Problem.notOurs", { name: item.name }));
  return plan;
}

interface Given {
  choices?: Choices;
  /** By default, this user's targets. */
  targets?: Choices["targets"];
  show?: CaughtCast["show"];
}

/** A cast that is made, or called off, but for the game system's own output. */
interface Made {
  report?: CastReport;
  showSpell?: () => unknown;
}

async function finish({ report, showSpell }: Made = {}): Promise<CastReport | undefined> {
  await showSpell?.();
  return report;
}

/** Casts an item as a click on it does. Another click counts as soon as the card is posted. */
export async function castItem(item: Item.Implementation, show?: Given["show"]): Promise<CastReport | undefined> {
  const made = await runOnce(`cast ${item.uuid}`, () => makeCast(requirePlan(item), { show }));
  return showingProblems(() => finish(made));
}

export const castPlanned = (plan: Plan, given: Given): Promise<CastReport | undefined> =>
  makeCast(plan, given).then(finish);

/** Casts for several actors, with one card. One whose cast is refused is reported, and does not stop the others. */
export async function castTogether(members: readonly { plan: Plan; choices: Choices }[]): Promise<CastReport[]> {
  const saved: (Saved & CastBy)[] = [];
  // One turn serves the whole group, where each cast would otherwise wait for its own.
  await inRefereeOrder(async () => {
    try {
      for (const { plan, choices } of members) {
        const cast = await showingProblems(async () => {
          await prepare(plan);
          return save(plan, { ...choices, inGroup: members.length > 1 });
        });
        if (cast) saved.push({ ...cast, actor: plan.caster.actor });
      }
    } finally {
      if (saved.length > 0) await postCasts(saved);
    }
  });
  const made = saved.map((cast) => announce(cast));
  for (const each of made) await showingProblems(() => finish(each));
  return made.flatMap(({ report }) => report ?? []);
}

/** The cast function behind every click and macro. It asks for the choices unless it is given them. */
async function makeCast(plan: Plan, given: Given): Promise<Made> {
  await prepare(plan);
  const choices = given.choices ?? (await askChoices(plan));
  const show = given.show ?? hostCardOf(plan);
  if (choices === RITUAL) return { showSpell: () => castOnSystem(plan.item, () => show(plan.level)) };
  // A dialog answers with the targets that it showed.
  const cast = choices && (await save(plan, { targets: given.targets ?? userTargets(), ...choices }));
  if (!cast) return {};
  await postCard(plan.caster.actor, cast.id);
  return announce(cast, show);
}

const hostCardOf =
  ({ item }: Plan): NonNullable<CaughtCast["show"]> =>
  (level) =>
    showOnHost(spellIn(item), level);

async function prepare({ item, caster, flaw }: Plan): Promise<void> {
  requireOwner(caster.actor);
  if (flaw) throw new Problem(flaw);
  if (isDisguised(item)) await readScroll(item);
}

type Saved = Cast & { plan: Plan };

/** Returns undefined if a hook calls the cast off. */
async function save(plan: Plan, { targets, inGroup, inTheOpen, ...choices }: Choices): Promise<Saved | undefined> {
  const { item, caster } = plan;
  const { actor } = caster;
  const pending = { actor, item, rule: ruleOf(plan), spellLevel: choices.level ?? plan.level, choices: { ...choices } };
  if (!Hooks.call("chaos-magic.preCast", pending)) return undefined;
  return { ...(await performCast(actor, item, { ...choices, shown: plan, targets, inGroup, inTheOpen })), plan };
}

/** Tells the hooks of a cast whose card is posted. */
function announce({ plan, ...cast }: Saved, show = hostCardOf(plan)): Made {
  const { actor } = plan.caster;
  const report = reportOf(actor, cast);
  Hooks.callAll("chaos-magic.cast", report, plan.item);

  const { receipt } = cast;
  if (receipt.rules) return { report, showSpell: () => beginOnHost(actor, cast.id) };
  // The roll mode is read again: it may have been switched while the cast was being saved.
  const mayShow = tookEffect(receipt) && !receipt.hostCardWithheld && hostMatchesAudience(receipt);
  return { report, showSpell: () => mayShow && asPartOfCast(actor, cast.id, () => show(receipt.spellLevel)) };
}

export const warningsOf = ({ caster, requirement }: Plan): string[] => [
  ...(isDown(caster.actor) ? [t("Cast.down")] : []),
  ...hindrancesOf(visibleLedger(caster.actor)).map((entry) => t("Cast.hindered", { condition: conditionName(entry) })),
  ...(requirement ? [t("Cast.requires", { requirement })] : []),
];

/** Returns undefined if the cast is refused or cancelled. */
async function askChoices(plan: Plan): Promise<Choices | typeof RITUAL | undefined> {
  const refusal = refusalOf(plan);
  if (refusal && mayBeRitual(plan) && (await confirmDialog(plan.name, [refusal], "Cast.ritual"))) return RITUAL;
  if (refusal && !game.user.isGM) {
    notify("warn", refusal);
    return undefined;
  }
  // A referee can cast all the same, from the usual dialog with the refusal at its top.
  const force = refusal !== undefined;
  const warnings = [...(force ? [refusal] : []), ...warningsOf(plan)];
  const choices = await (ruleOf(plan) === "points" ? askPoints : askInvocation)(plan, warnings, force);
  return choices === RITUAL ? choices : choices && { ...choices, force };
}
