// An actor's relics as they stand, and the changes that are made to one directly.
import * as v from "valibot";
import { sum } from "../../engine/dice.js";
import { RelicTraits } from "../../engine/relics.js";
import type { UpdateData } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { requireOwner, requireReferee } from "../../foundry/permissions.js";
import { saveFlags } from "../storage/flags.js";
import { saveItemMagic } from "../storage/item-magic.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { newRelicId, placeOf, readRelicFlags, stateFlags } from "../storage/relic-state.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { isRelic, settledStock, stands, stockReader } from "./payments.js";
import { chargesLeft, readStock, stockUpdate, storedPoints, type StockWithTraits } from "./stock.js";

export interface Relic {
  item: Item.Implementation;
  /** The id in its state. */
  id: string;
  traits: RelicTraits;
  isSwitchedOn: boolean;
  /** Undefined if there is no limit. */
  chargesLeft: number | undefined;
  stored: number;
}

const isSwitchedOn = (item: Item.Implementation) => item.actor !== null && rawFlags(item)?.usedBy === placeOf(item);

function relicOf(item: Item.Implementation, { traits, stock }: StockWithTraits): Relic {
  const left = { chargesLeft: chargesLeft(traits, stock), stored: storedPoints(traits, stock) };
  return { item, id: stock.id, traits, isSwitchedOn: isSwitchedOn(item), ...left };
}

/** With its bearer's ledger, it also counts the uses that have yet to be written to the item. */
export const readRelic = (item: Item.Implementation, ledger?: Ledger): Relic =>
  relicOf(item, ledger ? stockReader(ledger, stands)(item) : readStock(item));

/** As `readRelic`, but goes through the ledger once for them all. */
export function readRelics(items: readonly Item.Implementation[], ledger: Ledger): Relic[] {
  const read = stockReader(ledger, stands);
  return items.map((item) => relicOf(item, read(item)));
}

/** The relics that bear on an actor's casts. For a view, pass the visible ledger. */
export function relicsInUse(ledger: Ledger): Relic[] {
  const items = ledger.actor.items.filter((item) => isRelic(item) && isSwitchedOn(item));
  return readRelics(items, ledger).filter(({ chargesLeft }) => chargesLeft !== 0);
}

export const traitsOf = (relics: readonly Relic[]): RelicTraits[] => relics.map(({ traits }) => traits);

export const totalStored = (relics: readonly Relic[]): number => sum(relics.map(({ stored }) => stored));

/** Gives a relic the id by which receipts know it, if it has none, in one write with any other `flags`. */
export async function identify(item: Item.Implementation, flags?: UpdateData): Promise<void> {
  const { state } = readRelicFlags(item);
  if (flags || !state.id)
    await saveFlags(item, { ...flags, ...(!state.id && stateFlags({ ...state, id: newRelicId(item) })) });
}

export function switchRelic(actor: Actor.Implementation, item: Item.Implementation, isOn: boolean): Promise<void> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    if (isSwitchedOn(item) !== isOn) await identify(item, { usedBy: isOn ? placeOf(item) : null });
  });
}

/** What the referee can set of a relic's stock: the charges that are left in the top one, and its stored points. */
export interface Contents {
  charges: number;
  stored: number;
}

const currentStock = (item: Item.Implementation) =>
  item.actor ? settledStock(item, readLedger(item.actor)) : readStock(item).stock;

export function contentsOf(item: Item.Implementation): Contents {
  const [{ traits }, stock] = [readRelicFlags(item), currentStock(item)];
  return { charges: chargesLeft(traits, { ...stock, quantity: 1 }) ?? 0, stored: storedPoints(traits, stock) };
}

/** Saves a relic's traits, and those of its contents that are given. */
export async function saveRelic(item: Item.Implementation, traits: RelicTraits, contents: Partial<Contents>) {
  requireReferee();
  const relic = JSON.stringify(v.parse(RelicTraits, traits));
  const { charges, stored } = contents;
  if (charges === undefined && stored === undefined) return saveItemMagic(item, { relic });
  const stock = currentStock(item);
  const left = charges !== undefined && { used: (traits.charges ?? charges) - charges, emptied: 0 };
  await saveFlags(item, { relic }, stockUpdate(item, { ...stock, ...left, stored: stored ?? stock.stored }));
}
