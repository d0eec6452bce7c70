import { hostWouldReach } from "../foundry/audience.js";
import { t } from "../foundry/i18n.js";
import { notify, Problem, report } from "../foundry/notify.js";
import { host } from "../hosts/active.js";
import { hindrancesOf } from "../play/afflictions.js";
import { performCast, type Choices } from "../play/cast.js";
import { planCast, refusalOf, standingOf, type Plan } from "../play/plan.js";
import { spellIn } from "../play/scrolls.js";
import { readItemMagic } from "../play/stored/item-magic.js";
import { readLedger } from "../play/stored/ledger.js";
import { tookEffect } from "../play/stored/receipt.js";
import { requireOwner } from "../play/transact.js";
import { runOnce } from "./run-once.js";
import { postCard } from "./card/message.js";
import { askInvocation } from "./invocation/dialog.js";
import { read } from "./loot.js";
import { confirm } from "./prompt.js";
import { conditionName } from "./wording/afflictions.js";

const planFor = (item: Item.Implementation) => (item.actor ? planCast(item, standingOf(item.actor)) : undefined);

/** Takes a cast that the game system was about to make, and hands back any that neither rule handles. */
export function routeCast(item: Item.Implementation, own: () => unknown, isRepeatClick: boolean): unknown {
  let plan: Plan | undefined;
  try {
    plan = planFor(item);
  } catch (error) {
    return report(error);
  }
  if (!plan) return own();
  return isRepeatClick ? undefined : cast(item, plan);
}

/** The one cast function, behind every click and macro. */
export function cast(item: Item.Implementation, plan = planFor(item)): Promise<void> {
  return runOnce(`cast ${item.uuid}`, async () => {
    if (!plan) throw new Problem(t("Problem.stale"));
    const { actor } = plan.caster;
    requireOwner(actor);
    if (plan.flaw) throw new Problem(plan.flaw);
    if (readItemMagic(item).truth) await read(item);
    const choices = await askChoices(plan);
    if (!choices) return;

    const made = await performCast(actor, item, { ...choices, shown: plan });
    await postCard(actor, made);
    const { receipt } = made;
    // The roll mode is read again: it may have been switched while the dice were rolling.
    if (tookEffect(receipt) && !receipt.outputKept && hostWouldReach(receipt)) await host.showSpell(spellIn(item));
  });
}

/** Nothing, if the cast is refused or called off. */
async function askChoices(plan: Plan): Promise<Choices | undefined> {
  const refusal = refusalOf(plan);
  if (refusal && !game.user.isGM) {
    notify("warn", refusal);
    return undefined;
  }
  if (refusal && !(await confirm(plan.name, [refusal], "Cast.force"))) return undefined;
  const force = refusal !== undefined;

  const warnings = [
    ...hindrancesOf(readLedger(plan.caster.actor)).map((entry) =>
      t("Cast.hindered", { condition: conditionName(entry) }),
    ),
    ...(plan.requirement ? [t("Cast.requires", { requirement: plan.requirement })] : []),
  ];
  if (plan.source !== "points") {
    const choices = await askInvocation(plan, warnings);
    return choices && { ...choices, force };
  }
  return warnings.length === 0 || (await confirm(plan.name, warnings, "Cast.cast")) ? { force } : undefined;
}
