import type { Data } from "../shared/objects.js";
import { Roll } from "./dice.js";
import { ChatMessage } from "./documents/chat-message.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { delegate, element, icon, setDragData } from "./dom.js";

const LINK_OR_ROLL = /(@UUID\[[^\]]+\](?:{[^}]+})?|\[\[.+?\]\](?:{[^}]+})?)/;

export const TextEditor = {
  get implementation() {
    return this;
  },

  /** Turns `@UUID[…]{label}` and `[[/roll …]]` into links. It cleans nothing. */
  async enrichHTML(content: string | null | undefined): Promise<string> {
    const holder = element("template");
    holder.innerHTML = content ?? "";
    const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      // Splitting on a group leaves the matches at the odd places.
      text.replaceWith(...text.data.split(LINK_OR_ROLL).map((part, index) => (index % 2 ? enrich(part) : part)));
    }
    return holder.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  },
};

export function activateContentLinks(root: HTMLElement): void {
  delegate(root, "click", "a[data-link]", async (_, link) => (await fromUuid(link.dataset.uuid))?.sheet?.render(true));
  delegate(root, "dragstart", "a[data-link]", (event, { dataset: { type, uuid } }) =>
    setDragData(event, { type, uuid }),
  );
  delegate(root, "click", "a.inline-roll", (_, { dataset: { formula, flavor } }) =>
    new Roll(formula).toMessage({ flavor, speaker: ChatMessage.getSpeaker() }),
  );
}

function enrich(markup: string): HTMLElement {
  const [, target = "", label] = /\[+(.+?)\]+(?:{([^}]+)})?$/.exec(markup) ?? [];
  return markup.startsWith("@") ? contentLink(target, label) : inlineRoll(target, label);
}

function contentLink(uuid: string, label?: string): HTMLElement {
  const name = fromUuidSync(uuid, { strict: false })?.name;
  if (!name) return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? "Unknown");
  return element(
    "a",
    { class: "content-link", draggable: true, "data-link": "", "data-uuid": uuid, "data-type": uuid.split(".").at(-2) },
    icon("fa-solid fa-suitcase"),
    label ?? name,
  );
}

function inlineRoll(command: string, label?: string): HTMLElement {
  const [formula = "", flavor] = command.replace(/^\/\w+/, "").split("#");
  return element(
    "a",
    { class: "inline-roll", "data-formula": formula.trim(), "data-flavor": flavor },
    icon("fa-solid fa-dice-d20"),
    label ?? formula.trim(),
  );
}
