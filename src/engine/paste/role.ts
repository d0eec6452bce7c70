import { isMarkdownHeading } from "./heading.js";
import type { Label } from "./label.js";
import type { Line } from "./lines.js";
import { follows } from "./numbering.js";
import { endsSentence, startsInLowerCase } from "./text.js";

export type Role = "row" | "continuation" | "doubtful-line" | "page-number";

export interface Surroundings {
  /** The label of the row above. */
  above: Label;
  /** The latest line of that row. */
  textAbove: string;
  /** Whether rows end in a full stop, so that the lack of one means something. */
  usesFullStops: boolean;
  /** The labels of the next few numbered lines. */
  below: readonly Label[];
}

const PAGE_NUMBER = /^(?:(?:page|pg?\.) ?\d{1,4}(?: ?(?:of|\/) ?\d{1,4})?|[-–—] ?\d{1,4} ?[-–—]|\d{1,4} of \d{1,4})$/i;
/** A row's number behind something that is no part of one, as in `"3. Text"`. */
const HIDDEN_NUMBER = /^[^\p{L}\d(]{1,4}\d{1,9}(?:[-–]\d{1,9})?[.):] \p{Lu}/u;

export const isPageNumber = ({ text }: Line): boolean => PAGE_NUMBER.test(text);

export function roleOfUnnumbered(line: Line, above: Label): Role {
  const hasWordsForRange = line.hasColumns === true && (above.mark === "\t" || above.mark === "|");
  return hasWordsForRange || isMarkdownHeading(line) || HIDDEN_NUMBER.test(line.text)
    ? "doubtful-line"
    : "continuation";
}

/** Tells a row from a line that only happens to start with a number, as "10 feet away." does in a PDF. */
export function roleOfNumbered(
  line: Line,
  label: Label,
  { above, textAbove, usesFullStops, below }: Surroundings,
): Role {
  if (label.flaw === "date" || (line.hasColumns && label.mark === above.mark)) return "row";
  const isDue = follows(label, above);
  const isPassedOver = below.some((next) => follows(next, above));
  if (isDue && follows(below[0], label) && !isPassedOver) return "row";

  if (/^\d+$/.test(line.text)) {
    const numbersStandAlone = above.text === "";
    if (isPassedOver || (!numbersStandAlone && !isDue && !follows(below[0], label))) return "page-number";
    return "row";
  }

  const isInOtherStyle = label.mark !== above.mark;
  const isInOtherCase = startsInLowerCase(label.text) && !startsInLowerCase(above.text);
  const mayRunOn = !endsSentence(textAbove) && (startsInLowerCase(label.text) || label.text === "");
  const looksWrapped = mayRunOn && (isInOtherStyle || (label.mark === "" && isInOtherCase));
  const breaksSentence = looksWrapped && usesFullStops && above.from <= above.to && !above.flaw;

  if (isPassedOver) {
    if (breaksSentence) return "continuation";
    // A row that repeats earlier rolls is left for the check of overlaps, which can say more.
    const isOdd = label.from > above.to + 1 || (isDue && (isInOtherStyle || isInOtherCase));
    return looksWrapped || isOdd ? "doubtful-line" : "row";
  }
  if (breaksSentence) return isDue || follows(below[0], label) ? "doubtful-line" : "continuation";
  return looksWrapped && isInOtherStyle ? "doubtful-line" : "row";
}
