// Puts modifiers into a game system's Rolls as they are evaluated, where the system has no hook for that.
import { addToRoll, beforeEachRoll } from "../../foundry/rolls.js";
import type { RollAdjustment, SystemRoll } from "../host.js";

export interface FoundRoll extends SystemRoll {
  /** Makes the amount count. By default, it is added to the formula. */
  apply?: (roll: Roll, amount: number) => void;
}

export type Adjust = (roll: SystemRoll) => RollAdjustment | undefined;

/** `find` is given every Roll that is about to be evaluated, and says what it is for. */
export function modifyFoundRolls(adjust: Adjust, find: (roll: Roll) => FoundRoll | undefined): void {
  beforeEachRoll((roll) => {
    const found = find(roll);
    if (!found) return;
    const { apply = addToRoll, ...described } = found;
    const adjustment = adjust(described);
    if (!adjustment) return;
    apply(roll, adjustment.amount);
    adjustment.nameOnMessageOf(roll);
  });
}

/** For a Roll that does not say whose it is, but is evaluated at once by a click or a method that does. */
export class NextRoll {
  #expected: { found: FoundRoll; faces: number } | undefined;

  /** Describes the next Roll of this task, if its first die has this many faces. */
  expect(found: FoundRoll, faces = 20): void {
    const expected = (this.#expected = { found, faces });
    setTimeout(() => {
      if (this.#expected === expected) this.#expected = undefined;
    });
  }

  take(roll: Roll): FoundRoll | undefined {
    const expected = this.#expected;
    this.#expected = undefined;
    return expected && roll.dice[0]?.faces === expected.faces ? expected.found : undefined;
  }
}
