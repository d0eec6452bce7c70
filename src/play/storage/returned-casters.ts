// A caster can come back, as when a token is unlinked again, with the ledger that it had when it left. What the referee
// has decided through its stand-in since then is done to the caster too, so that nothing is decided twice.
import { audienceOf } from "../../foundry/audience.js";
import { setAudience } from "../undo/audience.js";
import { releaseCast, skipOutcome, swapDraws } from "../undo/overrides.js";
import { undoCast } from "../undo/undo.js";
import { applyChain, originOf } from "../effects/apply.js";
import type { RecordedDraw } from "./draws.js";
import { castOf, joinId } from "./ids.js";
import { entriesOf, readLedger, readReceipt } from "./ledger.js";
import type { Receipt } from "./receipt.js";
import type { Ledger } from "./stored-ledger.js";
import { transact } from "./transact.js";

export async function takeOverFromStandIn(actor: Actor.Implementation, standIn: Ledger): Promise<void> {
  for (const [cast, decided] of standIn.receipts) await repeatDecisions(actor, cast, decided);
  await transact(actor, (draft) => {
    for (const [cast, decided] of standIn.receipts) {
      const own = readReceipt(draft, cast);
      const receipt = own ?? { ...decided, draws: decided.draws.map(unapplied) };
      // A ruling that had outlived its receipt was given a new one.
      if (!own && receipt.status === "applied") applyChain(draft, originOf(cast, receipt), receipt.draws);
      for (const draw of receipt.draws) draw.victims = decided.draws.find(({ id }) => id === draw.id)?.victims;
      draft.receipts.set(cast, { ...receipt, rules: decided.rules, strikes: decided.strikes });
      setAudience(draft, cast, audienceOf(decided));
    }
    for (const kind of ["pending-ruling", "debt"] as const) {
      for (const [id] of entriesOf(draft, kind)) draft.entries.delete(id);
      for (const [id, entry] of entriesOf(standIn, kind)) draft.entries.set(id, entry);
    }
    for (const [id, { endsWithSpell }] of entriesOf(draft, "condition")) {
      const rules = standIn.receipts.get(castOf(id))?.rules;
      if (endsWithSpell && rules && rules.began === undefined) draft.entries.delete(id);
    }
  });
}

async function repeatDecisions(actor: Actor.Implementation, cast: string, decided: Receipt): Promise<void> {
  const own = readLedger(actor).receipts.get(cast);
  if (!own || own.status === "undone") return;
  if (decided.status === "undone") return undoCast(actor, cast);

  for (const [place, { id, outcomes }] of own.draws.entries()) {
    const draw = decided.draws[place];
    if (draw?.id !== id) {
      await swapDraws(actor, cast, id, decided.draws.slice(place).map(unapplied));
      break;
    }
    for (const [index, { skipped }] of outcomes.entries()) {
      if (!skipped && draw.outcomes[index]?.skipped) await skipOutcome(actor, joinId(cast, id, index));
    }
  }
  if (own.status === "held" && decided.status === "applied") await releaseCast(actor, cast, { reveal: false });
}

/** A stand-in has no sheet, so it records that its results are to be applied by hand. */
const unapplied = (draw: RecordedDraw): RecordedDraw => ({
  ...draw,
  outcomes: draw.outcomes.map((outcome) => ({ ...outcome, byHand: undefined })),
});
