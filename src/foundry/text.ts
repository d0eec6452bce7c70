/** Turns Foundry's rich text into plain text: it removes tags, and replaces each link with its label. */
export function plainText(html: string): string {
  const spaced = html.replace(/<(br|\/(p|li|div|h\d|td))\b/gi, " $&");
  return new DOMParser()
    .parseFromString(spaced, "text/html")
    .body.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/\[\u2060?\[(?:\/\w+ )?([^\]#]*)(?:#[^\]]*)?\]\](?:\{[^}]*\})?/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

const PARAGRAPH_BREAK = /(?=<(?:br|\/?(?:p|li|div|h\d|tr|section|blockquote))\b)/i;

/** Turns rich text into paragraphs of plain text. It leaves out secret sections that have not been revealed. */
export function plainParagraphs(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unread of body.querySelectorAll("section.secret:not(.revealed), script, style, template")) unread.remove();
  // An attribute's value may hold something that looks like a tag.
  for (const element of body.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
  }
  return body.innerHTML.split(PARAGRAPH_BREAK).map(plainText).filter(Boolean);
}

/** A last word, or a surrogate pair, that was cut in half. */
const CUT_SHORT = /\s+\S{0,30}$|\p{Surrogate}$/u;

/** Keeps about `length` characters of the paragraphs. An ellipsis shows where they were cut. */
export function shortened(paragraphs: readonly string[], length: number): string[] {
  const text = paragraphs.join("\n");
  return text.length > length ? `${text.slice(0, length).replace(CUT_SHORT, "")}…`.split("\n") : [...paragraphs];
}

const WORD_JOINER = "\u2060";

/** Keeps Foundry from turning `@Thing[…]` and `[[…]]` into links and rolls, as it would even inside a name. */
export const escapeEnrichers = (text: string): string => text.replace(/@(?=\w+\[)|\[(?=\[)/g, `$&${WORD_JOINER}`);

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Escapes text as an HTML paragraph. It needs no Foundry, because the build uses it too. */
export const asParagraph = (text: string): string =>
  `<p>${escapeEnrichers(text).replace(/[&<>]/g, (character) => ENTITIES[character] ?? character)}</p>`;
