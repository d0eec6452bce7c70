// What goes into each compendium.
import { readFile } from "node:fs/promises";
import { Marked } from "marked";
import { MACROS } from "../../packs/macros.js";
import { TABLE_KEYS } from "../../src/engine/effects.js";
import { t } from "../../src/foundry/i18n.js";
import { iconPath, MODULE_ID } from "../../src/foundry/module.js";
import { useHost } from "../../src/hosts/active.js";
import { hasAdapter, listingFor } from "../../src/hosts/index.js";
import { grimoireFolders, grimoireItems } from "../../src/play/items/grimoire.js";
import { hoardTables } from "../../src/play/items/hoards.js";
import { derivedId } from "../../src/play/storage/ids.js";
import { packedTableId } from "../../src/play/tables/in-use.js";
import { CREATURES_ID } from "../../src/ui/shared/creatures.js";
import { builtInTableData } from "../../src/ui/table-editor/table-data.js";
import { tableName } from "../../src/ui/wording/rows.js";

export type Source = Record<string, unknown> & { _id: string };

const HANDOUT = "packs/handout.md";
const HTML_FORMAT = 1;
/** A v13 server logs a macro with no author as invalid. The id need not be that of any user. */
const MACRO_AUTHOR = derivedId("author");

export async function contentsOf({
  name,
  type,
  system = "",
}: {
  name: string;
  type: string;
  system?: string;
}): Promise<Source[]> {
  if (type === "RollTable" && !system) return tables();
  // The full rules speak of what a table may have veiled, so the players' pack has the handout alone.
  if (name === "handout") return [await journal([HANDOUT])];
  if (name === "rules") {
    const creatures = await journal(["packs/creatures.md"]);
    return [
      await journal([HANDOUT, "docs/rules.md"]),
      { ...creatures, _id: CREATURES_ID, name: t("Ruling.creatures") },
    ];
  }
  if (type === "Macro") {
    return MACROS.map(({ name, icon, command }) => ({
      _id: derivedId("macro", icon),
      name,
      type: "script",
      author: MACRO_AUTHOR,
      img: iconPath(icon),
      command,
    }));
  }
  if (!hasAdapter(system)) throw new Error(`No adapter for the system "${system}".`);
  useHost((await listingFor(system).load()).default);
  if (type === "Item") return grimoireItems().map((item) => ({ ...item, effects: [] }));
  const packOf = { Item: `grimoire-${system}`, RollTable: name };
  const hoards = hoardTables((type, id) => `Compendium.${MODULE_ID}.${packOf[type]}.${type}.${id}`);
  return hoards.map((table, sort) => ({ ...table, sort }));
}

export const foldersOf = ({ type }: { type: string }): Source[] => (type === "Item" ? grimoireFolders() : []);

const tables = (): Source[] =>
  TABLE_KEYS.map((key, sort) => {
    const table = builtInTableData(key, tableName(key));
    const results = table.results.map((result, index) => ({ _id: derivedId("row", key, index), ...result }));
    return { _id: packedTableId(key), ...table, results, sort };
  });

async function journal(paths: string[]): Promise<Source> {
  const markdown = new Marked();
  const pages = paths.map(async (path, sort) => {
    const [heading = "", ...lines] = (await readFile(path, "utf8")).split("\n");
    const text = { format: HTML_FORMAT, content: await markdown.parse(lines.join("\n")) };
    return { _id: derivedId("page", path), name: heading.replace("# ", ""), type: "text", text, sort };
  });
  return { _id: derivedId("journal"), name: "Chaos Magic", categories: [], pages: await Promise.all(pages) };
}
