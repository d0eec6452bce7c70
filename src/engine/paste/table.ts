/** The rolls from one number to another, both included. */
export interface Span {
  from: number;
  to: number;
}

export interface PastedRow extends Span {
  text: string;
  /** Where the row starts, from 1. */
  line: number;
}

export type PasteProblem = { line: number } & (
  | { cause: "no-rows" }
  /** No row has these rolls. */
  | ({ cause: "gap" } & Span)
  /** The row at `otherLine` has these rolls too. */
  | ({ cause: "overlap"; otherLine: number } & Span)
  /** The row has numbers and no text. */
  | ({ cause: "empty-row" } & Span)
  /** The range runs from high to low. The row is left out. */
  | ({ cause: "backwards-range"; text: string } & Span)
  /** A spreadsheet has turned the range into the date `value`. The row is left out. */
  | { cause: "date"; value: string; text: string }
  /** `value` stands where a range should, and is none: "1, 3, 5" or "-1". The row is left out. */
  | { cause: "unreadable-range"; value: string; text: string }
  /** The line may be a row. It was read as part of the row above, or left out if there is none. */
  | { cause: "doubtful-line" }
  /** The line looks like a page number, and is left out. */
  | { cause: "page-number" }
  /** The row for `roll` seems to start inside this one, as where a table is printed in two halves. */
  | { cause: "several-rows"; roll: number }
);

export type PasteCause = PasteProblem["cause"];

export interface PastedTable {
  title?: string;
  /** From the lowest roll to the highest. */
  rows: PastedRow[];
  /** By line. The rows make a sound table only if there are none. */
  problems: PasteProblem[];
}
