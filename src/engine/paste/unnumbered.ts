import { DIE, isSetApart } from "./heading.js";
import { BULLET, type Label } from "./label.js";
import { requireRowCount } from "./limits.js";
import type { Line, NumberedLine } from "./lines.js";
import { follows } from "./numbering.js";
import type { PastedRow } from "./table.js";
import { endsSentence, startsInLowerCase } from "./text.js";

/** How many lines of title and header may stand above a list that nothing else marks out. */
const MAX_HEADING = 3;

const isMarkedSentence = ({ mark, text }: Label): boolean => mark !== "" && !startsInLowerCase(text);

const couldBeRow = ({ mark, text }: Label): boolean => mark !== "" || !startsInLowerCase(text);

/** Whether a line near the top is a table's first row, even with no other row to bear it out. */
function opensTable(label: Label, isAlone: boolean): boolean {
  const { from, to, mark, text } = label;
  if (isAlone) return from <= 1 || from !== to || mark !== "" || endsSentence(text);
  return from <= 1 ? couldBeRow(label) : (from !== to || mark !== "") && !startsInLowerCase(text);
}

/** Whether the paste has numbered rows. If not, a number that starts a line is text: "3 rats appear". */
export function isNumberedTable(lines: readonly Line[], numbered: readonly NumberedLine[]): boolean {
  const [first] = numbered;
  if (!first) return false;
  return (
    (numbered.length > 1 && numbered.length * 2 > lines.length) ||
    numbered.filter(({ label }) => isMarkedSentence(label)).length > 1 ||
    (lines.indexOf(first) <= MAX_HEADING && opensTable(first.label, lines.length === 1)) ||
    numbered.some(
      ({ label }, index) => follows(numbered[index + 1]?.label, label) && (couldBeRow(label) || label.from === 1),
    )
  );
}

function headsList(line: Line, index: number, lines: readonly Line[]): boolean {
  const { text } = line;
  if (isSetApart(line) || text.endsWith(":")) return true;
  if (endsSentence(text)) return false;

  const [next, third] = [lines[index + 1], lines[index + 2]];
  const isAboveBlank = next && third && next.number > line.number + 1 && third.number === next.number + 1;
  // "d6 Omens", "Omens (d6)" and "6 Omens" above six lines are titles. "2d6 rats" is a row.
  const die = DIE.exec(text);
  const namesDie = die !== null && (die[0] === text || text.endsWith(`(${die[0]})`) || /^d\S+ \p{Lu}/u.test(text));
  const countsRows = Number(die?.index === 0 ? die[2] : line.label?.value) === lines.length - index - 1;
  return isAboveBlank === true || namesDie || (countsRows && index === 0 && /^\S+ \p{Lu}/u.test(text));
}

const isBulleted = ({ text }: Line): boolean => BULLET.test(text);

/** Numbers the items of a plain list from 1: each bullet if it has them, or else each line that starts afresh. */
export function readPlainList(lines: readonly Line[]): { heading: Line[]; rows: PastedRow[] } {
  const firstBullet = lines.findIndex(isBulleted);
  const hasBullets = firstBullet >= 0 && firstBullet <= MAX_HEADING && firstBullet < lines.findLastIndex(isBulleted);
  const start = hasBullets ? firstBullet : lines.findIndex((line, index) => !headsList(line, index, lines));
  // One line alone is a title or a stray sentence, not a table.
  if (start < 0 || start === lines.length - 1) return { heading: [...lines], rows: [] };

  const items = lines.slice(start);
  const isProse = !startsInLowerCase(items[0]?.text ?? "") && items.filter(({ text }) => endsSentence(text)).length > 1;
  const runsOn = (line: Line, textAbove: string): boolean =>
    hasBullets
      ? !isBulleted(line)
      : isProse && startsInLowerCase(line.text) && !/^d\d/.test(line.text) && !endsSentence(textAbove);

  const rows: PastedRow[] = [];
  items.forEach((line, index) => {
    const above = rows.at(-1);
    const roll = rows.length + 1;
    if (above && runsOn(line, items[index - 1]?.text ?? "")) above.text += ` ${line.text}`;
    else requireRowCount(rows.push({ from: roll, to: roll, text: line.text.replace(BULLET, ""), line: line.number }));
  });
  return { heading: lines.slice(0, start), rows };
}
