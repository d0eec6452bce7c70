import { flawedLabel, isDate } from "./dates.js";
import { readLabels, type Label } from "./label.js";
import { isFilled, tidy } from "./text.js";

/** The likelier to be a delimiter where it appears, the earlier. */
const DELIMITERS = ["\t", "|", ";", ","] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export interface Columns {
  delimiter: Delimiter;
  rollsComeLast: boolean;
}

const SAMPLE_LINES = 100;
const SAMPLE_WIDTH = 2000;
const NUMBER_LIKE = /^[-−–<>]? ?\d[-−–+\d.,/ E]{0,60}$/;

/** The label of a cell that holds a row's numbers and nothing else. */
export function readRangeCell(cell: string): Label | undefined {
  // Spreadsheets add an apostrophe or ="…" to keep a range from turning into a date, and may save 1 as 1,0.
  const bare = cell.replace(/^'|^="|"$|(?<=^\d{1,9}),00?$/g, "");
  const label = readLabels(bare)[0];
  if (label?.text === "" && !label.flaw) return label;
  if (isDate(bare) || /^\d\d?\/\d\d?$/.test(bare)) return flawedLabel("date", cell, "", "");
  return NUMBER_LIKE.test(bare) || label?.text === "" ? flawedLabel("unreadable-range", cell, "", "") : undefined;
}

/** "1,2 Rats" lists two rolls, where "1,2,Rats" has columns. */
const startsWithList = (line: string): boolean =>
  readLabels(tidy(line)).some(({ from, to, value, mark }) => to > from && value.includes(",") && mark !== ",");

function hasRangeCell(line: string, { delimiter, rollsComeLast }: Columns): boolean {
  if (!line.includes(delimiter) || (delimiter === "," && startsWithList(line))) return false;
  const cells = line.split(delimiter);
  const index = rollsComeLast ? cells.findLastIndex(isFilled) : cells.findIndex(isFilled);
  if (index === (rollsComeLast ? 0 : cells.length - 1)) return false;
  return readRangeCell(tidy(cells[index]?.replaceAll('"', "") ?? "")) !== undefined;
}

function sampleLines(paste: string): string[] {
  const sample: string[] = [];
  for (const [line] of paste.matchAll(/\S.*/g)) {
    if (sample.push(line.slice(0, SAMPLE_WIDTH)) === SAMPLE_LINES) break;
  }
  return sample;
}

/** The columns that most rows have, told by a cell of rolls. Commas in the text alone make none. */
export function findColumns(paste: string): Columns | undefined {
  const sample = sampleLines(paste);
  const count = (test: (line: string) => boolean): number => sample.filter(test).length;
  const numbered = count((line) => readLabels(tidy(line)).length > 0);
  const isPiped = count((line) => line.startsWith("|")) * 2 > sample.length;

  for (const rollsComeLast of [false, true]) {
    const enough = rollsComeLast ? Math.max(2, sample.length / 2, numbered + 1) : Math.max(1, numbered / 2);
    for (const delimiter of isPiped ? (["|"] as const) : DELIMITERS) {
      const columns = { delimiter, rollsComeLast };
      if (count((line) => hasRangeCell(line, columns)) >= enough) return columns;
    }
  }
  return isPiped ? { delimiter: "|", rollsComeLast: false } : undefined;
}
