// In a game system that has no compendium, the referee creates its contents in the world.
import { firstCreated } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { requireReferee } from "../../foundry/permissions.js";
import { grimoireFolders, grimoireItems } from "./grimoire.js";
import { hoardTables } from "./hoards.js";

/** Creates the items and hoard tables that the world lacks, and returns how many that was. */
export async function createGrimoire(): Promise<number> {
  requireReferee();
  const name = t("Scroll.folder");
  const items = grimoireItems().filter(({ _id }) => !game.items.has(_id));
  const tables = hoardTables((type, id) => `${type}.${id}`).filter(({ _id }) => !game.tables.has(_id));
  const keepId = { keepId: true };
  if (items.length > 0) {
    await createFolders(name, new Set(items.map(({ folder }) => folder)));
    await firstCreated({ name }, Item.implementation.createDocuments(items as Item.CreateData[], keepId));
  }
  if (tables.length > 0)
    await firstCreated({ name }, RollTable.implementation.createDocuments(tables as never[], keepId));
  return items.length + tables.length;
}

async function createFolders(name: string, needed: ReadonlySet<string>): Promise<void> {
  const missing = grimoireFolders().filter(({ _id }) => needed.has(_id) && !game.folders.has(_id));
  if (missing.length === 0) return;
  const parent =
    game.folders.find((found) => found.type === "Item" && found.name === name) ??
    (await firstCreated({ name }, Folder.implementation.createDocuments([{ name, type: "Item" }])));
  const folders = missing.map((folder) => ({ ...folder, folder: parent.id }));
  await firstCreated({ name }, Folder.implementation.createDocuments(folders, { keepId: true }));
}
