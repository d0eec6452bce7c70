// The data of the module's own gear: scrolls and relics.
import type { UpdateData } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { asParagraph } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import type { GearForm } from "../../hosts/host.js";
import { storedValue } from "../../hosts/shared/fields.js";
import { newFlags } from "../storage/flags.js";
import type { ItemMagic } from "../storage/item-magic.js";

/** What a scroll costs on the black market, in gold pieces. It is never used up, so it is dear. */
export const scrollPrice = (spellLevel: number): number => 500 * spellLevel ** 2;

/** That price as `system` data, or undefined if the game system has no field for one. */
export const scrollPriceData = (spellLevel: number): object | undefined => host.priceSystem?.(scrollPrice(spellLevel));

/** A paragraph with the price, for a game system that has no field for one. */
export const priceText = (gold: number): string =>
  host.priceSystem ? "" : asParagraph(t("Price.blackMarket", { price: t("Price.gold", { gold }) }));

/** Update data that writes a price, given as `system` data. */
export const priceUpdate = (system: object | undefined): UpdateData =>
  system ? { ...foundry.utils.flattenObject({ system }) } : {};

/** The item's price as `system` data, or undefined if it has none. */
export function priceOf(item: Item.Implementation): object | undefined {
  const free: [string, unknown][] = Object.entries(foundry.utils.flattenObject(host.priceSystem?.(0) ?? {}));
  const fields = free.map(([path, none]) => ({ path, none, value: storedValue(item, `system.${path}`) }));
  if (!fields.some(({ value, none }) => value && value !== none)) return undefined;
  return foundry.utils.expandObject(Object.fromEntries(fields.map(({ path, value }) => [path, value])));
}

interface Gear {
  name: string;
  img: string;
  form: GearForm;
  /** HTML. */
  text: string;
  price: number;
}

export function gearData({ name, img, form, text, price }: Gear, magic: Partial<ItemMagic>) {
  return {
    name,
    type: host.itemTypes.gear,
    img,
    system: { ...host.gearSystem(text, form), ...host.priceSystem?.(price) },
    ...newFlags({ ...magic, ...(host.marksSpells && { plain: { text } }) }),
  };
}
