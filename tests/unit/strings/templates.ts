// The strings that a template asks for, and any words that it has of its own.
import Handlebars from "handlebars";
import type { Use } from "./use.js";

/** Every helper, partial and expression, at any depth. */
function callsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return [...(node.params ? [node] : []), ...Object.values(node).flatMap(callsIn)];
}

export const usesInTemplate = (source): Use[] =>
  callsIn(Handlebars.parse(source))
    .filter(({ path }) => path?.original === "localize")
    .map(({ params: [key], hash }) => ({
      key: key.original.replace(/^CHAOS\./, ""),
      values: hash?.pairs.map(({ key }) => key) ?? [],
    }));

/** Words between tags, in an attribute that is shown or spoken, or handed to a partial or a string. */
export function wordsInTemplate(source) {
  const markup = source.replace(/{{.*?}}+/gs, "");
  return [
    ...markup.split(/<[^>]*>/),
    ...Array.from(markup.matchAll(/\b(?:title|placeholder|alt|label|data-tooltip)="([^"]*)"/g), ([, text]) => text),
    ...callsIn(Handlebars.parse(source))
      .flatMap(({ hash }) => hash?.pairs ?? [])
      .flatMap(({ value }) => (value.type === "StringLiteral" ? value.value : [])),
  ]
    .map((text) => text.trim())
    .filter((text) => /\p{L}/u.test(text));
}
