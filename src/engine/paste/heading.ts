import type { Line, NumberedLine } from "./lines.js";
import { follows } from "./numbering.js";
import type { PasteProblem } from "./table.js";
import { endsSentence, startsInLowerCase } from "./text.js";

export const DIE = /\b(\d{0,3})d(\d{1,5}\b|%)/i;
const ONLY_A_DIE = new RegExp(`^\\W{0,3}${DIE.source}\\W{0,3}$`, "i");
/** "-1", "<3" or "1a.": meant as a row, and not one that a table can hold. */
const ODD_NUMBER = /^(?:[-−–<]\d{1,9}\b|\d{1,9}[a-z](?=[.)] ))/;

export const isMarkdownHeading = ({ text }: Line): boolean => /^#{1,6} /.test(text);

export const isSetApart = (line: Line): boolean => line.isUnderlined === true || isMarkdownHeading(line);

/** Whether the numbered line is a title such as "100 Wild Surges", given the two numbered lines after it. */
function isTitle(line: NumberedLine, next?: NumberedLine, third?: NumberedLine): boolean {
  const { label } = line;
  if (!next || label.flaw || label.from !== label.to || follows(next.label, label)) return false;
  const countsDown = follows(label, next.label) && (!third || follows(next.label, third.label));
  if (countsDown) return false;

  if (isSetApart(line) && !isSetApart(next) && (next.label.from <= label.from || isMarkdownHeading(line))) return true;
  if (label.text === "") return next.label.text !== "" && label.mark === "" && next.label.from <= label.from;
  const isInOtherStyle = label.mark !== next.label.mark;
  if (endsSentence(label.text)) return isInOtherStyle && startsInLowerCase(label.text) && next.label.from < label.from;
  if (isInOtherStyle && label.mark === "" && next.label.from <= label.from) return true;
  return !line.hasColumns && next.label.from < label.from;
}

/** The index of the first row of a numbered table. */
export function findFirstRow(lines: readonly Line[], numbered: readonly NumberedLine[]): number {
  const first = numbered.find((line, index) => !isTitle(line, numbered[index + 1], numbered[index + 2]));
  return first ? lines.indexOf(first) : lines.length;
}

/** The line above the rows that names the table. A numbered one comes first, so that it is seen not to be a row. */
function findTitleLine(heading: readonly Line[]): Line | undefined {
  const worded = heading.filter(({ text, hasColumns }) => !hasColumns && /\p{L}/u.test(text) && !ONLY_A_DIE.test(text));
  return worded.find(({ label }) => label && !startsInLowerCase(label.text)) ?? worded[0];
}

export function findTitle(heading: readonly Line[]): string | undefined {
  return findTitleLine(heading)
    ?.text.replace(/^#{1,6} | #{1,6}$/g, "")
    .replace(/^(\*{1,3}|_{1,3})([^*_]+)\1$/, "$2");
}

/** A sentence right above a table that starts after 1 may be its first row, with the number lost or mistyped. */
function mayBeFirstRow({ number, text }: Line, first: Line | undefined): boolean {
  if (!first?.label || first.label.from <= 1 || first.number !== number + 1) return false;
  return endsSentence(text) && !DIE.test(text) && (first.hasColumns === true || /^\S{0,9}\d/.test(text));
}

/** The lines above the first row that might be lost rows, were they skipped in silence. */
export function checkHeading(heading: readonly Line[], firstRow: Line | undefined): PasteProblem[] {
  const title = findTitleLine(heading);
  return heading.flatMap((line): PasteProblem[] => {
    const value = ODD_NUMBER.exec(line.text)?.[0];
    if (value !== undefined) {
      return [{ line: line.number, cause: "unreadable-range", value, text: line.text.slice(value.length).trim() }];
    }
    const isAccountedFor = !line.label?.text || line === title || isSetApart(line);
    return isAccountedFor && !mayBeFirstRow(line, firstRow) ? [] : [{ line: line.number, cause: "doubtful-line" }];
  });
}
