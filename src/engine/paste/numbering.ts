// What one line cannot tell about its numbers, its neighbours can.
import type { Label } from "./label.js";
import type { NumberedLine } from "./lines.js";
import { startsInLowerCase } from "./text.js";

export const follows = (label: Label | undefined, above: Label | undefined): boolean =>
  label !== undefined && above !== undefined && label.from === above.to + 1;

/** How many ranges lead into the next. One written backwards still does, and is reported later. */
function countJoins(labels: readonly Label[]): number {
  return labels.filter(({ from, to }, index) => {
    const next = labels[index + 1];
    return next && Math.min(next.from, next.to) === Math.max(from, to) + 1;
  }).length;
}

/** The second column ends the range if the rows join up better that way. Otherwise it is an amount, and text. */
function settleTwoColumns(lines: readonly NumberedLine[]): void {
  const paired = lines.filter(({ wider }) => wider);
  if (paired.length * 2 <= lines.length || !paired.some(({ wider }) => wider?.text)) return;
  const lead =
    countJoins(lines.map(({ label, wider }) => wider ?? label)) - countJoins(lines.map(({ label }) => label));
  const areTrueColumns = paired.every(({ hasColumns }) => hasColumns);
  if (lead > 0 || (lead === 0 && areTrueColumns)) for (const line of paired) line.label = line.wider ?? line.label;
}

/** "2 - 5 rats" is a single roll if other rows put that dash before their text, or the next row is 3. */
function settleSeparators(lines: readonly NumberedLine[]): void {
  if (!lines.some(({ narrower }) => narrower)) return;
  const marks = new Set(lines.filter(({ narrower }) => !narrower).map(({ label }) => label.mark));
  lines.forEach((line, index) => {
    const { label, narrower } = line;
    const next = lines[index + 1]?.label;
    if (!narrower || (!label.flaw && follows(next, label))) return;
    if (label.mark !== "" && marks.has(label.mark)) return;
    if (!marks.has(narrower.mark) && !(startsInLowerCase(label.text) && follows(next, narrower))) return;
    line.label = narrower;
    marks.add(narrower.mark);
  });
}

function renumber({ label }: NumberedLine, roll: number): void {
  label.from = label.to = roll;
}

/** 00 is nought before 01, and 0 is ten after 9. */
function settleZeros(lines: readonly NumberedLine[]): void {
  lines.forEach((line, index) => {
    if (line.label.value === "0" && lines[index - 1]?.label.to === 9) renumber(line, 10);
    if (line.label.value === "00" && lines[index + 1]?.label.from === 1 && lines[index - 1]?.label.to !== 99)
      renumber(line, 0);
  });
}

/** A Markdown list may number every item "1.", and leave the counting to its reader. */
function settleLazyList(lines: readonly NumberedLine[]): void {
  if (lines.length < 3 || !lines.every(({ text }) => /^1[.)] /.test(text))) return;
  lines.forEach((line, index) => renumber(line, index + 1));
}

/** Leaves each line with the label that suits the table as a whole. */
export function settleNumbering(lines: readonly NumberedLine[]): void {
  settleTwoColumns(lines);
  settleSeparators(lines);
  settleZeros(lines);
  settleLazyList(lines);
}
