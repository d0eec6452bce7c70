// Uses a relic outside a cast, or stores spell points in it. Each is a receipt, and so can be undone.
import type { Dice } from "../../engine/dice.js";
import { isUsedByHand, rollRestored } from "../../engine/relics.js";
import { audienceFor } from "../../foundry/audience.js";
import { withDice } from "../../foundry/dice.js";
import { nameOf, newId } from "../../foundry/documents.js";
import { plural, t } from "../../foundry/i18n.js";
import { Problem, showProblem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { addCharge, pointsLeft } from "../casting/charges.js";
import { syncItems } from "../casting/item-sync.js";
import { lazyCasterState, type LazyCasterState } from "../casting/plan.js";
import { applyResults, isHeld, newReceiptFields } from "../casting/receipts.js";
import { joinId } from "../storage/ids.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { castsInTheOpen } from "../storage/profile.js";
import { pointsFromRelics, Receipt } from "../storage/receipt.js";
import { RelicUse } from "../storage/relic-use.js";
import { transact } from "../storage/transact.js";
import { isRelic } from "./payments.js";
import { identify, readRelic, type Relic } from "./relics.js";
import { recordUse, rollUses } from "./uses.js";

type CasterState = Pick<ReturnType<LazyCasterState>, "caster" | "today">;

const namesOf = ({ item }: Relic, { caster }: CasterState) => ({ relic: item.name, name: nameOf(caster.actor) });

/** Why the relic would do nothing now, or undefined if it can be used. */
function refusalToUse(relic: Relic, state: CasterState): string | undefined {
  const [names, { spent, setAside }] = [namesOf(relic, state), state.today];
  if (relic.chargesLeft === 0) return t("Relic.refusal.usedUp", names);
  if (relic.traits.restores === undefined) return undefined;
  if (!state.caster.points) return t("Pool.none", names);
  return spent > setAside ? undefined : t("Relic.refusal.nothingSpent", names);
}

/** The most points that could go from the pool into the relic now. */
export const roomForPoints = ({ traits, stored, chargesLeft }: Relic, { caster, today }: CasterState): number =>
  chargesLeft === 0 ? 0 : Math.min((traits.stores ?? 0) - stored, pointsLeft(caster.points?.pool ?? 0, today));

/** Returns the receipt's id. */
export const useRelic = (actor: Actor.Implementation, item: Item.Implementation): Promise<string> =>
  recordByHand(actor, item, async (relic, state, dice) => {
    const refusal = isUsedByHand(relic.traits) ? refusalToUse(relic, state) : t("Problem.stale");
    if (refusal) throw new Problem(refusal);
    const { restores } = relic.traits;
    const rolled = restores === undefined ? undefined : await rollRestored(restores, dice);
    const uses = await rollUses([{ relic }], readLedger(actor), 1, dice);
    return uses.map((use) => ({ ...use, restores: rolled?.points, dice: [...(rolled?.dice ?? []), ...use.dice] }));
  });

/** Moves points from the pool into a relic, which takes no charge and has no price. Returns the receipt's id. */
export const storePoints = (actor: Actor.Implementation, item: Item.Implementation, points: number): Promise<string> =>
  recordByHand(actor, item, (relic, state) => {
    const max = roomForPoints(relic, state);
    if (!Number.isInteger(points) || points < 1 || points > max) {
      throw new Problem(plural("Relic.refusal.room", max, namesOf(relic, state)));
    }
    return [recordUse({ relic, points: -points })];
  });

function recordByHand(
  actor: Actor.Implementation,
  item: Item.Implementation,
  makeUses: (relic: Relic, state: CasterState, dice: Dice) => RelicUse[] | Promise<RelicUse[]>,
): Promise<string> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    if (!isRelic(item) || !actor.items.has(item.id ?? "")) throw new Problem(t("Problem.stale"));
    await identify(item);
    const [id, audience] = [newId(), audienceFor(actor, castsInTheOpen(actor))];
    const [relic, state] = [readRelic(item, readLedger(actor)), lazyCasterState(actor)()];
    const relics = await withDice(audience, async (dice) => makeUses(relic, state, dice));

    await transact(actor, (draft) => {
      const fields = newReceiptFields(draft, audience);
      const receipt: Receipt = { ...fields, spellLevel: 1, roll: { rule: "relic" }, draws: [], relics };
      const points = -pointsFromRelics(receipt);
      if (points > 0) addCharge(draft, joinId(id, "cost"), { use: "adjust", points, ...audience });
      if (!isHeld(receipt)) applyResults(draft, id, receipt);
      draft.receipts.set(id, receipt);
    });
    await syncItems(actor, id).catch(showProblem);
    return id;
  });
}
