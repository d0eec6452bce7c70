// The referee's overrides of a cast: applying it, and changing its results.
import type { Marks } from "../../engine/draws.js";
import { rollOnTable } from "../../engine/resolve.js";
import { rangeOf } from "../../engine/tables/index.js";
import { withDice } from "../../foundry/dice.js";
import { requireReferee } from "../../foundry/permissions.js";
import { syncItems } from "../casting/item-sync.js";
import {
  amendReceipt,
  applyResults,
  marksForDraw,
  recordDraws,
  requireDraw,
  requireReceipt,
} from "../casting/receipts.js";
import { applyChain, originOf, undoOutcomes, undoOutcome } from "../effects/apply.js";
import { marksOf } from "../effects/kinds.js";
import { otherVictims } from "../effects/victims.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw } from "../storage/draws.js";
import { isUnder, joinId, splitId } from "../storage/ids.js";
import { entriesOf, readLedger, readReceipt } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import type { Receipt } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";
import { tableInUse } from "../tables/in-use.js";
import { setAudience } from "./audience.js";
import { revokeSpells, undoOutsideCaster } from "./undo.js";

/** Applies a held cast's results. With `reveal`, the cast also becomes public. */
export function releaseCast(actor: Actor.Implementation, cast: string, { reveal }: { reveal: boolean }): Promise<void> {
  requireReferee();
  return withActorLock(actor, async () => {
    await restage(actor, cast);
    await transact(actor, (draft) => {
      if (reveal) setAudience(draft, cast, { mode: "public" });
      amendReceipt(draft, cast, (receipt) => {
        if (receipt.status === "held") applyResults(draft, cast, receipt);
      });
    });
    await syncItems(actor, cast);
  });
}

/** The actor may have gained or lost a mark while a cast was held. A draw of that mark is then resolved again. */
async function restage(actor: Actor.Implementation, cast: string): Promise<void> {
  const ledger = readLedger(actor);
  const receipt = requireReceipt(ledger, cast);
  const marks = marksOf(ledger);
  const isStale = ({ row = "", variant, reach, title, outcomes }: RecordedDraw) =>
    reach.length === 0 &&
    title === undefined &&
    outcomes.some((outcome) => outcome.kind === "mark" && outcome.key === row && !outcome.skipped) &&
    (marks[row] ?? 0) !== Number(variant === "deepened");
  const draw = receipt.status === "held" ? receipt.draws.find(isStale) : undefined;
  const rows = draw ? tableInUse(draw.table).rows : [];
  const index = rows.findIndex(({ key }) => key === draw?.row);
  if (!draw || index < 0) return;

  const [first, ...rest] = await rollAgain(receipt, draw, marks, rangeOf(rows, index)[0]);
  const { id, roll, chosen } = draw;
  const dice = [...(chosen ? [] : draw.dice.slice(0, 1)), ...(first?.dice ?? [])];
  if (first) await swapDraws(actor, cast, id, [{ ...first, roll, chosen, dice }, ...rest]);
}

/** A row picked by its total, or a text that the referee typed. With neither, the table is rolled again. */
export interface Replacement {
  total?: number;
  text?: string;
}

/** Replaces a draw, and all that followed from it. The price is not paid again. */
export function replaceDraw(actor: Actor.Implementation, ref: string, { total, text }: Replacement): Promise<void> {
  requireReferee();
  const { cast, draw: drawId } = splitId(ref);

  return withActorLock(actor, async () => {
    const ledger = readLedger(actor);
    const receipt = requireReceipt(ledger, cast);
    const draw = requireDraw(receipt, drawId);
    const replaced = drawsFrom(receipt, draw.id).map(({ id }) => joinId(cast, id));
    const fresh =
      text === undefined
        ? await rollAgain(receipt, draw, marksForDraw(ledger, receipt, receipt.status === "held", replaced), total)
        : recordDraws([{ table: draw.table, roll: 0, reach: draw.reach, dice: [], outcomes: [], text }]);
    if (fresh[0] && (total ?? text) !== undefined) fresh[0].chosen = true;
    await swapDraws(actor, cast, draw.id, fresh);
  });
}

/** A draw, and the draws that followed from it. */
const drawsFrom = (receipt: Receipt, id: string) =>
  receipt.draws.slice(receipt.draws.indexOf(requireDraw(receipt, id)));

async function rollAgain(receipt: Receipt, { table, reach }: RecordedDraw, marks: Marks, total?: number) {
  const { spellLevel, failureDice } = receipt;
  const context = { spellLevel, failureDice, marks, reach, total, tables: tableInUse };
  return recordDraws(await withDice(receipt, (dice) => rollOnTable(table, { ...context, dice })));
}

/** Puts `fresh` in the place of a draw and all that followed from it. */
export async function swapDraws(actor: Actor.Implementation, cast: string, from: string, fresh: RecordedDraw[]) {
  await undoOutsideCaster(actor, cast, drawsFrom(requireReceipt(readLedger(actor), cast), from));
  await transact(actor, (draft) => {
    amendReceipt(draft, cast, (receipt) => {
      const dropped = drawsFrom(receipt, from);
      for (const draw of dropped) undoOutcomes(draft, cast, draw);
      if (receipt.status === "applied") applyChain(draft, originOf(cast, receipt), fresh);
      receipt.draws.splice(-dropped.length, dropped.length, ...fresh);
    });
  });
}

/** Undoes one outcome of a draw, on the caster and on every other victim. */
export function skipOutcome(actor: Actor.Implementation, ref: string): Promise<void> {
  requireReferee();
  const { cast, draw: drawId, outcome: index } = splitId(ref);

  return withActorLock(actor, async () => {
    const found = requireDraw(requireReceipt(readLedger(actor), cast), drawId);
    for (const target of [...otherVictims(actor, cast, found.victims), actor]) {
      await revokeSpells(target, [ref]);
      await transact(target, (draft) => {
        const receipt = readReceipt(draft, cast);
        const outcome = receipt?.draws.find(({ id }) => id === drawId)?.outcomes[index];
        if (!outcome || outcome.skipped) return;
        undoOutcome(draft, ref, outcome);
        outcome.skipped = true;
        skipInRulings(draft, joinId(cast, found.id), index);
        draft.receipts.set(cast, receipt);
      });
    }
  });
}

/** Marks an outcome as skipped in a pending ruling's copy of its draw, which is used once the receipt is gone. */
function skipInRulings(draft: Draft, ref: string, index: number): void {
  for (const [id, ruling] of entriesOf(draft, "pending-ruling")) {
    if (!isUnder(id, ref)) continue;
    const outcomes = ruling.draw.outcomes.map((outcome, at) =>
      at === index ? { ...outcome, skipped: true } : outcome,
    );
    draft.entries.set(id, { ...ruling, draw: { ...ruling.draw, outcomes } });
  }
}
