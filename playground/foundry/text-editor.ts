import type { Data } from "../shared/objects.js";
import { CONFIG, type Enricher } from "./config.js";
import { Roll } from "./dice.js";
import { ChatMessage } from "./documents/chat-message.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { delegate, element, icon, setDragData } from "./dom.js";

const LINKS_AND_ROLLS: Enricher[] = [
  { pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g, enricher: ([, uuid = "", label]) => contentLink(uuid, label) },
  { pattern: /\[\[(.+?)\]\](?:{([^}]+)})?/g, enricher: ([, command = "", label]) => inlineRoll(command, label) },
];

export const TextEditor = {
  get implementation() {
    return this;
  },

  /** Turns `@UUID[…]{label}` and `[[/roll …]]` into links, and runs the packages' enrichers. It cleans nothing. */
  async enrichHTML(content: string | null | undefined, options: object = {}): Promise<string> {
    const holder = element("template");
    holder.innerHTML = content ?? "";
    for (const enricher of [...LINKS_AND_ROLLS, ...CONFIG.TextEditor.enrichers]) {
      await enrich(holder.content, enricher, options);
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
  delegate(root, "click", "a.inline-roll[data-formula]", (_, { dataset: { formula, flavor } }) =>
    new Roll(formula).toMessage({ flavor, speaker: ChatMessage.getSpeaker() }),
  );
}

async function enrich(root: Node, { pattern, enricher }: Enricher, options: object): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // From the last to the first, so that the earlier matches keep their places.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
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
