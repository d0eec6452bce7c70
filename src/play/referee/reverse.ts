// How what the applier did is taken back.
import type { Draft } from "../draft.js";
import type { RecordedDraw, RecordedOutcome } from "../stored/draws.js";
import { isUnder, joinId } from "../stored/ids.js";
import { entriesOf } from "../stored/ledger.js";

/** Takes back the differences that one outcome made. */
export function reverseOutcome(draft: Draft, id: string, outcome: RecordedOutcome): void {
  draft.heal(outcome);
  draft.endAllUnder(id);
  delete outcome.took;
  delete outcome.absorbed;
}

export function reverseDraw(draft: Draft, cast: string, draw: RecordedDraw): void {
  for (const [index, outcome] of draw.outcomes.entries()) reverseOutcome(draft, joinId(cast, draw.id, index), outcome);
  draft.endAllUnder(joinId(cast, draw.id));
}

/** Marks an outcome as skipped on a matter's own copy of its draw, which is what counts once the receipt has gone. */
export function skipInMatters(draft: Draft, ref: string, index: number): void {
  for (const [id, matter] of entriesOf(draft, "matter")) {
    if (!isUnder(id, ref)) continue;
    const outcomes = matter.draw.outcomes.map((outcome, at) =>
      at === index ? { ...outcome, skipped: true } : outcome,
    );
    draft.entries.set(id, { ...matter, draw: { ...matter.draw, outcomes } });
  }
}
