import { DIE } from "./heading.js";
import type { Label } from "./label.js";
import type { Line } from "./lines.js";
import type { Span } from "./table.js";

const COMMON_FACES = [4, 6, 8, 10, 12, 20, 100];
const MAX_COMMON_COUNT = 4;

function namedDice(heading: readonly Line[]): Span | undefined {
  const [, count, faces] = DIE.exec(heading.findLast(({ text }) => DIE.test(text))?.text ?? "") ?? [];
  if (faces === undefined) return undefined;
  const dice = Number(count) || 1;
  return { from: dice, to: dice * (faces === "%" ? 100 : Number(faces)) };
}

/** The top of the smallest common dice that reach the roll, unless that would give it half the table. */
function likelyTop(lowest: number, roll: number): number {
  const count = lowest >= 1 && lowest <= MAX_COMMON_COUNT ? lowest : 1;
  return COMMON_FACES.map((faces) => count * faces).find((top) => top >= roll && top < 2 * roll) ?? roll;
}

/** Takes a first "2 or less" and a last "19+" to the ends of the dice that the heading names, or that fit. */
export function closeOpenEnds(ascending: readonly Label[], heading: readonly Line[]): void {
  const [lowest, highest] = [ascending[0], ascending.at(-1)];
  if (!lowest || !highest || !(lowest.open ?? highest.open)) return;
  const dice = namedDice(heading);
  if (lowest.open === "from") lowest.from = Math.min(lowest.to, dice?.from ?? 1);
  if (highest.open === "to") highest.to = Math.max(highest.from, dice?.to ?? likelyTop(lowest.from, highest.from));
}
