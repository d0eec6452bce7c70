import Handlebars, { type TemplateDelegate } from "handlebars";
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
