import type { Label } from "./label.js";
import { requireRowCount } from "./limits.js";
import { isNumbered, type Line } from "./lines.js";
import { isPageNumber, roleOfNumbered, roleOfUnnumbered, type Role } from "./role.js";
import type { PasteProblem } from "./table.js";
import { endsSentence } from "./text.js";

/** A row as it was written, sound or not. */
export interface RowDraft {
  line: number;
  label: Label;
  /** Its text, line by line. */
  parts: string[];
}

export const textOf = ({ parts }: RowDraft): string => parts.join(" ").trim();

/** How many numbered lines to look ahead for the row that is due. */
const LOOK_AHEAD = 3;

/** Gathers the lines from the first row on into rows. */
export function gatherRows(
  body: readonly Line[],
  heading: readonly Line[],
): { drafts: RowDraft[]; problems: PasteProblem[] } {
  const labels = body.filter(isNumbered).map(({ label }) => label);
  const headers = new Set(heading.map(({ text }) => text));
  const drafts: RowDraft[] = [];
  const problems: PasteProblem[] = [];
  let labelsRead = 0;
  // Until a row has ended, any full stop in the table must do as evidence.
  let usesFullStops = body.some(({ text }) => endsSentence(text));
  let hasParagraphs = false;

  for (const [index, line] of body.entries()) {
    const { label } = line;
    const draft = drafts.at(-1);
    const textAbove = draft?.parts.at(-1) ?? "";
    if (label) labelsRead++;

    let role: Role = "row";
    if (draft) {
      // A book repeats the table's header on each page.
      if (headers.has(line.text) && textAbove !== "" && line.text !== label?.value) continue;
      const above = draft.label;
      const below = labels.slice(labelsRead, labelsRead + LOOK_AHEAD);
      if (isPageNumber(line)) role = "page-number";
      else if (label) role = roleOfNumbered(line, label, { above, textAbove, usesFullStops, below });
      else role = roleOfUnnumbered(line, above);

      const isAfterBlank = line.number > (body[index - 1]?.number ?? 0) + 1;
      if (role === "continuation" && isAfterBlank && endsSentence(textAbove)) {
        // Under the last row of a table whose others have one paragraph each, it may be the rest of the page.
        if (!hasParagraphs && below.length === 0 && drafts.length > 1) role = "doubtful-line";
        hasParagraphs = true;
      }
    }

    if (role === "row" && label) {
      if (draft) usesFullStops = endsSentence(textAbove) || (usesFullStops && drafts.length > 1);
      requireRowCount(drafts.push({ line: line.number, label, parts: [label.text] }));
    }
    if (role === "continuation" || role === "doubtful-line") draft?.parts.push(line.text);
    if (role === "page-number" || role === "doubtful-line") problems.push({ line: line.number, cause: role });
  }
  return { drafts, problems };
}
