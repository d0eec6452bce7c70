import { ChatMessage } from "../foundry/documents/chat-message.js";
import { element, find, icon } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import { currentMode, rollModes } from "../foundry/roll-modes.js";
import { TextEditor } from "../foundry/text-editor.js";
import { Semaphore } from "../foundry/utils.js";

export class ChatLog {
  readonly element = find("#chat");
  readonly #log = find(".chat-log", this.element);
  /** Drawing is asynchronous, and messages must keep their order. */
  readonly #queue = new Semaphore();

  async render(): Promise<void> {
    const update = (message: ChatMessage) => this.updateMessage(message);
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, update);
    this.#stayAtBottom();
    drawRollModes();
    if (game.user.isGM) offerClearing();
    await Promise.all(game.messages.map(update));
    Hooks.callAll("renderChatLog", this, this.element, {}, {});
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      const prior = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!game.messages.has(message.id) || !message.visible) return prior?.remove();
      const drawn = await drawMessage(message);
      if (prior) prior.replaceWith(drawn);
      else this.#log.append(drawn);
    });
  }

  #stayAtBottom(): void {
    const isNew = ({ removedNodes }: MutationRecord) => removedNodes.length === 0;
    new MutationObserver((changes) => {
      if (changes.some(isNew)) this.#log.scrollTop = this.#log.scrollHeight;
    }).observe(this.#log, { childList: true });
  }
}

export function showRollMode(): void {
  find<HTMLSelectElement>("#roll-mode").value = currentMode();
}

function drawRollModes(): void {
  const { labels, setting } = rollModes();
  const picker = find<HTMLSelectElement>("#roll-mode");
  picker.append(...Object.entries(labels).map(([value, label]) => element("option", { value }, label)));
  picker.onchange = () => game.settings.set("core", setting, picker.value);
  showRollMode();
}

function offerClearing(): void {
  const button = find("#clear-chat");
  button.hidden = false;
  button.onclick = () => ChatMessage.deleteDocuments([...game.messages.keys()]);
}

async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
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
