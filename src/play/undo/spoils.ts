// The referee lets a spoiled spell take effect after all.
import { withDice } from "../../foundry/dice.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { amendReceipt, requireReceipt } from "../casting/receipts.js";
import { requireItem, spellIn } from "../items/items.js";
import { rollSpell, startSpell } from "../spells/start.js";
import { readSpellEffects } from "../storage/item-magic.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { isOwnCast, type Receipt } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";

export const mayOverruleSpoil = (receipt: Receipt): boolean =>
  receipt.spoiled !== undefined && receipt.status !== "undone" && isOwnCast(receipt);

/** Rolls the spell's effects now, for the targets that it was cast at. What the triggers did to the caster stands. */
export function overruleSpoil(actor: Actor.Implementation, cast: string): Promise<void> {
  requireReferee();
  return withActorLock(actor, async () => {
    const before = requireReceipt(readLedger(actor), cast);
    if (!mayOverruleSpoil(before)) throw new Problem(t("Problem.stale"));
    const rest = await rollWhatWasSpoiled(actor, before);
    await transact(actor, (draft) =>
      amendReceipt(draft, cast, (receipt) => {
        Object.assign(receipt, rest, { spoiled: undefined });
        if (receipt.status === "applied") startSpell(draft, cast, receipt);
      }),
    );
  });
}

async function rollWhatWasSpoiled(actor: Actor.Implementation, receipt: Receipt): Promise<Partial<Receipt>> {
  const { spell, spellLevel: level, spoiled } = receipt;
  if (!spell || spell.source === "system") return {};
  const item = requireItem(actor, spell.item);
  const effects = readSpellEffects(item);
  if (!effects) return { hostCardWithheld: true };
  const casting = { actor, name: spell.name, level, targets: spoiled?.targets ?? [] };
  const rolled = await withDice(receipt, (dice) => rollSpell(effects, casting, dice));
  return { ...rolled, spell: { ...spell, img: spellIn(item).img ?? undefined }, hostCardWithheld: true };
}
