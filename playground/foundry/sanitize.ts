/** Cleans HTML with Foundry's documented allow-lists, less media and custom elements, which the table cannot show. */

import DOMPurify from "dompurify";

type Tag = (typeof foundry.CONST.ALLOWED_HTML_TAGS)[number];
type Attributes = typeof foundry.CONST.ALLOWED_HTML_ATTRIBUTES;

// prettier-ignore
const TAGS: Tag[] = [
  "header", "main", "section", "article", "aside", "nav", "footer", "div", "address", "h1", "h2", "h3", "h4", "h5",
  "h6", "hr", "br", "p", "blockquote", "summary", "details", "span", "code", "pre", "a", "label", "abbr", "cite",
  "mark", "q", "ruby", "rp", "rt", "small", "time", "var", "kbd", "samp", "dfn", "sub", "sup", "strong", "em", "b",
  "i", "u", "s", "del", "ins", "ol", "ul", "li", "dl", "dd", "dt", "menu", "table", "thead", "tbody", "tfoot", "tr",
  "th", "td", "col", "colgroup", "form", "input", "select", "option", "button", "datalist", "fieldset", "legend",
  "meter", "optgroup", "progress", "textarea", "output", "figure", "figcaption", "caption", "img",
];

// prettier-ignore
const ATTRIBUTES: Record<string, string[]> = {
  "*": [
    "class", "data-*", "id", "title", "style", "draggable", "aria-*", "tabindex", "dir", "hidden", "inert", "role",
    "lang", "popover", "autocapitalize", "autocorrect", "autofocus", "contenteditable", "spellcheck", "translate",
  ],
  a: ["href", "name", "target", "rel"],
  blockquote: ["cite"],
  button: ["disabled", "name", "type", "value"],
  col: ["span"],
  colgroup: ["span"],
  details: ["open"],
  fieldset: ["disabled"],
  form: ["name"],
  img: ["height", "src", "width", "usemap", "sizes", "srcset", "alt"],
  input: [
    "checked", "disabled", "name", "value", "placeholder", "type", "alt", "height", "list", "max", "min", "readonly",
    "size", "src", "step", "width", "required",
  ],
  label: ["for"],
  li: ["value"],
  meter: ["value", "min", "max", "low", "high", "optimum"],
  ol: ["reversed", "start", "type"],
  optgroup: ["disabled", "label"],
  option: ["disabled", "selected", "label", "value"],
  output: ["for", "form", "name"],
  progress: ["max", "value"],
  select: ["name", "disabled", "multiple", "size", "required"],
  table: ["border"],
  td: ["colspan", "headers", "rowspan"],
  textarea: ["rows", "cols", "disabled", "name", "readonly", "wrap", "required"],
  th: ["abbr", "colspan", "headers", "rowspan", "scope", "sorted"],
  time: ["datetime"],
} satisfies { [Name in keyof Attributes]?: Attributes[Name][number][] };

DOMPurify.addHook("uponSanitizeAttribute", (node, attribute) => {
  const name = attribute.attrName.replace(/^(data|aria)-.+/, "$1-*");
  attribute.keepAttr = ["*", node.localName].some((tag) => ATTRIBUTES[tag]?.includes(name));
});

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: Object.values(ATTRIBUTES).flat(),
    // It would drop `name="name"` and the like, which Foundry keeps.
    SANITIZE_DOM: false,
  });
}
