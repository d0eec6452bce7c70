// One result of a referee's RollTable, as a row for the resolver.
import { linesOf } from "../../engine/effect-lines.js";
import { isCorruption, type Effect, type Row, type TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { lookUpString } from "../../foundry/i18n.js";
import { plainText } from "../../foundry/text.js";
import { readRowMagic } from "../storage/row-magic.js";
import { nouns } from "./nouns.js";

type Result = TableResult.Implementation;

/** The totals that give a result. The type definitions wrongly have a list of ranges here. */
export const resultRange = ({ range }: Result) => range as unknown as [from: number, to: number];

export const resultWords = ({ name, description }: Result) => {
  const text = plainText(description);
  return text ? { name: name.trim(), text } : { name: "", text: name.trim() };
};

/** A mark that takes its name and text from its row. It has the row's key, so a second draw deepens it. */
const ownMark = (key: string): Effect => ({ kind: "mark", key, label: "" });

export interface RowParts {
  base: Row;
  /** How many of the base's effects, from the start, a second draw has too. */
  shared: number;
  /** The effects that the referee added to the row. */
  added: Effect[];
}

export function splitRow(result: Result, table: TableKey): RowParts {
  const { copyOf, effects: replaced, firstDraw = [], secondDraw = [], added = [], area } = readRowMagic(result) ?? {};
  const original = copyOf && TABLES[copyOf.table].rows[copyOf.index];
  const words = resultWords(result);
  // A built-in corruption starts both of its lists with its mark.
  const sharedOf = (effects: readonly Effect[]) => replaced?.length ?? (original?.deepened ? 1 : effects.length);

  // A copy with unchanged text and effects is still the built-in row, so it is translated and veiled.
  if (original && !replaced && copyOf.table === table && copyOf.text === words.text) {
    const name = words.name === copyOf.name ? "" : words.name;
    const isEdited = name !== "" || added.length > 0;
    const base = { ...original, area: area ?? original.area, ...(isEdited && { words: { name } }) };
    return { base, shared: sharedOf(base.effects), added };
  }

  // A copy keeps the built-in key, so that it deepens the mark of an actor who already has it.
  const key = original?.deepened ? original.key : (result.id ?? "");
  const isOwnMark = (effect: Effect) => effect.kind === "mark" && effect.key === key;
  const reworded = (effects: readonly Effect[] | undefined) =>
    effects?.map((effect) => (isOwnMark(effect) ? ownMark(key) : effect));
  const plain = isCorruption(table) && !result.documentUuid ? [ownMark(key)] : [];
  const effects = replaced ? [...replaced, ...firstDraw] : (reworded(original?.effects) ?? plain);
  const again = replaced ? [...replaced, ...secondDraw] : (reworded(original?.deepened) ?? effects);
  const deepened = effects.some(isOwnMark) ? again : undefined;
  const base = { key, words: { ...words, nouns: nouns() }, effects, deepened, area: area ?? original?.area };
  return { base, shared: sharedOf(effects), added };
}

/** `link` is the draw that a link to another table calls for. */
export function ownRow(result: Result, table: TableKey, link?: Effect): Row {
  const { base, added } = splitRow(result, table);
  const more = link ? [...added, link] : added;
  const row = { ...base, effects: [...base.effects, ...more], deepened: base.deepened && [...base.deepened, ...more] };
  // An effect with no name takes its row's, which a row that is still built-in does not store.
  const hasUnnamed = linesOf(added).some(({ effect }) => "label" in effect && effect.label === "");
  const needsName = hasUnnamed && base.words?.name === "" && base.words.text === undefined;
  return needsName ? { ...row, words: { name: lookUpString(`Row.${table}.${base.key}.name`) } } : row;
}
