// The game system's own card for a spell.
import { t } from "../../foundry/i18n.js";
import { host, hostWouldExpose } from "../../hosts/active.js";
import type { Host } from "../../hosts/host.js";
import { postPlainCard } from "../../hosts/shared/plain-card.js";
import { requireReceipt } from "../../play/casting/receipts.js";
import { descriptionOf, requireItem, spellIn } from "../../play/items/items.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { releaseCast } from "../../play/undo/overrides.js";
import { confirmDialog } from "../shared/dialog.js";
import { asPartOfCast } from "./message.js";

/** The cast is already paid for, so if the game system has changed and cannot show the spell, its text is posted. */
export async function showOnHost(...[spell, ...rest]: Parameters<Host["showSpell"]>): Promise<void> {
  try {
    await host.showSpell(spell, ...rest);
  } catch (error) {
    console.error(error);
    await postPlainCard(spell, descriptionOf(spell));
  }
}

/** Has the game system start what its card would have, if the cast's spell has effects and these have been applied. */
export async function beginOnHost(actor: Actor.Implementation, id: string): Promise<void> {
  const { status, rules, spell, spellLevel = 1 } = visibleLedger(actor).receipts.get(id) ?? {};
  const item = status === "applied" && rules ? actor.items.get(spell?.item ?? "") : undefined;
  if (item) await host.beginSpell?.(spellIn(item), spellLevel, id);
}

/** Applies a held cast, and then lets the game system start its spell. */
export async function releaseOnHost(...[actor, id, options]: Parameters<typeof releaseCast>): Promise<void> {
  await releaseCast(actor, id, options);
  await beginOnHost(actor, id);
}

/** Posts the card for a past cast. It asks first if that would make a private cast public. */
export async function showWithheldCard(actor: Actor.Implementation, id: string): Promise<void> {
  const receipt = requireReceipt(visibleLedger(actor), id);
  const spell = spellIn(requireItem(actor, receipt.spell?.item ?? ""));
  if (hostWouldExpose(receipt) && !(await confirmDialog(spell.name, [t("Card.showSpellSure")], "Card.showAll"))) return;
  const options = { isLate: true, isBegun: receipt.rules !== undefined };
  await asPartOfCast(actor, id, () => showOnHost(spell, receipt.spellLevel, options));
}
