import * as v from "valibot";
import { rawFlags } from "../../foundry/flags.js";
import { Entry, type EntryOf } from "./entries.js";
import { integer, parseStored } from "./format.js";
import { Receipt, ReceiptHead } from "./receipt.js";

const StoredLedger = v.object({
  day: v.optional(v.string(), "first"),
  /** New days so far; each moves this actor's clock on. */
  rests: v.optional(integer(0), 0),
  entries: v.optional(v.record(v.string(), Entry), {}),
  // Checked one by one as they are opened, so that a long history costs a cast next to nothing.
  receipts: v.optional(v.record(v.string(), v.unknown()), {}),
});

const Flags = v.optional(v.object({ ledgers: v.optional(v.record(v.string(), v.unknown()), {}) }), {});

export interface Ledger {
  readonly actor: Actor.Implementation;
  readonly day: string;
  readonly rests: number;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly receipts: ReadonlyMap<string, unknown>;
}

/** An unlinked token inherits its actor's flags, so it keeps a ledger under its own id. */
export const ledgerKey = (actor: Actor.Implementation): string => actor.token?.id ?? "actor";

export function readLedger(actor: Actor.Implementation): Ledger {
  const stored = parseStored(actor, Flags, rawFlags(actor)).ledgers[ledgerKey(actor)];
  const { day, rests, entries, receipts } = parseStored(actor, StoredLedger, stored ?? {});
  return { actor, day, rests, entries: new Map(Object.entries(entries)), receipts: new Map(Object.entries(receipts)) };
}

/** A copy of a receipt, if it is still kept. */
export function readReceipt({ actor, receipts }: Pick<Ledger, "actor" | "receipts">, id: string): Receipt | undefined {
  return receipts.has(id) ? parseStored(actor, Receipt, receipts.get(id)) : undefined;
}

/** Newest first. */
export function receiptHeads({ actor, receipts }: Ledger): [string, ReceiptHead][] {
  return [...receipts]
    .map(([id, stored]): [string, ReceiptHead] => [id, parseStored(actor, ReceiptHead, stored)])
    .sort(([idA, a], [idB, b]) => b.at - a.at || (idA < idB ? 1 : -1));
}

export function entriesOf<Kind extends Entry["kind"]>(ledger: Ledger, ...kinds: Kind[]): [string, EntryOf<Kind>][] {
  return [...ledger.entries].filter((pair): pair is [string, EntryOf<Kind>] => kinds.includes(pair[1].kind as Kind));
}

/** A quick look, with nothing checked, for the many old cards in a chat log. */
export function hasReceipt(actor: Actor.Implementation, id: string): boolean {
  return foundry.utils.getProperty(rawFlags(actor) ?? {}, `ledgers.${ledgerKey(actor)}.receipts.${id}`) !== undefined;
}
