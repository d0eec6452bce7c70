// One result of a referee's RollTable, as a row for the resolver.
import { isCorruption, type Effect, type Row, type TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { plainText } from "../../foundry/text.js";
import { readRowMagic } from "../stored/row-magic.js";

type Result = TableResult.Implementation;

/** The type definitions take a range for a list of ranges. */
export const spanOf = ({ range }: Result) => range as unknown as [from: number, to: number];

export const wordsOf = ({ name, description }: Result) => {
  const text = plainText(description);
  return text ? { name: name.trim(), text } : { name: "", text: name.trim() };
};

/** Tells whether a copied row has been reworded since. */
export const fingerprint = ({ name, text }: { name: string; text: string }): string => `${name}: ${text}`;

/** A mark that the row's own words describe. It has the row's key, so a second draw deepens it. */
export const ownMark = (row: string): Effect => ({ kind: "mark", key: row, label: "" });

/** `leadsTo` is the draw that a link to another table calls for. */
export function ownRow(result: Result, table: TableKey, leadsTo?: Effect): Row {
  const key = result.id ?? "";
  const { copyOf, effects: edited, area } = readRowMagic(result) ?? {};
  const original = copyOf && TABLES[copyOf.table].rows[copyOf.index];
  const words = wordsOf(result);
  // Left as it was copied, it is still the built-in row: translated, veiled, and with a text for each reading.
  if (original && !edited && copyOf.table === table && copyOf.words === fingerprint(words)) return original;

  const inherited = original?.effects.map((effect) =>
    effect.kind === "mark" && effect.key === original.key ? ownMark(key) : effect,
  );
  const plain = isCorruption(table) && !leadsTo ? [ownMark(key)] : [];
  const effects = [...(edited ?? inherited ?? plain), ...(leadsTo ? [leadsTo] : [])];
  const deepens = effects.some((effect) => effect.kind === "mark" && effect.key === key);
  return { key, words, effects, area: area ?? original?.area, ...(deepens && { deepened: effects }) };
}
