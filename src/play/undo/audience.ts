// The referee changes who may know of a cast. The change reaches all that the cast left, on its victims too.
import type { Audience } from "../../foundry/audience.js";
import { requireReferee } from "../../foundry/permissions.js";
import { stampVictimEntries, transactEach } from "../effects/victims.js";
import type { Draft } from "../storage/draft.js";
import { ifReadable } from "../storage/flags.js";
import { isUnder } from "../storage/ids.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { hasReceipt } from "../storage/stored-ledger.js";
import { transact } from "../storage/transact.js";

/** Makes a cast public. If it is held, it stays held. */
export const showCast = (actor: Actor.Implementation, cast: string): Promise<void> =>
  changeAudience(actor, cast, { mode: "public" });

/** Hides a cast from every player, or stops hiding it. Its entries follow even if its receipt is gone. */
export const hideCast = (actor: Actor.Implementation, cast: string, hidden: boolean): Promise<void> =>
  changeAudience(actor, cast, { hidden: hidden || undefined });

function changeAudience(actor: Actor.Implementation, cast: string, change: Partial<Audience>): Promise<void> {
  requireReferee();
  return withActorLock(actor, async () => {
    // The victims are searched for, since the caster's receipt may be gone.
    const isVictim = (other: Actor.Implementation) =>
      hasReceipt(other, cast) && ifReadable(() => readLedger(other).receipts.get(cast)?.roll.rule === "victim");
    const victims = readLedger(actor).receipts.get(cast)?.copied ? [] : actorsWithLedgers().filter(isVictim);
    await transactEach(victims, (draft) => setAudience(draft, cast, change));
    await transact(actor, (draft) => setAudience(draft, cast, change));
  });
}

export function setAudience(draft: Draft, cast: string, change: Partial<Audience>): void {
  const old = draft.receipts.get(cast);
  const receipt = old && { ...old, ...change };
  if (receipt) draft.receipts.set(cast, receipt);
  if (receipt?.roll.rule === "victim") return stampVictimEntries(draft, cast, receipt);
  for (const [id, entry] of draft.entries) if (isUnder(id, cast)) draft.entries.set(id, { ...entry, ...change });
}
