import { requireInteger } from "./limits.js";

/** The faces of the die that both rules are played with. */
export const FACES = 6;

export interface Term {
  count: number;
  faces: number;
  /** Only the referee may see these dice, or be asked to roll them. */
  secret?: boolean;
}

/** Rolls the terms, and returns the faces that came up for each. */
export type Dice = (terms: readonly Term[]) => Promise<number[][]>;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Counts the ways in which the dice give each total, from 0 to `highest`. */
export function countTotals(terms: readonly Term[], highest: number): number[] {
  let ways = [1];
  for (const { count, faces } of terms) {
    for (let die = 0; die < count; die++) {
      const before = ways;
      ways = [];
      // A total comes from each of the `faces` totals below it.
      for (let total = 0, below = 0; total <= highest; total++) {
        ways.push(below);
        below += (before[total] ?? 0) - (before[total - faces] ?? 0);
      }
    }
  }
  return ways;
}

/** Returns one list of faces for each term. Terms with no dice are not passed to `dice`. */
export async function rollTerms(dice: Dice, terms: readonly Term[]): Promise<number[][]> {
  const asked = terms.filter(({ count }) => count > 0);
  const answers = asked.length > 0 ? await dice(asked) : [];
  return terms.map((term) => {
    const results = answers[asked.indexOf(term)] ?? [];
    requireInteger(`The number of d${term.faces} rolled`, results.length, term.count, term.count);
    for (const result of results) requireInteger(`A d${term.faces}`, result, 1, term.faces);
    return results;
  });
}

export async function rollTerm(dice: Dice, term: Term): Promise<number[]> {
  return (await rollTerms(dice, [term])).flat();
}
