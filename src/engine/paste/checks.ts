import { textOf, type RowDraft } from "./numbered.js";
import type { PastedRow, PasteProblem } from "./table.js";

/** Why the row's rolls cannot be used, if they cannot. */
export function checkRange(draft: RowDraft): PasteProblem | undefined {
  const { line, label } = draft;
  const { from, to, value, flaw } = label;
  if (flaw) return { line, cause: flaw, value, text: textOf(draft) };
  return to < from ? { line, cause: "backwards-range", from, to, text: textOf(draft) } : undefined;
}

/** Empty rows, gaps and overlaps. A row that was left out already explains the gap before the lines in `excused`. */
export function checkCoverage(ascending: readonly PastedRow[], excused: ReadonlySet<number>): PasteProblem[] {
  const problems: PasteProblem[] = [];
  let highest: PastedRow | undefined;
  for (const row of ascending) {
    const { from, to, line } = row;
    if (row.text === "") problems.push({ line, cause: "empty-row", from, to });
    if (highest && from > highest.to + 1 && !excused.has(line)) {
      problems.push({ line, cause: "gap", from: highest.to + 1, to: from - 1 });
    }
    if (highest && from <= highest.to) {
      const lines = { line: Math.max(line, highest.line), otherLine: Math.min(line, highest.line) };
      problems.push({ ...lines, cause: "overlap", from, to: Math.min(to, highest.to) });
    }
    if (!highest || to > highest.to) highest = row;
  }
  return problems;
}

/** Where a row for the roll seems to start inside the text: the roll that it ends on, and its mark. */
function findInnerRow(text: string, roll: number): { to: number; mark: string } | undefined {
  const start = new RegExp(
    `[ ,;]0?${roll}(?:[-–](\\d{1,9}))?(?:(\\.(?= \\p{Lu})|[):](?= \\p{L}))| \\| |[,;]\\p{L}| \\p{Lu}[\\p{Ll} ])`,
    "u",
  );
  const match = start.exec(text);
  return match ? { to: Number(match[1] ?? roll), mark: match[2] ?? "" } : undefined;
}

/** Rows that share a line at the table's end leave no gap, so they are looked for in the text. */
export function checkSharedLines(ascending: readonly PastedRow[], lastMark?: string): PasteProblem[] {
  const [first, second = first] = ascending;
  const last = ascending.at(-1);
  if (!first || !second || !last) return [];
  const roll = last.to + 1;

  const besideFirst = findInnerRow(first.text, roll);
  if (besideFirst && findInnerRow(second.text, besideFirst.to + 1))
    return [{ line: first.line, cause: "several-rows", roll }];
  const mark = findInnerRow(last.text, roll)?.mark;
  return mark && mark === lastMark ? [{ line: last.line, cause: "several-rows", roll }] : [];
}
