import { ensureWritten, findActor } from "../../foundry/documents.js";
import { reverseDraw } from "../apply.js";
import type { Draft } from "../draft.js";
import { settleSpell } from "../preparation.js";
import { amendReceipt } from "../receipts.js";
import type { RecordedDraw, RecordedOutcome } from "../stored/draws.js";
import { joinId } from "../stored/ids.js";
import { readLedger, readReceipt } from "../stored/ledger.js";
import { requireReferee, transact } from "../transact.js";
import { inActorsTurn } from "../turns.js";

/**
 * Reverses the differences that a cast made, once. The caster's receipt is marked after everyone else's, so an undo
 * that is cut short leaves its button in place, and a second click finishes it.
 */
export function undoCast(actor: Actor.Implementation, cast: string): Promise<void> {
  requireReferee();
  return inActorsTurn(actor, async () => {
    const found = readReceipt(readLedger(actor), cast);
    if (!found || found.status === "undone") return;
    await reverseElsewhere(actor, cast, found.draws);

    await transact(actor, (draft) => {
      amendReceipt(draft, cast, (receipt) => {
        if (receipt.bled) draft.unbleed(receipt.bled);
        draft.heal(receipt.took ?? 0);
        for (const draw of receipt.draws) reverseDraw(draft, cast, draw);
        draft.endAllUnder(cast);
        receipt.status = "undone";
      });
    });
    await settleSpell(actor, cast);
  });
}

/** Takes back what some draws did beyond the caster's own document: to other victims, and in granted spells. */
export async function reverseElsewhere(actor: Actor.Implementation, cast: string, draws: readonly RecordedDraw[]) {
  for (const draw of draws) {
    await revokeSpells(actor, draw.outcomes);
    for (const victim of otherVictims(actor, draw)) {
      await revokeSpells(victim, shareOf(victim, cast, draw.id)?.outcomes ?? []);
      await transact(victim, (draft) => dropShare(draft, cast, draw.id));
    }
  }
}

/** Those who still exist. */
export const otherVictims = (caster: Actor.Implementation, { victims = [] }: RecordedDraw): Actor.Implementation[] =>
  victims.flatMap((uuid) => (uuid === caster.uuid ? [] : (findActor(uuid) ?? [])));

/** A victim's own record of an area. */
export const shareOf = (victim: Actor.Implementation, cast: string, draw: string): RecordedDraw | undefined =>
  readReceipt(readLedger(victim), cast)?.draws.find(({ id }) => id === draw);

export async function revokeSpells(actor: Actor.Implementation, outcomes: readonly RecordedOutcome[]): Promise<void> {
  for (const { granted } of outcomes) {
    const item = granted ? actor.items.get(granted) : undefined;
    if (item) await ensureWritten(item, item.delete());
  }
}

function dropShare(draft: Draft, cast: string, drawId: string): void {
  draft.endAllUnder(joinId(cast, drawId));
  const receipt = readReceipt(draft, cast);
  const share = receipt?.draws.find(({ id }) => id === drawId);
  if (!receipt || !share) return;
  reverseDraw(draft, cast, share);
  receipt.draws = receipt.draws.filter((draw) => draw !== share);
  if (receipt.draws.length > 0) draft.receipts.set(cast, receipt);
  else draft.receipts.delete(cast);
}
