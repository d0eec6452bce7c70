import { firstCreated, type UpdateData } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { plainParagraphs, shortened } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import type { ItemKind } from "../../hosts/host.js";
import { isScroll } from "../../hosts/item-roles.js";
import { storedValue, wholeNumber } from "../../hosts/shared/fields.js";
import { positiveInteger } from "../../hosts/shared/free-text.js";
import { readItemMagic, type HeldSpell } from "../storage/item-magic.js";

/** Whether the game system's sheet can hold a spell of this level. */
export const fitsInBook = (level: number): boolean => level <= (host.highestSpellLevel ?? level);

export const descriptionPathOf = (item: Item.Implementation): string =>
  host.descriptionPath?.(item) ?? "system.description";

export function descriptionOf(item: Item.Implementation): string {
  const description = foundry.utils.getProperty(item._source, descriptionPathOf(item));
  return typeof description === "string" ? description : "";
}

export const quantityOf = (item: Item.Implementation): number =>
  positiveInteger(wholeNumber(storedValue(item, host.quantityPath))) ?? 1;

export const quantityUpdate = (item: Item.Implementation, count: number): UpdateData =>
  host.quantityPath && count !== quantityOf(item) ? { [host.quantityPath]: count } : {};

/** Prepares an item's data for a new owner. Without an `_id`, Foundry makes one. */
export const freshCopy = (data: object, kind: ItemKind, _id: string | null = null): object =>
  foundry.utils.mergeObject(data, { ...host.freshCopyUpdate?.[kind], _id, folder: null });

/** Creates an item on an actor or, with none, in the world. */
export async function createItem(owner: Actor.Implementation | undefined, data: object): Promise<Item.Implementation> {
  const item = data as Item.CreateData;
  const options = { keepId: Boolean(item._id) };
  const creating = owner
    ? owner.createEmbeddedDocuments("Item", [item], options)
    : Item.implementation.createDocuments([item], options);
  return firstCreated(item, creating);
}

/** The copy of a spell that an item such as a scroll holds. Returns null for a blank scroll, and for any other item. */
export const heldSpell = (item: Item.Implementation): HeldSpell | null =>
  isScroll(item) ? readItemMagic(item).spell : null;

/** The spell that an item casts: the item itself, or an unsaved item made from the copy that it holds. */
export function spellIn(item: Item.Implementation): Item.Implementation {
  const spell = heldSpell(item);
  if (!spell) return item;
  // The copy takes the scroll's id, so that buttons on the game system's card find the scroll on the actor.
  const data = { ...(JSON.parse(spell.item) as Item.CreateData), _id: item.id };
  return new Item.implementation(data, { parent: item.parent });
}

/** In characters. A spell's text is stored in every card of it. */
const LONGEST_SPELL_TEXT = 4000;

/** The text of the spell that an item casts, as plain paragraphs that players may read. */
export const spellParagraphs = (item: Item.Implementation): string[] =>
  shortened(plainParagraphs(descriptionOf(spellIn(item))), LONGEST_SPELL_TEXT);

export function requireItem(actor: Actor.Implementation, id: string): Item.Implementation {
  const item = actor.items.get(id);
  if (!item) throw new Problem(t("Problem.stale"));
  return item;
}
