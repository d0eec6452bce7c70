// A scroll's spell is on no sheet, so dnd5e's card for it carries a copy, which the card's buttons then find.
// dnd5e's own place for a copy will not do: since version 6 it is a list of deleted items, which a refund puts back.
// Start-up waits for this file, so it imports nothing that the wiring does not already need.
import { MODULE_ID, rawFlags } from "../../../foundry/module.js";
import { wrapMethodAt } from "../../../foundry/wrap.js";
import { spell5e, type Message5e } from "./documents.js";

export const messageDataFor = (spell: Item.Implementation) => ({
  flags: { [MODULE_ID]: { spell: spell.toObject() } },
});

/** Makes an item that acts as one of the actor's, and is not saved. */
function unsavedSpell(data: object, parent: Actor.Implementation | null): Item.Implementation {
  const spell = new Item.implementation(data as Item.CreateData, { parent });
  spell5e(spell).prepareFinalAttributes();
  return spell;
}

/** Returns an actor's own spell as it is. dnd5e would find a scroll by its spell's id, so that spell gets a new one. */
export const usableSpell = (spell: Item.Implementation): Item.Implementation =>
  spell.actor?.items.get(spell.id ?? "") === spell
    ? spell
    : unsavedSpell({ ...spell.toObject(), _id: foundry.utils.randomID() }, spell.actor);

function spellOn(message: Message5e): Item.Implementation | undefined {
  // A roll that was made from the card points back to it.
  const data = rawFlags(message)?.spell ?? rawFlags(message.getOriginatingMessage())?.spell;
  const actor = data ? message.getAssociatedActor() : undefined;
  return actor && unsavedSpell(data as object, actor);
}

/** Runs at start-up, because dnd5e looks for a card's item as it first draws the chat log. */
export const findSpellsOnCards = (): void =>
  wrapMethodAt(
    "CONFIG.ChatMessage.documentClass",
    "getAssociatedItem",
    (message: Message5e, own) => own() ?? spellOn(message),
  );
