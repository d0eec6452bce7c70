// Exact odds, by counting the ways that the dice can fall. All rolls are counted by formula, and only the failing ones
// are enumerated. A failure totals 39 at most, so there are few, and a count is exact wherever success can be 0.
import { countTotals, FACES, sum, type Term } from "./dice.js";
import { BASE_DICE, checkedRules, CORRUPTIONS, corruptionFor, sacrificeDice } from "./invocation.js";
import type { Corruption, Invocation } from "./invocation.js";
import { invocationTarget } from "./rules.js";

export type ByCorruption = Record<Corruption, number>;

export interface Odds {
  success: ByCorruption;
  failure: ByCorruption;
}

const noRolls = (): ByCorruption => ({ none: 0, minor: 0, major: 0 });

export function invocationOdds(invocation: Invocation): Odds {
  const rules = checkedRules(invocation);
  const { spellLevel, bonus, chaosDice, safeDice = [], unmatchedFaces = [], absorbs = [] } = invocation;
  const dice = BASE_DICE + chaosDice;
  const safe = [sacrificeDice(invocation.sacrifice, rules), ...safeDice];
  let safeWays = 1;
  for (const { count, faces } of safe) safeWays *= faces ** count;
  const ways = FACES ** dice * safeWays;

  const all = countRolls(dice, new Set(unmatchedFaces).size);
  const highestFailure = invocationTarget(spellLevel, rules) - bonus - 1;
  const failing = dice > highestFailure ? noRolls() : countFailures(dice, safe, unmatchedFaces, highestFailure);
  const odds = { success: noRolls(), failure: noRolls() };
  for (const rolled of CORRUPTIONS) {
    const suffered = absorbs.includes(rolled) ? "none" : rolled;
    odds.success[suffered] += (all[rolled] * safeWays - failing[rolled]) / ways;
    odds.failure[suffered] += failing[rolled] / ways;
  }
  return odds;
}

/** Counts, by corruption, all rolls of the dice that can match, if this many of their faces match nothing. */
function countRolls(dice: number, unmatched: number): ByCorruption {
  const faces = FACES - unmatched;
  let none = 0;
  let minor = 0;
  let choicesOfDice = 1;
  for (let shown = 0; shown <= Math.min(dice, 2 * faces); shown++) {
    // `shown` dice show faces that can match, and the rest show the others.
    const ways = choicesOfDice * unmatched ** (dice - shown);
    choicesOfDice = (choicesOfDice * (dice - shown)) / (shown + 1);
    if (ways === 0) continue;
    none += ways * waysWithPairs(shown, 0, faces);
    for (let pairs = 1; pairs <= faces; pairs++) minor += ways * waysWithPairs(shown, pairs, faces);
  }
  return { none, minor, major: FACES ** dice - none - minor };
}

/** Counts, by corruption, the rolls whose total with the `safe` dice is at most `highest`. */
function countFailures(dice: number, safe: Term[], unmatched: readonly number[], highest: number): ByCorruption {
  const failing = noRolls();
  const safeTotals = countTotals(safe, highest - dice);
  const safeWithin: number[] = [];

  // Decides how many of the dice show `face`, from the highest face down; whatever is left shows a one. `spare` is what
  // the safe dice may then total.
  const place = (face: number, left: number, spare: number, mostAlike: number, ways: number): void => {
    const matches = !unmatched.includes(face);
    if (face === 1) {
      const safeWays = (safeWithin[spare] ??= sum(safeTotals.slice(0, spare + 1)));
      failing[corruptionFor(matches ? Math.max(mostAlike, left) : mostAlike)] += ways * safeWays;
      return;
    }
    for (let alike = 0; alike <= left && spare >= 0; alike++) {
      place(face - 1, left - alike, spare, matches ? Math.max(mostAlike, alike) : mostAlike, ways);
      ways = (ways * (left - alike)) / (alike + 1);
      spare -= face - 1;
    }
  };

  place(FACES, dice, highest - dice, 0, 1);
  return failing;
}

/** Counts the rolls of dice with this many faces that show exactly this many pairs, and no face three times. */
function waysWithPairs(dice: number, pairs: number, faces: number): number {
  const singles = dice - 2 * pairs;
  const unused = faces - pairs - singles;
  if (singles < 0 || unused < 0) return 0;
  const choicesOfFaces = factorial(faces) / (factorial(pairs) * factorial(singles) * factorial(unused));
  return (choicesOfFaces * factorial(dice)) / 2 ** pairs;
}

function factorial(number: number): number {
  return number < 2 ? 1 : number * factorial(number - 1);
}
