import { checkCoverage, checkRange, checkSharedLines } from "./checks.js";
import { checkHeading, findFirstRow, findTitle } from "./heading.js";
import { requirePaste } from "./limits.js";
import { isNumbered, readLines, type Line, type NumberedLine } from "./lines.js";
import { gatherRows, textOf } from "./numbered.js";
import { settleNumbering } from "./numbering.js";
import { closeOpenEnds } from "./open-ends.js";
import type { PastedRow, PastedTable, PasteProblem } from "./table.js";
import { isNumberedTable, readPlainList } from "./unnumbered.js";

export { MAX_PASTE_LENGTH, MAX_PASTE_ROWS } from "./limits.js";
export type { PasteCause, PastedRow, PastedTable, PasteProblem } from "./table.js";

interface Reading {
  heading: Line[];
  rows: PastedRow[];
  problems?: PasteProblem[];
}

function readNumberedTable(lines: readonly Line[], numbered: readonly NumberedLine[]): Reading {
  const start = findFirstRow(lines, numbered);
  const heading = lines.slice(0, start);
  const { drafts, problems } = gatherRows(lines.slice(start), heading);

  const flaws = drafts.map(checkRange);
  const sound = drafts.filter((_, index) => !flaws[index]).sort((a, b) => a.label.from - b.label.from);
  const afterFlaws = new Set(drafts.filter((_, index) => flaws[index - 1]).map(({ line }) => line));
  closeOpenEnds(
    sound.map(({ label }) => label),
    heading,
  );

  const rows = sound.map((draft) => ({
    from: draft.label.from,
    to: draft.label.to,
    text: textOf(draft),
    line: draft.line,
  }));
  return {
    heading,
    rows,
    problems: problems.concat(
      flaws.filter((flaw) => flaw !== undefined),
      checkHeading(heading, lines[start]),
      checkCoverage(rows, afterFlaws),
      checkSharedLines(rows, sound.at(-1)?.label.mark),
    ),
  };
}

/**
 * Reads a random table from text as it comes from a blog, a PDF, a spreadsheet or Markdown.
 * Throws a `RangeError` for anything but a string within `MAX_PASTE_LENGTH` and `MAX_PASTE_ROWS`.
 */
export function parseTable(text: string): PastedTable {
  requirePaste(text);
  const lines = readLines(text);
  const numbered = lines.filter(isNumbered);
  settleNumbering(numbered);

  const reading: Reading = isNumberedTable(lines, numbered) ? readNumberedTable(lines, numbered) : readPlainList(lines);
  const { heading, rows, problems = [] } = reading;
  if (rows.length === 0 && problems.length === 0) problems.push({ line: lines[0]?.number ?? 1, cause: "no-rows" });

  const title = findTitle(heading);
  return { ...(title !== undefined && { title }), rows, problems: problems.sort((a, b) => a.line - b.line) };
}
