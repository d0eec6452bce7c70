// Format 1 did not store what a draw's dice were for. This works it out where the rest of the draw leaves no doubt.
import * as v from "valibot";
import { sum } from "../../../engine/dice.js";

const OldDraw = v.object({
  roll: v.number(),
  variant: v.optional(v.string()),
  /** Present if the referee had edited the row. */
  name: v.optional(v.string()),
  text: v.optional(v.string()),
  chosen: v.optional(v.boolean()),
  dice: v.array(v.object({ faces: v.pipe(v.number(), v.integer()), results: v.array(v.number()) })),
  outcomes: v.array(
    v.object({
      kind: v.string(),
      ability: v.optional(v.string()),
      amount: v.optional(v.number()),
      lasts: v.optional(v.object({ amount: v.number(), unit: v.string() })),
    }),
  ),
});
type OldDraw = v.InferOutput<typeof OldDraw>;
type OldDice = OldDraw["dice"][number];

/** The variants that no d6 picked. */
const UNROLLED_VARIANTS = [undefined, "deepened", "nothing-left"];

/** The outcomes' numbers, in the order in which any dice were rolled for them. */
const numbersOf = ({ outcomes }: OldDraw) =>
  outcomes.flatMap(({ kind, ability = kind, amount, lasts }) => [
    ...(amount === undefined || kind === "figure" ? [] : [{ value: amount, purpose: ability }]),
    ...(lasts ? [{ value: lasts.amount, purpose: lasts.unit }] : []),
  ]);

/** In a built-in row, each roll is the next number that has its total. */
function inBuiltInRow(draw: OldDraw, dice: OldDice[]): (string | undefined)[] {
  const numbers = numbersOf(draw);
  return dice.map(({ results }) => {
    const index = numbers.findIndex(({ value }) => value === sum(results));
    return numbers.splice(0, index + 1).at(-1)?.purpose;
  });
}

/** A referee's text has a roll as "7 (2d6)". A lone d6 that is not in the text may have picked a variant. */
function inOwnRow(draw: OldDraw, { faces, results }: OldDice): string | undefined {
  const total = sum(results);
  const isInText = new RegExp(String.raw`\b${total} \(\S*d${faces}\)`).test(draw.text ?? "");
  if (!isInText && faces === 6 && results.length === 1) return undefined;
  const [number, another] = numbersOf(draw).filter(({ value }) => value === total);
  if (number) return another ? undefined : number.purpose;
  return isInText ? "text" : undefined;
}

/** A damaged draw is returned as it is, for the current schema to refuse. */
export function withDicePurposes(draw: unknown): unknown {
  if (!v.is(OldDraw, draw)) return draw;
  const { dice, roll, chosen, variant, name } = draw;
  const addsUpToRoll = (_: OldDice, last: number) =>
    sum(dice.slice(0, last + 1).flatMap(({ results }) => results)) === roll;
  const first = Array<string>(chosen ? 0 : dice.findIndex(addsUpToRoll) + 1).fill("table");
  if (name === undefined && !UNROLLED_VARIANTS.includes(variant)) first.push("variant");
  const rest = dice.slice(first.length);
  const others = name === undefined ? inBuiltInRow(draw, rest) : rest.map((rolled) => inOwnRow(draw, rolled));
  const purposes = [...first, ...others];
  return { ...draw, dice: dice.map((rolled, index) => ({ ...rolled, purpose: purposes[index] })) };
}
