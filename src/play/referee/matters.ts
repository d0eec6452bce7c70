// Pending matters: what a result left for the referee to settle.
import { openAudience } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { endAffliction } from "../afflictions.js";
import { applyDraw, originOf } from "../apply.js";
import type { Draft } from "../draft.js";
import { requireReferee } from "../permissions.js";
import { applyResults, openReceipt, record } from "../receipts.js";
import type { RecordedDraw } from "../stored/draws.js";
import type { EntryOf } from "../stored/entries.js";
import { joinId, splitId } from "../stored/ids.js";
import { readLedger, readReceipt, type Ledger } from "../stored/ledger.js";
import type { Receipt } from "../stored/receipt.js";
import { transact } from "../transact.js";
import { inActorsTurn } from "../turns.js";
import { amendReceipt, requireDraw } from "./amending.js";

export function requireMatter(ledger: Ledger, id: string): EntryOf<"matter"> {
  const matter = ledger.entries.get(id);
  if (matter?.kind !== "matter") throw new Problem(t("Problem.stale"));
  return matter;
}

/** The draw that a matter is about, as cast-draw. A matter that has outlived its receipt is given a new one. */
export async function reopen(actor: Actor.Implementation, id: string): Promise<string> {
  requireReferee();
  const { cast, draw = "" } = splitId(id);
  const { entries, receipts } = readLedger(actor);
  if (entries.has(id) && receipts.has(cast)) return joinId(cast, draw);

  return transact(actor, (draft) => {
    const matter = requireMatter(draft, id);
    endAffliction(draft, id);
    const { spellLevel } = matter;
    const draws = record([structuredClone(matter.draw)]);
    const receipt: Receipt = { ...openReceipt(draft, matter), spellLevel, roll: { rule: "table" }, draws };
    const reopened = newId();
    applyResults(draft, reopened, receipt);
    draft.receipts.set(reopened, receipt);
    return joinId(reopened, ...draws.map((recorded) => recorded.id));
  });
}

/**
 * Applies an area's result to its victims. They are noted on the caster's receipt first, so that undo finds them, and
 * the matter closes last, so that a run that is cut short can be run again.
 */
export function applyArea(actor: Actor.Implementation, ref: string, victims: Actor.Implementation[]): Promise<void> {
  requireReferee();
  const { cast, draw: drawId } = splitId(ref);
  const matter = joinId(ref, "area");
  const whilePending = <T>(change: (receipt: Receipt, draw: RecordedDraw, draft: Draft) => T) =>
    transact(actor, (draft) => {
      requireMatter(draft, matter);
      return amendReceipt(draft, cast, (receipt) => change(receipt, requireDraw(receipt, drawId), draft));
    });

  return inActorsTurn(actor, async () => {
    const others = [...new Set(victims)].filter((victim) => victim.uuid !== actor.uuid);
    const noteVictims = (draw: RecordedDraw, hit: Actor.Implementation[]) => {
      draw.victims = [...new Set([...(draw.victims ?? []), ...hit.map(({ uuid }) => uuid)])];
    };

    if (others.length > 0) {
      const [receipt, draw] = await whilePending((receipt, draw) => {
        noteVictims(draw, others);
        return [receipt, draw] as const;
      });
      const writes = others.map((victim) => transact(victim, (draft) => takeShare(draft, cast, receipt, draw)));
      await Promise.allSettled(writes);
      await Promise.all(writes);
    }

    await whilePending((receipt, draw, draft) => {
      draft.end(matter);
      const hitsCaster = victims.some(({ uuid }) => uuid === actor.uuid);
      noteVictims(draw, hitsCaster ? [actor] : []);
      if (hitsCaster) applyDraw(draft, originOf(cast, receipt), draw);
    });
  });
}

function takeShare(draft: Draft, cast: string, casters: Receipt, draw: RecordedDraw): void {
  const { spellLevel, spell } = casters;
  const earlier = readReceipt(draft, cast);
  if (earlier?.draws.some(({ id }) => id === draw.id)) return;

  const share = { ...structuredClone(draw), victims: undefined };
  const receipt: Receipt = {
    ...openReceipt(draft, casters),
    status: "applied",
    spellLevel,
    spell,
    roll: { rule: "victim" },
    draws: [...(earlier?.draws ?? []), share],
  };
  // Victims know what befell them, but not which hidden spell did it.
  const cause = casters.mode === "public" ? spell?.name : undefined;
  applyDraw(draft, { cast, spellLevel, stamp: { ...openAudience(draft.actor), at: receipt.at, cause } }, share);
  draft.receipts.set(cast, receipt);
}
