// The picture of a table, a draw, an entry or a scroll, as a path for an `img`.
import type { Draw } from "../../engine/draws.js";
import type { TableKey } from "../../engine/effects.js";
import { findCorruption } from "../../engine/tables/index.js";
import { activeVeils } from "../../foundry/i18n.js";
import { iconPath, SCROLL_ICON } from "../../foundry/module.js";
import type { Affliction } from "../storage/entries.js";
import { CONDITION_ICONS, KIND_ICONS, MARK_ICONS, ROW_ICONS, TABLE_ICONS, VEILED_ICONS } from "./icon-names.js";
import type { IconNames } from "./icon-names.js";

/** The folders that the build fills. Each has a ground of its own colour. */
export type PictureFolder = TableKey | "entries";

/** A referee's key may be any word, such as "constructor". */
const nameIn = (names: IconNames, key: string) => (Object.hasOwn(names, key) ? names[key] : undefined);

function picture(folder: PictureFolder, name: string): string {
  const milder = activeVeils().map((veil) => VEILED_ICONS[veil][name]);
  return iconPath(`${folder}/${milder.find(Boolean) ?? name}`);
}

export const tablePicture = (table: TableKey): string => picture(table, TABLE_ICONS[table]);

/** A row with a text of the referee's, and a draw that found no row, have their table's emblem. */
export function drawPicture({ table, row, variant, text }: Pick<Draw, "table" | "row" | "variant" | "text">): string {
  if (row === undefined || text !== undefined) return tablePicture(table);
  const names = ROW_ICONS[table];
  return picture(table, nameIn(names, `${row}.${variant ?? ""}`) ?? nameIn(names, row) ?? TABLE_ICONS[table]);
}

/** Foundry refuses a whole write for one picture that is not an image file. */
const IMAGE_FILE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

export const kindPicture = (kind: Affliction["kind"]): string => picture("entries", KIND_ICONS[kind]);

/** As much of a condition or mark as decides its picture. */
interface ConditionOrMark {
  kind: "condition" | "mark";
  key: string;
  text?: string;
  img?: string;
}

/** A built-in condition has the same picture whatever caused it. Any other has its spell's. */
function conditionPicture({ key, img = "" }: ConditionOrMark): string | undefined {
  const name = nameIn(CONDITION_ICONS, key);
  if (name) return picture("entries", name);
  return IMAGE_FILE.test(img) ? img : undefined;
}

/** A reworded copy of a corruption has the built-in key, but may now be about anything. */
function markPicture({ key, text }: ConditionOrMark): string | undefined {
  const [table, name] = [findCorruption(key)?.table, nameIn(MARK_ICONS, key)];
  if (table) return drawPicture({ table, row: key, text });
  return name && picture("entries", name);
}

export function entryPicture(entry: Affliction | ConditionOrMark): string {
  if (entry.kind === "pending-ruling") return drawPicture(entry.draw);
  if (entry.kind === "condition") return conditionPicture(entry) ?? kindPicture(entry.kind);
  return (entry.kind === "mark" ? markPicture(entry) : undefined) ?? kindPicture(entry.kind);
}

const SPELL_PICTURE = new RegExp(`^${iconPath("([a-z0-9-]+)")}$`);

/** A scroll that shows its spell's picture, if that is one of the module's. Any other spell gets a plain scroll. */
export function scrollPicture(spellPicture?: string | null): string {
  const name = SPELL_PICTURE.exec(spellPicture ?? "")?.[1];
  return iconPath(name ? `scrolls/${name}` : SCROLL_ICON);
}

/** Whether a scroll's picture is one that the module gave it, and so may replace. */
export const isScrollPicture = (img?: string | null): boolean =>
  img === scrollPicture() || img === iconPath(`scrolls/${/([^/]+)\.svg$/.exec(img ?? "")?.[1] ?? ""}`);
