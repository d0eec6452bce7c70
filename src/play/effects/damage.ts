// What damage comes to for an actor: after the game system's resistances, and then after the actor's weaknesses.
import type { DamageType } from "../../engine/effects.js";
import { weakenedDamage, weaknessHolds } from "../../engine/ongoing.js";
import { failureDamageOf, type Rules } from "../../engine/rules.js";
import { host } from "../../hosts/active.js";
import { cite } from "../storage/citations.js";
import type { Dealt } from "../storage/draws.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { ongoingOfKind, scenesOf } from "./ongoing.js";

export interface Damage {
  amount: number;
  type?: DamageType;
}

/** Every weakness in `ledger` counts, whoever may know of it. */
export function damageTo(ledger: Ledger, { amount, type }: Damage): Dealt {
  const { actor } = ledger;
  const resisted = host.damageTaken?.(actor, amount, type) ?? amount;
  const mayBeWeak = resisted > 0 && ledger.entries.size > 0;
  const weaknesses = (mayBeWeak ? ongoingOfKind(ledger, "weakness") : []).filter(({ effect }) =>
    weaknessHolds(effect, { scenes: scenesOf(actor), against: type ? [type] : [] }),
  );
  const dealt = weakenedDamage(
    resisted,
    weaknesses.map(({ effect }) => effect),
  );
  return {
    dealt: dealt === amount ? undefined : dealt,
    weaknesses: weaknesses.length > 0 ? weaknesses.map((borne) => cite(borne)) : undefined,
  };
}

/** What a failed invocation would deal. For a view, pass the visible ledger. */
export function failureDamageTo(ledger: Ledger, spellLevel: number, rules: Rules): number {
  const amount = failureDamageOf(spellLevel, rules);
  return damageTo(ledger, { amount }).dealt ?? amount;
}
