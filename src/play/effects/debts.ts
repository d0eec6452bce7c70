// Debts: what the referee is to bring into play, such as a spell's catch. A debt falls due, and stays until it is settled.
import type { Draft } from "../storage/draft.js";
import { countOf, type EntryOf } from "../storage/entries.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { countdownOf } from "../time/clock.js";

type Debt = EntryOf<"debt">;

export interface FoldedDebts {
  /** The debt that falls due first, and so is the next to be settled. */
  id: string;
  debt: Debt;
  count: number;
  isDue: boolean;
}

/** An actor's debts, in the order in which they fall due. Like debts fold into one, but those that are due stay apart. */
export function debtsOf(ledger: Ledger): FoldedDebts[] {
  const countdown = countdownOf(ledger);
  const secondsLeft = (debt: Debt) => (debt.due ? 0 : Math.max(0, countdown(debt)));
  const debts = entriesOf(ledger, "debt").sort(([, a], [, b]) => secondsLeft(a) - secondsLeft(b) || a.at - b.at);
  const folded = new Map<string, FoldedDebts>();
  for (const [id, debt] of debts) {
    const isDue = secondsLeft(debt) === 0;
    const key = JSON.stringify([debt.cause, debt.note, debt.text, isDue]);
    const first = folded.get(key) ?? { id, debt, isDue, count: 0 };
    folded.set(key, { ...first, count: first.count + countOf(debt) });
  }
  return [...folded.values()];
}

/** Marks the debts whose time has come, and returns them. Winding the clock back does not put them off again. */
export function markDebtsDue(draft: Draft): [string, Debt][] {
  const secondsLeft = countdownOf(draft);
  const due = entriesOf(draft, "debt").filter(([, debt]) => secondsLeft(debt) <= 0);
  for (const [id, debt] of due) {
    const noEnd = { lasts: undefined, endsAt: undefined, endsOnDay: undefined, endsAtCount: undefined };
    draft.entries.set(id, { ...debt, due: true, ...noEnd });
  }
  return due;
}
