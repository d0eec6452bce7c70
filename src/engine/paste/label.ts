import type { Span } from "./table.js";

/** A reading of the numbers that start a line. */
export interface Label extends Span {
  /** The numbers as they were written. */
  value: string;
  /** What sets the numbers off from the text, such as "." or " -"; empty if only a space does. */
  mark: string;
  /** The rest of the line. */
  text: string;
  /** The end that "19+" or "2 or less" leaves to the die. */
  open?: "from" | "to";
  flaw?: "date" | "unreadable-range";
}

type Numbers = Pick<Label, "from" | "to" | "value" | "open" | "flaw">;

// Every repeat is bounded, so a line is read in constant time, however long it is.
const NUMBER = String.raw`\d{1,9}(?:\.00?)?(?!\d)`;
const DASH = String.raw`[-~\u2010-\u2015\u2212\uFE58\uFE63\uFF0D]{1,3}`;
const NO_NUMBER = String.raw`(?!\d(?!\d?[dD]\d))`;
const THOUSANDS = String.raw`,\d{3}\b`;

export const BULLET = /^(?:[-*+–—] |[•◦‣⁃▪■●○·\uF0A7\uF0B7] ?)/;
const LEAD = new RegExp(
  String.raw`^(?:> )?(?:#{1,6} |${BULLET.source.slice(1)})?(?:Roll (?=[-–\d]{1,9}:))?(\*{1,3}|_{1,3}|\x60)?([(\[#]?)(?=[\d<>≤≥])`,
);
const SINGLE = new RegExp(`^${NUMBER}`);
const RANGE = new RegExp(String.raw`^(${NUMBER})(?: ?(?:${DASH}|\.{2,3}|…|to|through|thru) ?)(${NUMBER})%?`, "i");
/** "1 -2 to hit" is no range. */
const MODIFIER = /^\d{1,9} [-−–]\d{1,9}(?:%| [a-z]| [A-Z]{2})/;
const LIST = new RegExp(String.raw`^${NUMBER}(?:(?: ?[,/&] ?|,? (?:or|and) )${NUMBER}){1,20}`, "i");
const OR_MORE = /^(?:(?:≥|>=) ?\d{1,9}|\d{1,9}(?: ?\+(?= |$)|\+(?!\d)| (?:or|and) (?:more|higher|above|over|up)\b))/i;
const OR_LESS = /^(?:(?:≤|<=) ?\d{1,9}|\d{1,9} (?:or|and) (?:less|lower|below|under)\b)/i;
const MARK = new RegExp(
  "^(?:" +
    [
      String.raw` ?\.{4,80}`, // 1 ...... Text
      String.raw`[)\]][.:]?|\.[):]|\\?\.${NO_NUMBER}`, // 1) Text, 1. Text, but not 1.5
      String.raw` ?(?:[-=]>|[:|;=→])|(?!${THOUSANDS}),`, // 1: Text, but not 1,000
      String.raw` ?${DASH}(?= .)|${DASH}${NO_NUMBER}(?=.)|—| ${DASH}(?=[A-Z])`, // 1 - Text, but not 1 -2 to hit
    ].join("|") +
    ")",
);
const TEXT_START = /^(?: |$|\p{Lu}\p{Ll}|[AI] )/u;

/** The highest face of a die is printed as zeros: 0 is 10 and 00 is 100. */
export function highEnd(digits: string): number {
  return Number(digits) || (/^0{1,3}$/.test(digits) ? 10 ** digits.length : 0);
}

function single(text: string): Numbers | undefined {
  const value = SINGLE.exec(text)?.[0];
  if (value === undefined) return undefined;
  const roll = value === "0" ? 0 : highEnd(value);
  return { from: roll, to: roll, value };
}

function range(text: string): Numbers | undefined {
  const match = RANGE.exec(text);
  if (!match || MODIFIER.test(text)) return undefined;
  const { 0: value, 1: low = "", 2: high = "" } = match;
  const to = low === "0" ? Number(high) : highEnd(high);
  return { from: low === high ? to : Number(low), to, value };
}

function list(text: string): Numbers | undefined {
  const value = LIST.exec(text)?.[0];
  if (value === undefined || /,0\d\d/.test(value)) return undefined;
  const [first, ...others] = value.split(/[^\d.]+/);
  const from = Number(first);
  const isUnbroken = others.every((digits, index) => highEnd(digits) === from + index + 1);
  return isUnbroken ? { from, to: from + others.length, value } : { from, to: from, value, flaw: "unreadable-range" };
}

function openEnded(text: string): Numbers | undefined {
  const orMore = OR_MORE.exec(text)?.[0];
  const value = orMore ?? OR_LESS.exec(text)?.[0];
  if (value === undefined) return undefined;
  const roll = Number(value.replace(/\D/g, ""));
  return { from: roll, to: roll, value, open: orMore === undefined ? "from" : "to" };
}

/** Reads on from the numbers, through the mark and any emphasis, to the text. */
function complete(numbers: Numbers | undefined, line: string, emphasis: string, bracket: string): Label | undefined {
  if (!numbers) return undefined;
  const { from, to, value, open, flaw } = numbers;
  const closedEarly = line.startsWith(emphasis, value.length) ? emphasis : "";
  const afterNumbers = line.slice(value.length + closedEarly.length);
  const separator = MARK.exec(afterNumbers)?.[0] ?? "";
  const closedLate = !closedEarly && afterNumbers.startsWith(emphasis, separator.length) ? emphasis : "";
  const rest = afterNumbers.slice(separator.length + closedLate.length);

  // "(10 feet)" opens a remark, not a number.
  if ((bracket === "(" || bracket === "[") && !/[)\]]/.test(separator)) return undefined;
  if (separator === "" && !TEXT_START.test(rest)) return undefined;

  // In "**1. Name** text" the emphasis goes on into the text, which keeps it.
  const closed = closedEarly + closedLate;
  return {
    from,
    to,
    value,
    open,
    flaw,
    mark: closed + bracket + separator,
    text: (closed ? "" : emphasis) + rest.trimStart(),
  };
}

/**
 * The readings of a tidy line's start, the likelier first; none if it is not numbered.
 * "1 - 3 rats" has two: rolls 1 to 3 give rats, or a 1 gives three of them.
 */
export function readLabels(line: string): Label[] {
  const lead = LEAD.exec(line);
  if (!lead) return [];
  const rest = line.slice(lead[0].length);
  const emphasis = lead[1] ?? "";
  const bracket = lead[2] ?? "";
  const wide = complete(range(rest) ?? list(rest) ?? openEnded(rest), rest, emphasis, bracket);
  const narrow = complete(single(rest), rest, emphasis, bracket);
  if (!wide) return narrow ? [narrow] : [];
  return narrow && /^ |,$/.test(narrow.mark) ? [wide, narrow] : [wide];
}
