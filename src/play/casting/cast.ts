import type { CastChoices } from "../../api.js";
import type { Dice } from "../../engine/dice.js";
import type { Draw, Marks } from "../../engine/draws.js";
import type { TableKey } from "../../engine/effects.js";
import { invoke } from "../../engine/invocation.js";
import { riskChangeOf } from "../../engine/relics.js";
import { rollOnTable } from "../../engine/resolve.js";
import { failureDiceOf, type Rules } from "../../engine/rules.js";
import { isSameData } from "../../engine/same-data.js";
import { castWithPoints } from "../../engine/spell-points.js";
import { audienceFor, audienceOf, type Audience } from "../../foundry/audience.js";
import { withDice } from "../../foundry/dice.js";
import { newId, Unconfirmed } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem, showProblem } from "../../foundry/notify.js";
import { requireOwner, requireReferee } from "../../foundry/permissions.js";
import type { Creature } from "../../foundry/scene.js";
import { setting } from "../../foundry/settings.js";
import { hostMatchesAudience } from "../../hosts/active.js";
import { originOf } from "../effects/apply.js";
import { spellIn } from "../items/items.js";
import { relicsInUse, totalStored, traitsOf } from "../relics/relics.js";
import { rollUses, usesInInvocation, type PlannedUse } from "../relics/uses.js";
import { worldRules } from "../rules/world-rules.js";
import { asTargets, rollSpell, type RolledSpell } from "../spells/start.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw } from "../storage/draws.js";
import { joinId } from "../storage/ids.js";
import { readSpellEffects } from "../storage/item-magic.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { messagesOf } from "../storage/message-flags.js";
import { castsInTheOpen } from "../storage/profile.js";
import { hasFailed, pointsFromRelics, type Cast, type Receipt } from "../storage/receipt.js";
import { hasReceipt } from "../storage/stored-ledger.js";
import { transact } from "../storage/transact.js";
import { spoilsSpell } from "../storage/triggers.js";
import { tableInUse } from "../tables/in-use.js";
import { castTriggersOf, rollCastTriggers } from "./cast-triggers.js";
import { addCharge, pointsLeft, today } from "./charges.js";
import { refusalOfChoices } from "./choices.js";
import { syncItems } from "./item-sync.js";
import { atLevel, certainUses, invocationOf, planFor, refusalOf, termsOf, type Plan } from "./plan.js";
import { applyResults, isHeld, marksForDraw, newReceiptFields, recordDraws } from "./receipts.js";

export interface Choices extends CastChoices {
  /** The spell as the user saw it when choosing. The cast is refused if it has changed since. */
  shown?: Pick<Plan, "source" | "name" | "level" | "caster" | "relics">;
  targets?: readonly Creature[];
  /** The cast is one of several, so the game system's own card waits behind a button. */
  inGroup?: boolean;
  /** The referee's tick for a creature, which is remembered. By default, what was remembered. */
  inTheOpen?: boolean;
}

/** A cast whose dice are rolled. */
interface Attempt extends Pick<Receipt, "relics" | "triggers" | "spoiled"> {
  id: string;
  plan: Plan;
  audience: Audience;
  roll: Receipt["roll"];
  draws: RecordedDraw[];
  /** Present if the spell has effects, and worked. */
  spell?: RolledSpell;
  choices: Choices;
}

/** Each actor's last attempt, if its write was not confirmed, with what was asked for and what this client then knew. */
const unconfirmed = new Map<string, { attempt: Attempt; request: string; known: string }>();

const requestOf = ({ id }: Item.Implementation, { level, chaosDice = 0, sacrifice, victim, inTheOpen }: Choices) =>
  JSON.stringify([id, level, chaosDice, sacrifice, victim, inTheOpen]);

const knownOf = (actor: Actor.Implementation) => JSON.stringify([audienceFor(actor).mode, actor._source]);

/**
 * Returns the unconfirmed attempt that this cast repeats, so that it is not paid twice: one that has turned out to be
 * saved and still lacks its card, or one that may be saved, since this client has heard nothing of the actor since.
 */
function takeUnconfirmed(actor: Actor.Implementation, request: string): Attempt | undefined {
  const earlier = unconfirmed.get(actor.uuid);
  unconfirmed.delete(actor.uuid);
  if (earlier?.request !== request) return undefined;
  const { id } = earlier.attempt;
  const isOpen = hasReceipt(actor, id) ? messagesOf(actor.uuid, id).length === 0 : earlier.known === knownOf(actor);
  return isOpen ? earlier.attempt : undefined;
}

/** Rolls a cast, waits for any 3D dice, and saves it in one write to the actor and at most one to its items. */
export function performCast(actor: Actor.Implementation, item: Item.Implementation, choices: Choices): Promise<Cast> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    const request = requestOf(item, choices);
    const attempt = takeUnconfirmed(actor, request) ?? (await rollAttempt(planAfresh(actor, item, choices), choices));

    const { id } = attempt;
    const receipt = await transact(actor, (draft) => draft.receipts.get(id) ?? record(draft, attempt)).catch(
      (error: unknown) => {
        const landed = readLedger(actor).receipts.get(id);
        if (landed) return landed;
        if (error instanceof Unconfirmed) unconfirmed.set(actor.uuid, { attempt, request, known: knownOf(actor) });
        throw error;
      },
    );
    // If this write fails the cast is still saved, and its card offers to finish.
    if (receipt.forgets ?? receipt.relics) await syncItems(actor, id).catch(showProblem);
    return { id, receipt };
  });
}

/** Plans the cast again, because the sheet may have changed while a dialog was open. Throws if it is refused. */
function planAfresh(actor: Actor.Implementation, item: Item.Implementation, choices: Choices): Plan {
  const fresh = actor.items.has(item.id ?? "") ? planFor(item) : undefined;
  if (!fresh) throw new Problem(t("Problem.stale"));
  const { source, name, level } = choices.shown ?? fresh;
  if (source !== fresh.source || name !== fresh.name || level !== fresh.level)
    throw new Problem(t("Problem.changed", { name }));
  if (!isSameData(termsOf(choices.shown ?? fresh), termsOf(fresh))) throw new Problem(t("Problem.termsChanged"));
  const plan = atLevel(fresh, choices.level);
  const isForced = choices.force && game.user.isGM;
  const problem = plan.flaw ?? refusalOfChoices(plan, choices) ?? (isForced ? undefined : refusalOf(plan));
  if (problem) throw new Problem(problem);
  return plan;
}

async function rollAttempt(plan: Plan, choices: Choices): Promise<Attempt> {
  const { name, level } = plan;
  const { actor } = plan.caster;
  const audience = audienceFor(actor, choices.inTheOpen ?? castsInTheOpen(actor));
  const ledger = readLedger(actor);
  const marks = marksForDraw(ledger, audience, audience.mode === "blind" || setting("holdResults"));
  const effects = readSpellEffects(plan.item);
  const targets = asTargets(choices.targets ?? []);
  return withDice(audience, async (dice) => {
    // A cast that this user does not know of may have taken a relic's last charge.
    const real = { ...plan, relics: relicsInUse(ledger) };
    const { roll, draws, uses } = await rollCast(real, choices, marks, dice);
    const attempt: Attempt = { id: newId(), plan, audience, roll, draws: recordDraws(draws), choices };
    if (uses.length > 0) attempt.relics = await rollUses(uses, ledger, level, dice);
    if (hasFailed(attempt)) return attempt;
    const triggers = await rollCastTriggers(castTriggersOf(ledger, audience), dice);
    if (triggers.length > 0) attempt.triggers = triggers;
    if (triggers.some(spoilsSpell)) attempt.spoiled = { targets: effects && targets };
    else if (effects) attempt.spell = await rollSpell(effects, { actor, name, level, targets }, dice);
    return attempt;
  });
}

function record(draft: Draft, attempt: Attempt): Receipt {
  const { id, plan, audience, roll, draws, relics, triggers, spoiled, spell, choices } = attempt;
  const failed = hasFailed(attempt);
  const withholds = spell !== undefined || choices.inGroup === true || !hostMatchesAudience(audience);
  const receipt: Receipt = {
    ...newReceiptFields(draft, audience),
    ...levelFields(plan.level, plan.caster.rules),
    spell: {
      name: plan.name,
      item: plan.itemId,
      source: plan.source,
      img: spellIn(plan.item).img ?? undefined,
    },
    roll,
    ...structuredClone({ draws, relics, triggers, spoiled, ...spell }),
    ...(refusalOf(plan) && { forced: true }),
    ...(failed && plan.copies > 0 && { forgets: plan.itemId }),
    ...(!failed && !spoiled && withholds && { hostCardWithheld: true }),
  };
  rememberTick(draft, choices);
  payUpFront(draft, id, receipt, plan);
  if (!isHeld(receipt)) applyResults(draft, id, receipt);
  draft.receipts.set(id, receipt);
  return receipt;
}

/** A reroll takes the dice that its cast did, whatever the rules are by then. */
function levelFields(spellLevel: number, rules: Rules): Pick<Receipt, "spellLevel" | "failureDice"> {
  const failureDice = failureDiceOf(spellLevel, rules);
  return { spellLevel, ...(failureDice !== spellLevel && { failureDice }) };
}

/** An unchanged tick is not saved, so that an unlinked token goes on following its actor's. */
function rememberTick(draft: Draft, { inTheOpen }: Choices): void {
  if (inTheOpen === undefined || draft.actor.hasPlayerOwner) return;
  if (inTheOpen !== castsInTheOpen(draft.actor)) draft.profile = { inTheOpen };
}

/** Rolls a table for an actor, without a spell. */
export function rollTableFor(actor: Actor.Implementation, table: TableKey, spellLevel: number): Promise<Cast> {
  requireReferee();
  return withActorLock(actor, async () => {
    const audience = audienceFor(actor);
    const marks = marksForDraw(readLedger(actor), audience, audience.mode === "blind");
    const level = levelFields(spellLevel, worldRules());
    const draws = recordDraws(
      await withDice(audience, (dice) => rollOnTable(table, { ...level, marks, tables: tableInUse, dice })),
    );
    const id = newId();
    return transact(actor, (draft) => {
      const receipt: Receipt = { ...newReceiptFields(draft, audience), ...level, roll: { rule: "table" }, draws };
      if (audience.mode !== "blind") applyResults(draft, id, receipt);
      draft.receipts.set(id, receipt);
      return { id, receipt };
    });
  });
}

async function rollCast(
  plan: Plan,
  choices: Choices,
  marks: Marks,
  dice: Dice,
): Promise<{ roll: Receipt["roll"]; draws: Draw[]; uses: PlannedUse[] }> {
  const { source, caster, level: spellLevel, relics } = plan;
  if (source === "points" && caster.points) {
    const { level: casterLevel, pool } = caster.points;
    const cast = {
      casterLevel,
      spellLevel,
      points: pointsLeft(pool, plan.today) + totalStored(relics),
      riskChange: riskChangeOf(traitsOf(relics)),
      rules: caster.rules,
      marks,
      tables: tableInUse,
      force: true as const,
    };
    const { cost, risk, controlRoll, lostControl, draws } = await castWithPoints(cast, dice);
    return {
      roll: { rule: "points", casterLevel, cost, risk, controlRoll, lostControl },
      draws,
      uses: certainUses(plan),
    };
  }
  const invocation = invocationOf(plan, choices);
  const { bonus, sacrifice } = invocation;
  const { draws, absorbed, ...result } = await invoke({ ...invocation, marks, tables: tableInUse }, dice);
  const named = sacrifice === "human" ? choices.victim?.trim() : undefined;
  const roll = { rule: "invocation" as const, bonus, ...result, sacrifice, victim: named };
  return { roll, draws, uses: usesInInvocation(relics, absorbed) };
}

/** Pays the part of the price that does not depend on the dice, and so reveals nothing of a blind cast. */
function payUpFront(draft: Draft, id: string, receipt: Receipt, { itemId, name, limit, caster }: Plan): void {
  const { roll } = receipt;
  const cost = roll.rule === "points" ? roll.cost - pointsFromRelics(receipt) : 0;
  const paid = { points: cost, item: itemId, ...(limit !== null && { spell: name }), ...audienceOf(receipt) };
  if (cost > 0 || limit !== null) addCharge(draft, joinId(id, "cost"), { use: "cast", ...paid });
  if (cost > 0 && caster.points) receipt.pointsLeft = pointsLeft(caster.points.pool, today(draft));
  if (roll.rule !== "invocation" || !roll.sacrifice) return;
  const { sacrifice, victim } = roll;
  if (sacrifice === "blood") receipt.bloodPaid = draft.payBlood();
  draft.entries.set(joinId(id, "sacrifice"), { kind: "sacrifice", sacrifice, victim, ...originOf(id, receipt).stamp });
}
