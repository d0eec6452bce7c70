// Pending rulings: results that wait for a decision by the referee.
import { newId } from "../../foundry/documents.js";
import { requireReferee } from "../../foundry/permissions.js";
import { amendReceipt, applyResults, newReceiptFields, recordDraws, requireDraw } from "../casting/receipts.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw } from "../storage/draws.js";
import { joinId, splitId } from "../storage/ids.js";
import { readLedger, requireEntry } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import type { Receipt } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { transact } from "../storage/transact.js";
import { applyOutcomes, originOf } from "./apply.js";
import { endAffliction, endEntry } from "./kinds.js";
import { addToVictim, transactEach } from "./victims.js";

export const requireRuling = (ledger: Ledger, id: string) => requireEntry(ledger, id, "pending-ruling");

/** Returns the id of a ruling's draw, as cast-draw. A ruling whose receipt is gone is given a new receipt first. */
export async function ensureReceipt(actor: Actor.Implementation, id: string): Promise<string> {
  requireReferee();
  const { cast, draw = "" } = splitId(id);
  const { entries, receipts } = readLedger(actor);
  if (entries.has(id) && receipts.has(cast)) return joinId(cast, draw);

  return transact(actor, (draft) => {
    const ruling = requireRuling(draft, id);
    endAffliction(draft, id);
    const { spellLevel } = ruling;
    const draws = recordDraws([structuredClone(ruling.draw)]);
    const receipt: Receipt = { ...newReceiptFields(draft, ruling), spellLevel, roll: { rule: "table" }, draws };
    const newCast = newId();
    applyResults(draft, newCast, receipt);
    draft.receipts.set(newCast, receipt);
    return joinId(newCast, ...draws.map((recorded) => recorded.id));
  });
}

/**
 * Applies an area's result to its victims. They are first recorded on the caster's receipt, so that undo finds them.
 * The ruling is ended last, so that an interrupted run can be repeated.
 */
export function applyArea(actor: Actor.Implementation, ref: string, victims: Actor.Implementation[]): Promise<void> {
  requireReferee();
  const { cast, draw: drawId } = splitId(ref);
  const rulingId = joinId(ref, "area");
  const whilePending = <T>(change: (receipt: Receipt, draw: RecordedDraw, draft: Draft) => T) =>
    transact(actor, (draft) => {
      requireRuling(draft, rulingId);
      return amendReceipt(draft, cast, (receipt) => change(receipt, requireDraw(receipt, drawId), draft));
    });

  return withActorLock(actor, async () => {
    const others = [...new Set(victims)].filter((victim) => victim.uuid !== actor.uuid);
    const recordVictims = (draw: RecordedDraw, hit: Actor.Implementation[]) => {
      draw.victims = [...new Set([...(draw.victims ?? []), ...hit.map(({ uuid }) => uuid)])];
    };

    if (others.length > 0) {
      const [receipt, draw] = await whilePending((receipt, draw) => {
        recordVictims(draw, others);
        return [receipt, draw] as const;
      });
      await transactEach(others, (draft) => applyToVictim(draft, cast, receipt, draw));
    }

    await whilePending((receipt, draw, draft) => {
      endEntry(draft, rulingId);
      const hitsCaster = victims.some(({ uuid }) => uuid === actor.uuid);
      recordVictims(draw, hitsCaster ? [actor] : []);
      if (hitsCaster) applyOutcomes(draft, originOf(cast, receipt), draw);
    });
  });
}

function applyToVictim(draft: Draft, cast: string, casterReceipt: Receipt, draw: RecordedDraw): void {
  const earlier = draft.receipts.get(cast);
  if (!earlier?.copied && earlier?.draws.some(({ id }) => id === draw.id)) return;
  addToVictim(draft, cast, casterReceipt, (receipt) => {
    const copy = { ...structuredClone(draw), victims: undefined };
    receipt.draws.push(copy);
    applyOutcomes(draft, originOf(cast, receipt), copy);
  });
}
