import type { Duration } from "../../engine/effects.js";
import { entriesOf } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { secondsOf, timeLeft } from "../time/clock.js";

/** How long an actor must still wait to cast each spell again, by the spell's name. */
export function waitsOf(ledger: Ledger): ReadonlyMap<string, Duration> {
  const waits = new Map<string, Duration>();
  const add = (spell: string, left: Duration | undefined) => {
    const longest = waits.get(spell);
    if (left && secondsOf(left) > (longest ? secondsOf(longest) : 0)) waits.set(spell, left);
  };
  for (const [, wait] of entriesOf(ledger, "wait")) add(wait.spell, timeLeft(wait, ledger));
  // A spell that has worked cannot be cast again while its results are held.
  for (const { status, spell, rules } of ledger.receipts.values()) {
    if (status === "held" && spell) add(spell.name, rules?.wait);
  }
  return waits;
}
