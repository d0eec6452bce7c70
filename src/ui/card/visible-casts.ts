// What this user gets to see of the casts that a message points to.
import { t } from "../../foundry/i18n.js";
import { orProblem } from "../../foundry/notify.js";
import { creatureOf } from "../../foundry/scene.js";
import { findCaster, isDeleted } from "../../play/storage/deleted-casters.js";
import { receiptCopyOf, type PostedCast } from "../../play/storage/message-flags.js";
import { hasReceipt } from "../../play/storage/stored-ledger.js";
import { maySeeCopy, visibleLedger, wasHiddenFromUser } from "../../play/storage/visible.js";
import type { CardCast } from "./group-view.js";

export interface CastView {
  /** Absent if this user may not know of the cast, or if nothing is left of it. */
  cast?: CardCast;
  /** Why the cast has no buttons. */
  note?: string;
  /** This user could see the cast until the referee hid it. */
  wasHidden?: boolean;
}

/** A cast as its caster's ledger has it or, failing that, as the message's copy does. */
export const viewOf = (posted: PostedCast): CastView =>
  orProblem(
    () => fromLedger(posted),
    (problem) => fromCopy(posted, problem),
  );

function fromLedger(posted: PostedCast): CastView {
  const actor = findCaster(posted.actor);
  const note = actor && !isDeleted(actor) ? undefined : t("Card.gone");
  if (!actor || !hasReceipt(actor, posted.id)) return fromCopy(posted, note);
  const ledger = visibleLedger(actor);
  const receipt = ledger.receipts.get(posted.id);
  if (!receipt) return { wasHidden: wasHiddenFromUser(ledger, posted.id) };
  // A message's author can edit its names, so a referee's buttons are under the true ones.
  const name = game.user.isGM ? creatureOf(actor).name : posted.name;
  return { cast: { ...posted, name, receipt, ledger, note }, note };
}

function fromCopy(posted: PostedCast, note: string | undefined): CastView {
  const receipt = receiptCopyOf(posted);
  return { cast: receipt && maySeeCopy(receipt) ? { ...posted, receipt, note } : undefined, note };
}
