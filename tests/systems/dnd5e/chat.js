// Follows documents/chat-message.mjs. What the system keeps in a message's `system` is in its flags here.
/* global ChatMessage, foundry, fromUuidSync, game, Item */
import { OPTIONS } from "./options.js";

export class ChatMessage5e extends ChatMessage {
  getAssociatedActor() {
    return game.actors.get(this.speaker.actor);
  }

  getAssociatedActivity() {
    return this.getAssociatedItem()?.system.activities?.get(this.flags.dnd5e?.activity?.id);
  }

  /** A card's own copy of its item counts only if the item's UUID finds nothing. */
  getAssociatedItem() {
    const item = fromUuidSync(this.flags.dnd5e?.item?.uuid);
    if (item) return item;
    const data = storedItem(this) ?? storedItem(this.getOriginatingMessage());
    return data && new Item.implementation(data, { parent: this.getAssociatedActor() });
  }

  getOriginatingMessage() {
    return game.messages.get(this.flags.dnd5e?.origin) ?? this;
  }
}

/** Version 6 deprecates `item.data`, and is modelled as it will be without it. */
function storedItem({ flags: { dnd5e: { item, deltas } = {} } }) {
  return deltas?.deleted?.find(({ _id }) => _id === item.id) ?? (OPTIONS.version < 6 ? item?.data : undefined);
}

export const render = (template, context) =>
  foundry.applications.handlebars.renderTemplate(`systems/dnd5e/templates/${template}.hbs`, context);

export const currentMode = () => game.settings.get("core", game.release.generation < 14 ? "rollMode" : "messageMode");

/** Posts a card to whoever the user's roll mode says, unless it is given another. */
export async function postCard(actor, context, { system = {}, ...data } = {}, mode = currentMode()) {
  const apply = game.release.generation < 14 ? "applyRollMode" : "applyMode";
  const message = { content: await render("card", context), speaker: ChatMessage.getSpeaker({ actor }), ...data };
  foundry.utils.mergeObject(message, { flags: { dnd5e: system } });
  return ChatMessage.create(ChatMessage[apply](message, mode));
}
