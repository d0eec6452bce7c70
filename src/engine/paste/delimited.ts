import Papa from "papaparse";

/** Put before a quote that is text, so that the parser opens no cell there. No normalised paste holds one. */
const SHIELD = "\u200B";

/**
 * A spreadsheet's clipboard, like a typist, leaves `"Run!" he cries` as it is. To a parser that opens a cell, which
 * then swallows the rows below. So only a quote that opens a whole, well-formed cell is left to do so.
 */
function shieldLiteralQuotes(paste: string, delimiter: string): string {
  const opening = `(?:(?<=^|${delimiter})|(?<=[\\d"]${delimiter}) )"`;
  const cell = new RegExp(`${opening}(?:([^"]*(?:""[^"]*){0,1000})" *(?=${delimiter}|$))?`, "gm");
  const holdsRow = new RegExp(`\\n\\d[-–\\d.]{0,20}${delimiter}\\S`);
  // Between tabs, a spreadsheet quotes either all its text or only what needs it.
  const quotesSparingly = delimiter === "\t" && /\d[.):]?\t[^"\d\s]/.test(paste);

  return paste.replace(cell, (match, content?: string) => {
    const isLiteral =
      content === undefined || holdsRow.test(content) || (quotesSparingly && !/[",;\t\n]/.test(content));
    return isLiteral ? match.replaceAll('"', `${SHIELD}"`) : match.trim();
  });
}

const lineBreaks = (cell: string): number => (cell.includes("\n") ? cell.split("\n").length - 1 : 0);

type Visit = (cells: string[], line: number) => void;

function eachDelimited(paste: string, delimiter: string, visit: Visit): void {
  const shielded = shieldLiteralQuotes(paste, delimiter);
  const hasShields = shielded.includes(SHIELD);
  let line = 1;
  Papa.parse<string[]>(shielded, {
    delimiter,
    newline: "\n",
    step: ({ data }) => {
      visit(hasShields ? data.map((cell) => cell.replaceAll(SHIELD, "")) : data, line);
      line++;
      for (const cell of data) line += lineBreaks(cell);
    },
  });
}

/** In a Markdown table, `\|` is a pipe in the text. */
function splitPiped(line: string): string[] {
  return line.includes("\\|") ? line.split(/(?<!\\)\|/).map((cell) => cell.replaceAll("\\|", "|")) : line.split("|");
}

/** Visits the cells of each record, with the number of the line on which it starts. */
export function eachRecord(paste: string, delimiter: string, visit: Visit): void {
  if (delimiter === "|") paste.split("\n").forEach((line, index) => visit(splitPiped(line), index + 1));
  else eachDelimited(paste, delimiter, visit);
}
