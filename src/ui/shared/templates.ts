import { MODULE_ID } from "../../foundry/module.js";

/** The files under templates/, by folder. */
const TEMPLATES = {
  card: [
    "card",
    "choose-row",
    "draw",
    "group",
    "header",
    "relic",
    "roll-note",
    "spell-reward",
    "spell-text",
    "strike",
    "victims",
    "welcome",
  ],
  "cast-dialog": [
    "catches",
    "chart",
    "dice-choices",
    "figures",
    "group",
    "group-odds",
    "head",
    "in-the-open",
    "invocation",
    "outlook",
    "points",
    "spell",
    "targeted",
  ],
  desk: ["desk", "roll-table", "row"],
  digest: ["digest"],
  "generic-system": ["fields", "learn"],
  "item-editor": ["box", "editor", "effects", "relic"],
  maintenance: ["grimoire-upgrade", "removal", "self-check", "veils"],
  "rules-window": ["invocation", "problems", "window"],
  shared: [
    "affliction-editor",
    "afflictions",
    "buttons",
    "confirm",
    "effect-fields",
    "effect-line",
    "effect-list",
    "note",
    "options",
  ],
  sheet: [
    ...(["entries", "fold", "footer", "handover", "house-rules", "invocations", "known", "lines"] as const),
    ...(["log", "panel", "pool", "relics", "setup", "spells", "store-points", "summary"] as const),
  ],
  "table-editor": ["paste", "paste-preview", "row-editor", "rows", "tables"],
} as const;
type Folders = typeof TEMPLATES;
export type Template = { [Folder in keyof Folders]: `${Folder}/${Folders[Folder][number]}` }[keyof Folders];

const compiled = new Map<Template, Handlebars.TemplateDelegate>();

export const templatePath = (name: Template): string => `modules/${MODULE_ID}/templates/${name}.hbs`;

/** Loads every template, and registers each as the partial `chaos/<name>`. */
export async function loadTemplates(): Promise<void> {
  const { getTemplate } = foundry.applications.handlebars;
  const names = Object.entries(TEMPLATES).flatMap(([folder, files]) => files.map((file) => `${folder}/${file}`));
  const load = async (name: Template) => compiled.set(name, await getTemplate(templatePath(name), `chaos/${name}`));
  await Promise.all((names as Template[]).map(load));
}

/** Renders synchronously, unlike Foundry's `renderTemplate`, so that a sheet or a message is never shown half drawn. */
export function render(name: Template, context: object): string {
  const template = compiled.get(name);
  if (!template) throw new Error(`The template ${name} is not loaded`);
  return template(context).trim();
}

/** Renders lines of plain text. */
export const renderNote = (...lines: (string | false | undefined)[]): string =>
  render("shared/note", { lines: lines.filter(Boolean) });
