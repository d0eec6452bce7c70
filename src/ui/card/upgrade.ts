import { findActor, type UpdateData } from "../../foundry/documents.js";
import { ifReadable, isOlderFormat } from "../../play/storage/flags.js";
import { castsOn, isHidden } from "../../play/storage/message-flags.js";
import { hasReceipt } from "../../play/storage/stored-ledger.js";
import { castToPost } from "../../play/storage/visible.js";
import { hideCast } from "../../play/undo/audience.js";
import { cardUpdate, saveMessages } from "./message.js";

/**
 * Gives older cards their copy of the receipt, while the receipt is still there to copy. A cast that was hidden on its
 * message alone is hidden in its receipt too.
 */
export async function upgradeCards(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const updates: UpdateData[] = [];
  for (const message of game.messages.filter(isOlderFormat)) {
    const { actor: uuid = "", id = "" } = castsOn(message)[0] ?? {};
    const actor = findActor(uuid);
    const read = () => (actor && hasReceipt(actor, id) ? ifReadable(() => castToPost(actor, id)) : undefined);
    // A player's message speaks only for that player's own casts.
    if (!actor || !read() || !(message.author?.isGM === true || message.author?.id === read()?.receipt.user)) continue;
    if (isHidden(message)) await hideCast(actor, id, true);
    const update = cardUpdate(message);
    if (update) updates.push(update);
  }
  await saveMessages(updates);
}
