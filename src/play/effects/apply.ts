// Applies a draw, or a share of a spell, to an actor, and undoes it.
import { fullReach, isRefereesChoice, isSecret } from "../../engine/draws.js";
import { audienceOf } from "../../foundry/audience.js";
import { t } from "../../foundry/i18n.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw, RecordedOutcome } from "../storage/draws.js";
import { isUnder, joinId } from "../storage/ids.js";
import { entriesOf } from "../storage/ledger.js";
import type { Receipt, ReceiptPart } from "../storage/receipt.js";
import { addPendingRuling, endEntry, outcomeRules, type Application } from "./kinds.js";
import { passOnFirstStage } from "./stages.js";

/** The cast that some draws belong to, as their entries record it. */
export interface Origin extends Pick<Application, "stamp" | "spellLevel" | "img"> {
  cast: string;
  /** The cast is a copy's, and so touches nobody else. */
  copied?: boolean;
}

export function originOf(cast: string, receipt: Receipt): Origin {
  const { at, spell, spellLevel, copied, draws } = receipt;
  const cause = spell?.name ?? (draws[0] && t(`Table.${draws[0].table}`));
  return { cast, stamp: { ...audienceOf(receipt), at, cause }, spellLevel, copied, img: spell?.img };
}

/** Applies the draws that affect the caster alone. Each that affects others becomes a pending ruling. */
export function applyChain(draft: Draft, origin: Origin, draws: RecordedDraw[]): void {
  for (const draw of draws) {
    const reach = fullReach(draw);
    if (reach.length === 0) {
      applyOutcomes(draft, origin, draw);
    } else if (!origin.copied && (draw.outcomes.length > 0 || (isSecret(reach) && draw === draws.at(-1)))) {
      const topic = draw.outcomes.some(isRefereesChoice) ? "choice" : isSecret(reach) ? "kin" : "area";
      addPendingRuling(topic, { ...origin, draft, draw, id: joinId(origin.cast, draw.id, topic) });
    }
  }
}

/** Applies outcomes to the draft's actor, and records on each what it really took. */
export function applyOutcomes(draft: Draft, origin: Origin, result: ReceiptPart): void {
  // Only what a spell itself leaves has the spell's picture.
  const source = "table" in result ? { draw: result, img: undefined } : "source" in result && { img: undefined };
  for (const [index, outcome] of result.outcomes.entries()) {
    const id = joinId(origin.cast, result.id, index);
    if (!outcome.skipped) outcomeRules(outcome).apply(outcome, { ...origin, ...source, draft, id });
  }
}

export function undoOutcomes(draft: Draft, cast: string, { id, outcomes }: ReceiptPart): void {
  passOnMarksUnder(draft, joinId(cast, id));
  for (const [index, outcome] of outcomes.entries()) undoOutcome(draft, joinId(cast, id, index), outcome);
  endEntriesUnder(draft, joinId(cast, id));
}

export function undoOutcome(draft: Draft, id: string, outcome: RecordedOutcome): void {
  passOnMarksUnder(draft, id);
  outcomeRules(outcome).undo(outcome, draft);
  endEntriesUnder(draft, id);
}

function passOnMarksUnder(draft: Draft, prefix: string): void {
  for (const [id] of entriesOf(draft, "mark")) if (isUnder(id, prefix)) passOnFirstStage(draft, id);
}

/** Ends every entry that came from a cast, a draw or an outcome. */
export function endEntriesUnder(draft: Draft, prefix: string): void {
  for (const id of draft.entries.keys()) if (isUnder(id, prefix)) endEntry(draft, id);
}
