// A bonus with dice in it, such as Bless's "+1d4". The module rolls the dice, and dnd5e does the arithmetic.
import { sum, type Term } from "../../../engine/dice.js";
import { simplifyBonus } from "./documents.js";

const LABEL = /\[[^\]]*\]/g;
const ANY_DICE = /d\d/i;
/** Dice with no modifier such as "kh", and with no sum in brackets for their number. */
const PLAIN_DICE = /(?<![\w.)])(\d*)d([1-9]\d*)\b/gi;

interface DiceBonus {
  dice: Term[];
  /** Takes the faces that came up for each of `dice`. */
  total(faces: number[][]): number;
}

/** Adds up those of the formulas that have dice. Returns undefined if any of the dice are not plain ones. */
export function readDiceBonus(formulas: (string | undefined)[], actor: Actor.Implementation): DiceBonus | undefined {
  const formula = formulas
    .map((written = "") => withValues(written, actor).replace(LABEL, ""))
    .filter((part) => ANY_DICE.test(part))
    .join(" + ");
  if (ANY_DICE.test(formula.replace(PLAIN_DICE, ""))) return undefined;
  return {
    dice: [...formula.matchAll(PLAIN_DICE)].map(([, count, faces]) => ({
      count: count ? Number(count) : 1,
      faces: Number(faces),
    })),
    total(faces) {
      const totals = faces.map(sum);
      return simplifyBonus(formula.replace(PLAIN_DICE, () => String(totals.shift())));
    },
  };
}

/** Roll data is costly to make, and few formulas refer to it. */
const withValues = (formula: string, actor: Actor.Implementation): string =>
  formula.includes("@") ? Roll.replaceFormulaData(formula, { ...actor.getRollData() }, { missing: "0" }) : formula;
