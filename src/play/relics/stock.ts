// A relic's charges and stored points, and what a use does to them.
import { RelicTraits } from "../../engine/relics.js";
import type { UpdateData } from "../../foundry/documents.js";
import { quantityOf, quantityUpdate } from "../items/items.js";
import { flagsUpdate } from "../storage/flags.js";
import { joinId } from "../storage/ids.js";
import { readRelicFlags, stateFlags, type RelicState } from "../storage/relic-state.js";
import { RelicUse } from "../storage/relic-use.js";

/** A relic's state and its quantity, which changes as a stack is used up. */
export interface Stock extends RelicState {
  quantity: number;
}

export interface StockWithTraits {
  stock: Stock;
  traits: RelicTraits;
}

export function readStock(item: Item.Implementation): StockWithTraits {
  const { traits, state } = readRelicFlags(item);
  return { traits, stock: { ...state, quantity: quantityOf(item) } };
}

export const stockUpdate = (item: Item.Implementation, { quantity, ...state }: Stock): UpdateData =>
  flagsUpdate(item, stateFlags(state), quantityUpdate(item, quantity));

/** Counts those of the whole stack. Returns undefined if there is no limit. */
export const chargesLeft = ({ charges }: RelicTraits, { quantity, used }: Stock): number | undefined =>
  charges && (quantity - 1) * charges + Math.max(0, charges - used);

export const storedPoints = ({ stores = 0 }: RelicTraits, { stored }: Stock): number => Math.min(stores, stored);

export function hasPaid({ paid }: RelicState, cast: string, use: RelicUse): boolean {
  const id = joinId(cast, use.id);
  return Object.values(paid).some((ids) => ids.includes(id));
}

/** A use that takes nothing from the relic needs no write to it. */
export const takesFromStock = ({ usedCharge, points }: RelicUse): boolean => Boolean(usedCharge ?? points);

function withoutCharge(stock: Stock, charges: number): Stock {
  // The top one may have been empty already, as when an empty relic's quantity has been raised.
  const { used, emptied, quantity } = takeOffEmpty(stock, charges);
  return takeOffEmpty({ ...stock, used: used + 1, emptied, quantity }, charges);
}

/** The last of a stack stays, empty. */
const takeOffEmpty = (stock: Stock, charges: number): Stock =>
  stock.used >= charges && stock.quantity > 1
    ? { ...stock, used: 0, emptied: stock.emptied + 1, quantity: stock.quantity - 1 }
    : stock;

function withChargeBack(stock: Stock, charges: number): Stock {
  const { used, emptied, quantity } = stock;
  if (used > 0) return { ...stock, used: used - 1 };
  return emptied > 0 ? { ...stock, used: charges - 1, emptied: emptied - 1, quantity: quantity + 1 } : stock;
}

/** Takes a cast's use from the stock or, if it has been taken, gives it back. `caster` is a UUID. */
export function withUseToggled(stock: Stock, traits: RelicTraits, use: RelicUse, cast: string, caster: string): Stock {
  const { charges, stores = 0 } = traits;
  const [id, isRefund] = [joinId(cast, use.id), hasPaid(stock, cast, use)];
  const points = (use.points ?? 0) * (isRefund ? -1 : 1);
  const others = Object.entries(stock.paid).map(([uuid, ids]) => [uuid, ids.filter((other) => other !== id)] as const);
  return {
    ...(use.usedCharge && charges ? (isRefund ? withChargeBack : withoutCharge)(stock, charges) : stock),
    stored: Math.max(0, Math.min(stores, storedPoints(traits, stock) - points)),
    paid: isRefund ? Object.fromEntries(others) : { ...stock.paid, [caster]: [...(stock.paid[caster] ?? []), id] },
  };
}
