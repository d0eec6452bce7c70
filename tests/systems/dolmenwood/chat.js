// Follows module/sheet/chat-helpers.js: every card goes where the user's roll mode says.
/* global ChatMessage, game */
export function createChatMessage(actor, content, rolls = []) {
  const isV14 = game.release.generation >= 14;
  const message = { speaker: ChatMessage.getSpeaker({ actor }), content, rolls };
  ChatMessage[isV14 ? "applyMode" : "applyRollMode"](
    message,
    game.settings.get("core", isV14 ? "messageMode" : "rollMode"),
  );
  return ChatMessage.create(message);
}
