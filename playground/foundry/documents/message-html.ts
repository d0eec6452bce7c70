import { element, icon } from "../dom.js";
import { game } from "../game.js";
import { Hooks } from "../hooks.js";
import { TextEditor } from "../text-editor.js";
import type { ChatMessage } from "./chat-message.js";

export async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const content = element("div", { class: "message-content" });
  content.innerHTML = await contentOf(message);
  const classes = ["chat-message message flexcol", message.whisper.length > 0 && "whisper", message.blind && "blind"];
  const attributes = { class: classes.filter(Boolean).join(" "), "data-message-id": message.id };
  const drawn = element("li", attributes, drawHeader(message), content);
  // As in Foundry, the hook runs on stubs too, and before the element is in the page.
  Hooks.callAll("renderChatMessageHTML", message, drawn);
  return drawn;
}

async function contentOf({ content, rolls, isRoll, isContentVisible }: ChatMessage): Promise<string> {
  const drawsOwnDice = isContentVisible && content.includes("<");
  if (!isRoll || drawsOwnDice) return TextEditor.enrichHTML(content);
  return (await Promise.all(rolls.map((roll) => roll.render({ isPrivate: !isContentVisible })))).join("");
}

function drawHeader(message: ChatMessage): HTMLElement {
  const { author, alias, whisper, isContentVisible } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = element("span", { class: "flavor-text" }, `${author?.name} rolled in private.`);
  if (isContentVisible) flavor.innerHTML = message.flavor;
  const remove = element("button", { class: "message-delete", "aria-label": "Delete" }, icon("fa-solid fa-trash"));
  remove.onclick = () => message.delete();
  return element(
    "header",
    { class: "message-header" },
    element("h4", { class: "message-sender" }, isContentVisible ? alias : author?.name),
    game.user.isGM && remove,
    isContentVisible && recipients && element("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor.hasChildNodes() && flavor,
  );
}
