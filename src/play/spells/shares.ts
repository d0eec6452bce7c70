// Applies a strike to one target, and takes it back.
import { sum } from "../../engine/dice.js";
import { afterPassedSave } from "../../engine/spell-effects.js";
import { applyOutcomes, originOf, undoOutcomes } from "../effects/apply.js";
import { addToVictim, takeFromVictim } from "../effects/victims.js";
import type { Draft } from "../storage/draft.js";
import { ifReadable } from "../storage/flags.js";
import { readLedger, readReceipt } from "../storage/ledger.js";
import type { Cast, Receipt } from "../storage/receipt.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { roundOf, shareId, type Result, type Share, type Strike } from "../storage/strikes.js";

/** How a target's save came out. Empty if the spell allows none. */
export type Verdict = Pick<Share, "passed" | "save" | "turned">;

/** What a strike has done to an actor. What it did to the actor that this one is a copy of does not count. */
export function shareOf({ receipts }: Ledger, cast: string, strike: Pick<Strike, "round">): Share | undefined {
  const receipt = receipts.get(cast);
  return receipt?.copied ? undefined : receipt?.shares?.find(({ id }) => id === shareId(strike));
}

/** `shareOf` from an actor's own ledger. Returns undefined if that cannot be read. */
export const shareNow = (actor: Actor.Implementation, cast: string, strike: Pick<Strike, "round">): Share | undefined =>
  ifReadable(() => shareOf(readLedger(actor), cast, strike));

export function resultOf({ passed, outcomes, undone }: Share): Result {
  const wounds = outcomes.flatMap((outcome) => (outcome.kind === "damage" ? (outcome.dealt ?? outcome.amount) : []));
  return { passed, damage: wounds.length > 0 ? sum(wounds) : undefined, undone };
}

/** Strikes the draft's actor, in place of anything that this strike did to them before. */
export function applyShare(draft: Draft, { id: cast, receipt: casters }: Cast, strike: Strike, fields: Partial<Share>) {
  const { save } = casters.rules ?? {};
  const outcomes = fields.passed && save ? afterPassedSave(strike.outcomes, save) : strike.outcomes;
  const share: Share = { ...fields, id: shareId(strike), outcomes: structuredClone(outcomes) };
  const add = (receipt: Receipt) =>
    keepingLaterWounds(draft, receipt, share.id, () => {
      dropShares(draft, cast, receipt, share.id);
      applyOutcomes(draft, originOf(cast, receipt), share);
      (receipt.shares ??= []).push(share);
    });

  const own = readReceipt(draft, cast);
  if (!own?.strikes) return addToVictim(draft, cast, casters, add);
  // The caster is a target too.
  add(own);
  draft.receipts.set(cast, own);
}

/** Reverses a share. It stays on its receipt, so that the strike does not fall on that actor again. */
export function undoShare(draft: Draft, cast: string, share: Share): void {
  undoOutcomes(draft, cast, share);
  share.undone = true;
}

/** `undoShare` for what one strike did to the draft's actor. */
export const undoStrike = (draft: Draft, cast: string, id: string): void =>
  takeFromVictim(draft, cast, (receipt) => {
    const share = receipt.shares?.find((candidate) => candidate.id === id);
    if (share) keepingLaterWounds(draft, receipt, id, () => undoShare(draft, cast, share));
  });

/** Reverses the actor's share with this id, or all of their shares, and leaves no record. */
export const removeShares = (draft: Draft, cast: string, id?: string): void =>
  takeFromVictim(draft, cast, (receipt) =>
    keepingLaterWounds(draft, receipt, id ?? "", () => dropShares(draft, cast, receipt, id)),
  );

/** Changes one share. Hit points that this gives back go to later rounds, whose damage may have found too few. */
function keepingLaterWounds(draft: Draft, receipt: Receipt, id: string, change: () => void): void {
  const before = draft.hitPoints ?? 0;
  change();
  const later = receipt.shares?.filter((share) => !share.undone && roundOf(share.id) > roundOf(id)) ?? [];
  for (const wound of later.flatMap(({ outcomes }) => outcomes)) {
    if (wound.kind !== "damage") continue;
    const unmet = (wound.dealt ?? wound.amount) - (wound.took ?? 0) - (wound.absorbed ?? 0);
    const owed = Math.min(unmet, (draft.hitPoints ?? 0) - before);
    if (owed > 0) draft.hurt(owed, wound);
  }
}

function dropShares(draft: Draft, cast: string, receipt: Receipt, id?: string): void {
  const dropped = receipt.shares?.filter((share) => share.id === (id ?? share.id)) ?? [];
  for (const share of dropped) undoOutcomes(draft, cast, share);
  receipt.shares = receipt.shares?.filter((share) => !dropped.includes(share));
}
