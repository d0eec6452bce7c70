// RollTables of the module's scrolls and relics, for stocking a hoard.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { RELICS } from "../../../packs/relics.js";
import { t } from "../../foundry/i18n.js";
import { HOARD_ICON, iconPath } from "../../foundry/module.js";
import { derivedId } from "../storage/ids.js";
import { grimoireItems, packedId } from "./grimoire.js";

/** Returns the UUID that an item or one of these tables will have. */
export type UuidOf = (type: "Item" | "RollTable", id: string) => string;

interface Entry {
  _id: string;
  name: string;
  img: string;
}

/** The spell levels of each table of scrolls, and its share of a hoard's d20. */
const SCROLL_TABLES = [
  { from: 1, to: 3, weight: 9 },
  { from: 4, to: 6, weight: 5 },
  { from: 7, to: 9, weight: 1 },
];
const RELICS_WEIGHT = 5;

export function hoardTables(uuidOf: UuidOf) {
  const items = grimoireItems();
  const itemTable = (key: string, name: string, ids: string[]) => {
    const entries = items.filter(({ _id }) => ids.includes(_id));
    return linkTable(
      key,
      name,
      entries.map((entry) => ({ entry, uuid: uuidOf("Item", entry._id), weight: 1 })),
    );
  };
  const scrolls = SCROLL_TABLES.map(({ from, to, weight }) => {
    const spells = GRIMOIRE.filter(({ level }) => from <= level && level <= to);
    const ids = spells.map(({ key }) => packedId("scroll", key));
    return { entry: itemTable(`scrolls ${from}`, t("Hoard.scrolls", { from, to }), ids), weight };
  });
  const relicIds = RELICS.map(({ key }) => packedId("relic", key));
  const parts = [...scrolls, { entry: itemTable("relics", t("Hoard.relics"), relicIds), weight: RELICS_WEIGHT }];
  const links = parts.map((part) => ({ ...part, uuid: uuidOf("RollTable", part.entry._id) }));
  return [linkTable("hoard", t("Hoard.any"), links), ...parts.map(({ entry }) => entry)];
}

/** A table whose results are documents. Foundry rolls again on a result that is a table. */
function linkTable(key: string, name: string, links: readonly { entry: Entry; uuid: string; weight: number }[]) {
  let highest = 0;
  const results = links.map(({ entry: { _id, name, img }, uuid, weight }) => ({
    _id: derivedId("hoard", key, _id),
    type: "document" as const,
    name,
    img,
    documentUuid: uuid,
    range: [highest + 1, (highest += weight)],
    weight,
  }));
  return {
    _id: derivedId("hoard", key),
    name,
    img: iconPath(HOARD_ICON),
    formula: `1d${highest}`,
    replacement: true,
    results,
  };
}
