// Rolls a caster's triggers for a spell that the game system casts itself.
import { newId } from "../../foundry/documents.js";
import { showProblem } from "../../foundry/notify.js";
import { host } from "../../hosts/active.js";
import { recordSystemCast, triggersOfSystemCast } from "../../play/casting/system-cast.js";
import { rollNoteFlags } from "../../play/storage/roll-note.js";
import { postCard, withCastsMessages } from "../card/message.js";

/** The id of each cast that has yet to post. One click may be caught twice: on the sheet, and in the item's method. */
const begun = new WeakMap<Item.Implementation, string>();

/** Runs the game system's cast at once. Its message is the sign that the cast was neither refused nor cancelled. */
export function castOnSystem(item: Item.Implementation, cast: () => unknown): unknown {
  const { actor } = item;
  const triggers = actor?.isOwner && host.readSpell(item) ? triggersOfSystemCast(actor) : [];
  if (!actor || triggers.length === 0) return cast();

  const id = begun.get(item) ?? newId();
  begun.set(item, id);
  // A card with nothing on it would hint at a secret trigger, so that is named on the game system's message.
  const isSecret = triggers.every(({ leftOut }) => leftOut === "secret");
  const rollAndPost = () => recordSystemCast(actor, item, id).then(() => postCard(actor, id));
  return withCastsMessages(actor, { id, spell: item.name }, cast, (message) => {
    if (begun.get(item) !== id) return;
    begun.delete(item);
    if (isSecret) message.updateSource(rollNoteFlags({ others: triggers }));
    else rollAndPost().catch(showProblem);
  });
}
