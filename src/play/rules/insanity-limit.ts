// The house rule by which Insanity, once it is high enough, calls for the referee's ruling.
import { sum } from "../../engine/dice.js";
import { setting } from "../../foundry/settings.js";
import { Draft } from "../storage/draft.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";

/** An actor has one such ruling at most. */
export const INSANITY_RULING = "insanity";

export const totalInsanity = (ledger: Ledger): number =>
  sum(entriesOf(ledger, "insanity").map(([, { amount }]) => amount));

/** Raises the ruling if the actor is at the limit and `isNews`. Takes it back if they are under it, as after an undo. */
export function followInsanityLimit(draft: Draft, isNews: boolean): void {
  if (!isNews && !draft.entries.has(INSANITY_RULING)) return;
  const limit = setting("insanityLimit");
  if (!(limit > 0 && totalInsanity(draft) >= limit)) draft.entries.delete(INSANITY_RULING);
  else if (isNews) {
    draft.entries.set(INSANITY_RULING, { kind: "insanity-limit", mode: "blind", user: game.user.id, at: Date.now() });
  }
}
