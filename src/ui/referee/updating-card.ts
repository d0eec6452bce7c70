import { splitId } from "../../play/stored/ids.js";
import { updateCard } from "../card/message.js";

/** Awaits a change to a cast, then rewrites its stored card: even a change that failed may have got part of the way. */
export async function updatingCard(actor: Actor.Implementation, id: string, change: Promise<unknown>): Promise<void> {
  try {
    await change;
  } finally {
    await updateCard(actor, splitId(id).cast);
  }
}
