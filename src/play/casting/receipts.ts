// Creates receipts, applies their results, and changes them.
import type { Draw, Marks } from "../../engine/draws.js";
import { audienceOf, mayAllSee, type Audience } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { applyChain, applyOutcomes, originOf } from "../effects/apply.js";
import { damageTo } from "../effects/damage.js";
import { marksOf } from "../effects/kinds.js";
import { applyUse } from "../relics/uses.js";
import { startSpell } from "../spells/start.js";
import type { Draft } from "../storage/draft.js";
import type { RecordedDraw } from "../storage/draws.js";
import { isUnder, joinId } from "../storage/ids.js";
import { latestReceiptDate, readReceipt } from "../storage/ledger.js";
import { hasFailed, type Receipt } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { addCharge, today } from "./charges.js";
import { SOURCES } from "./sources.js";

const DRAW_ID_LENGTH = 4;

export const recordDraws = (draws: readonly Draw[]): RecordedDraw[] =>
  draws.map((draw) => ({ id: newId(DRAW_ID_LENGTH), ...draw }));

/** The fields that every new receipt has. It sorts after the others, even if this computer's clock is behind. */
export function newReceiptFields(draft: Draft, audience: Audience) {
  const at = Math.max(Date.now(), latestReceiptDate(draft) + 1);
  return { at, day: draft.day, status: "held" as const, ...audienceOf(audience) };
}

/** Returns a copy of a receipt, or throws a `Problem` if it is gone or undone. */
export function requireReceipt(ledger: Ledger, cast: string): Receipt {
  const receipt = readReceipt(ledger, cast);
  if (!receipt || receipt.status === "undone") throw new Problem(t("Problem.stale"));
  return receipt;
}

/** Whether a new cast's results wait for the referee. */
export function isHeld(receipt: Receipt): boolean {
  const { mode, draws, relics = [], triggers = [] } = receipt;
  const hasOutcomes = [...relics, ...triggers].some(({ outcomes }) => outcomes.length > 0);
  const hasResults = hasFailed(receipt) || draws.length > 0 || hasOutcomes;
  return mode === "blind" || (setting("holdResults") && hasResults);
}

/** Applies everything beyond the up-front price: a failure's cost, the draws, relics, triggers and the spell's effects. */
export function applyResults(draft: Draft, cast: string, receipt: Receipt): void {
  const { roll, spell, day, forgets, draws, relics = [], triggers = [] } = receipt;
  receipt.status = "applied";
  if (roll.rule === "invocation" && !roll.success) {
    Object.assign(receipt, damageTo(draft, { amount: roll.damage }));
    if (!draft.hurt(receipt.dealt ?? roll.damage, receipt) && roll.damage > 0) receipt.took = null;
    const rules = spell && spell.source !== "system" ? SOURCES[spell.source] : undefined;
    const used = today(draft);
    if (forgets && rules?.forgetsByCharge?.(forgets, used)) {
      const price = used.priceOf(forgets) || undefined;
      addCharge(draft, joinId(cast, "forget"), { use: "forget", day, points: 0, item: forgets, price });
    }
  }
  const origin = originOf(cast, receipt);
  applyChain(draft, origin, draws);
  for (const use of relics) applyUse(draft, origin, use, day);
  for (const trigger of triggers) applyOutcomes(draft, origin, trigger);
  startSpell(draft, cast, receipt);
}

/**
 * The marks that decide whether a draw deepens, except those from `replaced` draws. A draw that is applied at once pays
 * for the stage that then stands. One that is held also counts the held casts that its audience knows of.
 */
export function marksForDraw(
  ledger: Ledger,
  audience: Audience,
  isToBeHeld: boolean,
  replaced: readonly string[] = [],
): Marks {
  const counts = (id: string) => !replaced.some((prefix) => isUnder(id, prefix));
  const marks = { ...marksOf(ledger, counts) };
  if (!isToBeHeld) return marks;
  for (const [cast, receipt] of ledger.receipts) {
    const { status, draws } = receipt;
    if (status !== "held" || !mayAllSee(audience, receipt)) continue;
    const own = draws.filter(({ id, reach }) => reach.length === 0 && counts(joinId(cast, id)));
    for (const outcome of own.flatMap(({ outcomes }) => outcomes)) {
      if (outcome.kind === "mark" && !outcome.skipped) marks[outcome.key] = (marks[outcome.key] ?? 0) + 1;
    }
  }
  return marks;
}

export function requireDraw(receipt: Receipt, id: string | undefined): RecordedDraw {
  const draw = receipt.draws.find((candidate) => candidate.id === id);
  if (!draw) throw new Problem(t("Problem.stale"));
  return draw;
}

/** Changes a receipt in the draft. Throws a `Problem` if it is gone or undone. */
export function amendReceipt<T>(draft: Draft, cast: string, change: (receipt: Receipt) => T): T {
  const receipt = requireReceipt(draft, cast);
  const result = change(receipt);
  draft.receipts.set(cast, receipt);
  return result;
}
