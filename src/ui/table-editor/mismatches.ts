// Finds what a row's text says and its effects do not do, for the row editor's warnings.
import { effectsOn, linesOf, type Line } from "../../engine/effect-lines.js";
import type { Row, TableKey } from "../../engine/effects.js";
import { claimsIn, isSameQuantity, quantitiesOf, unbackedClaims } from "../../engine/mentions.js";
import { applicableText } from "../../engine/row-text.js";
import { t, withoutVeils } from "../../foundry/i18n.js";
import { nouns } from "../../play/tables/nouns.js";
import { printedRow } from "../wording/built-in-rows.js";
import { lineName } from "./effect-lines.js";

/** A row as it stands in the editor. */
export interface EditedRow {
  text: string;
  lines: readonly Line[];
  area: boolean;
}

/** The built-in row that a row was copied from. */
export interface Original {
  table: TableKey;
  row: Row;
}

export async function mismatchWarnings(opened: EditedRow, now: EditedRow, original?: Original): Promise<string[]> {
  // Some built-in rows state a standing rule, such as 1 damage each hour, that no effect is meant to apply.
  const expected = original ? await unbackedPhrases(asEdited(original)) : [];
  const phrases = (await unbackedPhrases(now)).filter((phrase) => !expected.includes(phrase));
  return [
    ...phrases.map((phrase) => t("RowEditor.unbacked", { phrase })),
    ...droppedNames(opened, now).map((effect) => t("RowEditor.dropped", { effect })),
  ];
}

const asEdited = ({ table, row }: Original) => ({
  text: withoutVeils(() => printedRow(table, row)).text,
  lines: [...linesOf(row.effects, "firstDraw"), ...linesOf(row.deepened ?? [], "secondDraw")],
});

/** Checks each part of the text against the effects of the same face of the d6 and the same draw. */
async function unbackedPhrases({ text, lines }: Omit<EditedRow, "area">): Promise<string[]> {
  const phrases = new Set<string>();
  for (const face of "123456") {
    const read = (isAgain: boolean) => applicableText(text, isAgain, () => Promise.resolve(Number(face)));
    const firstDraw = await read(false);
    const secondDraw = (await read(true)).replace(firstDraw, "");
    for (const [stage, part] of Object.entries({ firstDraw, secondDraw })) {
      const effects = effectsOn(lines, (on) => on === "" || on === stage || on.includes(face));
      for (const { phrase } of unbackedClaims(claimsIn(part, nouns()), effects)) phrases.add(phrase);
    }
  }
  return [...phrases];
}

/** Identifies a line by what it is. The text follows its numbers by itself, and need not state its other details. */
function identity({ effect, on }: Line): string {
  if ("key" in effect) return JSON.stringify([effect.kind, effect.key, on]);
  return JSON.stringify([{ ...effect, amount: undefined, lasts: undefined, type: undefined, text: undefined }, on]);
}

/** Names what the row has lost since it was opened, where the text has no number by which to find the phrase. */
function droppedNames(opened: EditedRow, now: EditedRow): string[] {
  const claims = claimsIn(opened.text, nouns());
  const isClaimed = ({ effect }: Line) => {
    const [amount] = "amount" in effect ? quantitiesOf(effect) : [];
    return amount && claims.some((claim) => isSameQuantity(claim, amount));
  };
  const kept = new Set(now.lines.map(identity));
  const dropped = opened.lines.filter((line) => !kept.has(identity(line)) && !isClaimed(line));
  return [
    ...dropped.flatMap((line) => lineName(line) ?? []),
    ...(opened.area && !now.area ? [t("RowEditor.area")] : []),
  ];
}
