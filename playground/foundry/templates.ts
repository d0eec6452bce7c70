import Handlebars, { type HelperOptions, type TemplateDelegate } from "handlebars";
import { type Data, isEmpty } from "../shared/objects.js";
import { element } from "./dom.js";
import { game } from "./game.js";
import { fail } from "./strict.js";

const templates = new Map<string, Promise<TemplateDelegate>>();

/** Loads a template once, and registers it as a partial under `id`, or else under its path. */
export async function getTemplate(path: string, id = path): Promise<TemplateDelegate> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

/** A system loads its partials in `init` and trusts them to be there by `ready`. A module gets no such favour. */
export async function systemTemplatesLoaded(): Promise<void> {
  await Promise.all([...templates].filter(([path]) => /^\/?systems\//.test(path)).map(([, loading]) => loading));
}

async function fetchTemplate(path: string): Promise<TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) fail(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

function selectOptions(choices: Data | unknown[], { hash }: HelperOptions) {
  const { selected, blank, localize, valueAttr, labelAttr = "label" } = hash as Record<string, string | undefined>;
  const chosen = [selected].flat().map(String);
  const option = (value: unknown, label: string) =>
    element(
      "option",
      { value: String(value), selected: chosen.includes(String(value)) },
      localize ? game.i18n.localize(label) : label,
    ).outerHTML;
  const options = Object.entries(choices).map(([key, choice]) => {
    if (typeof choice !== "object") return option(key, String(choice));
    const fields = choice as Data;
    return option(fields[valueAttr ?? "value"] ?? key, String(fields[labelAttr]));
  });
  return new Handlebars.SafeString((blank === undefined ? "" : option("", blank)) + options.join(""));
}

/** Handlebars passes its own options last. */
const operands = (args: unknown[]) => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: HelperOptions) =>
    isEmpty(hash) ? game.i18n.localize(String(key ?? "")) : game.i18n.format(String(key), hash),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (condition: unknown, then: unknown, otherwise: unknown) => (condition ? then : otherwise),
  eq: (left: unknown, right: unknown) => left === right,
  ne: (left: unknown, right: unknown) => left !== right,
  lt: (left: number, right: number) => left < right,
  gt: (left: number, right: number) => left > right,
  lte: (left: number, right: number) => left <= right,
  gte: (left: number, right: number) => left >= right,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  selectOptions,
  // Rich text is shown, but cannot be edited.
  editor: (content?: string) =>
    new Handlebars.SafeString(`<div class="editor"><div class="editor-content">${content ?? ""}</div></div>`),
});
