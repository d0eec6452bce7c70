// The report of a cast for macros and other modules. It holds no more than this user can read on the card.
import type { CastOutcome, CastReport } from "../../api.js";
import type { Cast, Receipt } from "../storage/receipt.js";
import { visibleLedger } from "../storage/visible.js";

export function reportOf(actor: Actor.Implementation, { id, receipt }: Cast): CastReport {
  const visible = visibleLedger(actor).receipts.get(id);
  return { id, actor, spellLevel: receipt.spellLevel, ...(visible && { outcome: outcomeOf(visible) }) };
}

function outcomeOf({ roll, dealt, spoiled, relics, draws: recorded }: Receipt): CastOutcome {
  const draws = recorded.map(({ table, roll }) => ({ table, roll }));
  const more = {
    ...(spoiled && { spoiled: true as const }),
    ...(relics && { relics: relics.map(({ name }) => name) }),
  };
  switch (roll.rule) {
    case "points": {
      const { rule, cost, risk, lostControl } = roll;
      return { rule, cost, risk, lostControl, draws, ...more };
    }
    case "invocation": {
      const { rule, total, success, damage, corruption } = roll;
      return { rule, total, success, damage: dealt ?? damage, corruption, draws, ...more };
    }
    default:
      return { rule: "table", draws };
  }
}
