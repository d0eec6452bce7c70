// A spell that the game system casts itself. The module rolls only the caster's triggers for it.
import { audienceFor } from "../../foundry/audience.js";
import { withDice } from "../../foundry/dice.js";
import { castsInTheOpen } from "../storage/profile.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { ifReadable } from "../storage/flags.js";
import type { Receipt } from "../storage/receipt.js";
import { spoilsSpell } from "../storage/triggers.js";
import { transact } from "../storage/transact.js";
import { castTriggersOf, rollCastTriggers } from "./cast-triggers.js";
import { applyResults, isHeld, newReceiptFields } from "./receipts.js";

const audienceOfCaster = (actor: Actor.Implementation) => audienceFor(actor, castsInTheOpen(actor));

/** A ledger that cannot be read has none, so that a fault in it never stops the game system's own casts. */
export const triggersOfSystemCast = (actor: Actor.Implementation) =>
  ifReadable(() => castTriggersOf(readLedger(actor), audienceOfCaster(actor))) ?? [];

/** Rolls the triggers, and saves them on a receipt with this id, so that they can be undone and hidden. */
export function recordSystemCast(actor: Actor.Implementation, item: Item.Implementation, id: string): Promise<void> {
  return withActorLock(actor, async () => {
    const audience = audienceOfCaster(actor);
    const triggers = await withDice(audience, (dice) => rollCastTriggers(triggersOfSystemCast(actor), dice));
    await transact(actor, (draft) => {
      const receipt: Receipt = {
        ...newReceiptFields(draft, audience),
        // A trigger's effects are those of a 1st-level spell, and a cantrip has no level to store.
        spellLevel: 1,
        spell: { name: item.name, item: item.id ?? "", source: "system" },
        roll: { rule: "system" },
        draws: [],
        triggers,
        ...(triggers.some(spoilsSpell) && { spoiled: {} }),
      };
      if (!isHeld(receipt)) applyResults(draft, id, receipt);
      draft.receipts.set(id, receipt);
    });
  });
}
