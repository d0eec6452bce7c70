import { findColumns, readRangeCell, type Columns, type Delimiter } from "./columns.js";
import { flawedLabel, leadingDate } from "./dates.js";
import { eachRecord } from "./delimited.js";
import { highEnd, readLabels, type Label } from "./label.js";
import { requireRowCount } from "./limits.js";
import { isFilled, normalise, tidy } from "./text.js";

/** A line of the paste that has something on it, or a spreadsheet's record of several lines. */
export interface Line {
  number: number;
  text: string;
  /** Absent if the line starts with no number. */
  label?: Label;
  /** The reading of "1 - 3 rats" as a single roll. */
  narrower?: Label;
  /** The reading of the first two columns as one range. */
  wider?: Label;
  hasColumns?: boolean;
  isUnderlined?: boolean;
}

export type NumberedLine = Line & { label: Label };

export const isNumbered = (line: Line): line is NumberedLine => line.label !== undefined;

/** Rules, code fences, and Excel's note of its delimiter. */
const DECORATION = /^(?![^-=_*~`─═])[-=_*~`─═:+| ]{3,}$|^[:|+][-=:+| ]{2,}$|^```\w+$|^sep=.?$/;
const LONE_NUMBER = /^\d{1,9}(?:\.00?)?$/;

function widen({ from, to, value, mark }: Label, end: string, text: string): Label {
  return { from, to: end === "" ? to : highEnd(end), value, mark, text };
}

function readPlain(number: number, text: string): Line {
  const date = leadingDate(text);
  if (date) return { number, text, label: flawedLabel("date", date, "", text.slice(date.length + 1)) };
  const labels = readLabels(text);
  const label = labels[0];
  const end = label?.mark === "" && label.from === label.to ? /^\d{1,9}(?= )/.exec(label.text)?.[0] : undefined;
  const wider = label && end ? widen(label, end, label.text.slice(end.length + 1)) : undefined;
  return { number, text, label, narrower: labels[1], wider };
}

/** A comma may be the text's own, so it is put back as it was. Other columns are kept apart by a bar. */
function joinCells(cells: readonly string[], delimiter: Delimiter): string {
  if (cells.length === 1) return tidy(cells[0] ?? "");
  if (delimiter === "\t" || delimiter === "|") return tidy(cells.filter(isFilled).join(" | "));
  return tidy(cells.slice(cells.findIndex(isFilled)).join(delimiter));
}

function readCells(number: number, record: readonly string[], { delimiter, rollsComeLast }: Columns): Line {
  const start = record.findIndex(isFilled);
  if (start < 0) return { number, text: "" };
  const cells = record.slice(start, record.findLastIndex(isFilled) + 1);
  const rolls = tidy((rollsComeLast ? cells.at(-1) : cells[0]) ?? "");
  const label = record.length > 1 ? readRangeCell(rolls) : undefined;
  if (!label) {
    const line = readPlain(number, joinCells(cells, delimiter));
    line.hasColumns = cells.length > 1;
    return line;
  }

  const others = rollsComeLast ? cells.slice(0, -1) : cells.slice(1);
  label.mark = delimiter;
  label.text = joinCells(others, delimiter);
  const end = others[0]?.trim() ?? "";
  const mayEndRange = label.from === label.to && (end === "" || LONE_NUMBER.test(end));
  const wider = mayEndRange ? widen(label, end, joinCells(others.slice(1), delimiter)) : undefined;
  return { number, text: `${rolls} ${label.text}`, label, wider, hasColumns: true };
}

/** Reads each line by itself, whether the paste is in columns or not. */
export function readLines(pasted: string): Line[] {
  const paste = normalise(pasted);
  const columns = findColumns(paste);
  const lines: Line[] = [];
  let numbered = 0;

  const add = (line: Line): void => {
    if (line.text === "") return;
    const above = lines.at(-1);
    if (line.label || !DECORATION.test(line.text)) lines.push(line);
    else if (above?.number === line.number - 1) above.isUnderlined = true;
    // Not every numbered line is a row, but twice the limit is not worth reading to the end.
    if (line.label) requireRowCount(++numbered / 2);
  };

  if (columns) eachRecord(paste, columns.delimiter, (cells, number) => add(readCells(number, cells, columns)));
  else paste.split("\n").forEach((text, index) => text !== "" && add(readPlain(index + 1, tidy(text))));
  return lines;
}
