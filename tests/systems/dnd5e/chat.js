/* global ChatMessage, foundry, game */

export const render = (template, context) =>
  foundry.applications.handlebars.renderTemplate(`systems/dnd5e/templates/${template}.hbs`, context);

/** Posts a card to whoever the user's roll mode says. */
export async function postCard(actor, context, data = {}) {
  const [setting, apply] = game.release.generation < 14 ? ["rollMode", "applyRollMode"] : ["messageMode", "applyMode"];
  const message = { content: await render("card", context), speaker: ChatMessage.getSpeaker({ actor }), ...data };
  return ChatMessage.create(ChatMessage[apply](message, game.settings.get("core", setting)));
}
