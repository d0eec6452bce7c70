// How much a result weighs on a card. Its table decides, so a referee's own rows weigh the same as the built-in ones.
import type { TableKey } from "../../engine/effects.js";
import type { Receipt } from "../../play/storage/receipt.js";
import { tableName } from "../wording/rows.js";

/** Lightest first. The styles give each its own frame; the picture's size is in the markup, and so needs none. */
const PICTURE_SIZES: Record<TableKey, number> = {
  "control-failure": 28,
  "minor-chaos": 36,
  "minor-corruption": 36,
  "major-chaos": 44,
  "major-corruption": 56,
  "extreme-chaos": 72,
};

const rankOf = (table: TableKey) => Object.keys(PICTURE_SIZES).indexOf(table);

export const pictureSize = (table: TableKey): number => PICTURE_SIZES[table];

/** A card weighs as much as the worst of its results that stand. From Major Chaos up, a banner names that. */
export function cardWeight(receipts: readonly Receipt[]) {
  const tables = receipts.flatMap(({ status, draws }) => (status === "undone" ? [] : draws.map(({ table }) => table)));
  const [weight] = tables.sort((a, b) => rankOf(b) - rankOf(a));
  return { weight, banner: weight && rankOf(weight) >= rankOf("major-chaos") && tableName(weight) };
}
