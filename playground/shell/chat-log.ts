import { ChatMessage } from "../foundry/documents/chat-message.js";
import { element, find } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import { Hooks } from "../foundry/hooks.js";
import { currentMode, rollModes } from "../foundry/roll-modes.js";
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
      const drawn = await message.renderHTML();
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
