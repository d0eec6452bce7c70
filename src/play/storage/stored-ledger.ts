// Parses the ledger that a document holds. An actor that is a copy may hold another's: see inheritance.ts.
import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { rawFlags } from "../../foundry/module.js";
import { Entry } from "./entries.js";
import { Keyed, parseStored, readFlags } from "./flags.js";
import { migrateLine, type LedgerPart } from "./migrations/index.js";
import { Receipt } from "./receipt.js";

/** An actor's own clock. Times are in seconds. */
const ActorClock = v.object({
  /** The id of the world's clock that this one follows. */
  world: v.optional(v.string(), ""),
  /** How far this clock is ahead of the world's, besides the actor's rests. */
  lead: v.optional(v.number(), 0),
  /** The reading at the ledger's last write, from which the clock goes on in another world. */
  reading: v.optional(v.number(), 0),
  /** The time that both a rest and the calendar have passed, in all. It counts once. */
  overlap: v.optional(v.number(), 0),
  /** The same two as `lead` and `reading`, for the count of the referee's days. */
  dayLead: v.optional(v.number(), 0),
  days: v.optional(v.number(), 0),
  /** The calendar's time at the end of the last night. */
  calendar: v.optional(v.number()),
  /** The part of the last night that only the calendar has passed or, if negative, that only a rest has. */
  night: v.optional(v.number(), 0),
});
export type ActorClock = v.InferOutput<typeof ActorClock>;

// Each entry and receipt is one line of JSON text. Foundry sends only the changed parts of an object and merges them, so
// a part that arrived after another client had deleted the whole would be damaged data. Text always arrives whole.
const StoredLedger = v.pipe(
  Keyed,
  v.object({
    owner: v.optional(v.string()),
    day: v.optional(v.string(), "first"),
    rests: v.optional(integer(0), 0),
    clock: v.optional(ActorClock, {}),
    entries: v.optional(Keyed, {}),
    receipts: v.optional(Keyed, {}),
  }),
);

const Flags = v.optional(v.object({ ledgers: v.optional(Keyed, {}) }), {});

/** An actor's state. Its entries and receipts are shared between reads, so never change one in place. */
export interface Ledger {
  readonly actor: Actor.Implementation;
  /** The UUID of the actor that last wrote the ledger. */
  readonly owner?: string;
  readonly day: string;
  /** The number of new days so far. Each moves this actor's clock on. */
  readonly rests: number;
  readonly clock: ActorClock;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly receipts: ReadonlyMap<string, Receipt>;
}

type Unchecked = Record<string, { owner?: unknown } | null | undefined>;

const ledgersOn = (actor: Actor.Implementation | null) => ((actor && rawFlags(actor)?.ledgers) ?? {}) as Unchecked;

/** An unlinked token inherits its actor's flags, so its own ledger has another key. A copy of the token keeps that key. */
export function ledgerKey(actor: Actor.Implementation): string {
  const { token } = actor;
  const ledgers = ledgersOn(actor);
  if (token) return Object.keys(ledgers).find((key) => !(key in ledgersOn(token.baseActor))) ?? token.id ?? "";
  // An actor that was made from a token has the token's numbers, and so takes the token's ledger.
  return Object.keys(ledgers).findLast((key) => key !== "actor" && ledgers[key]?.owner) ?? "actor";
}

export const hasStoredLedger = (actor: Actor.Implementation): boolean => ledgerKey(actor) in ledgersOn(actor);

/** Checks no data, so it is fast enough for the many old cards in a chat log. */
export function hasReceipt(actor: Actor.Implementation, id: string): boolean {
  return foundry.utils.getProperty(ledgersOn(actor), `${ledgerKey(actor)}.receipts.${id}`) !== undefined;
}

/** Checks no data either. */
export const receiptIds = (actor: Actor.Implementation): string[] =>
  Object.keys(foundry.utils.getProperty(ledgersOn(actor), `${ledgerKey(actor)}.receipts`) ?? {});

/** Caches each actor's parsed lines, so that a long history does not slow a cast. */
const readers = new WeakMap<object, { entries: LineReader<Entry>; receipts: LineReader<Receipt> }>();

export function readStoredLedger(actor: Actor.Implementation): Ledger {
  const key = ledgerKey(actor);
  const path = `ledgers.${key}`;
  const stored = parseStored(actor, Flags, readFlags(actor)).ledgers[key];
  const { entries, receipts, ...fields } = parseStored(actor, StoredLedger, stored ?? {}, path);
  const read = readers.get(actor) ?? {
    entries: lineReader(actor, Entry, path, "entries"),
    receipts: lineReader(actor, Receipt, path, "receipts"),
  };
  readers.set(actor, read);
  return { actor, ...fields, entries: read.entries(entries), receipts: read.receipts(receipts) };
}

type LineReader<T> = (stored: Record<string, unknown>) => ReadonlyMap<string, T>;

/** Returns a reader for a ledger's entries or receipts. It parses only the lines that changed since its last call. */
function lineReader<T>(
  actor: Actor.Implementation,
  schema: v.GenericSchema<unknown, T>,
  path: string,
  part: LedgerPart,
): LineReader<T> {
  const Line = v.pipe(v.string(), v.parseJson(), schema);
  const lines = new Map<string, unknown>();
  let values = new Map<string, T>();

  return (stored) => {
    const ids = Object.keys(stored);
    const changed = ids
      .filter((id) => stored[id] !== lines.get(id))
      .map((id) => [id, parseStored(actor, Line, migrateLine(part, stored[id]), `${path}.${part}.${id}`)] as const);
    if (changed.length === 0 && ids.length === values.size) return values;

    // The map is copied, because earlier callers still hold the old one.
    values = new Map(values);
    for (const [id, value] of changed) {
      lines.set(id, stored[id]);
      values.set(id, value);
    }
    const gone = values.size > ids.length ? [...values.keys()].filter((id) => !(id in stored)) : [];
    for (const id of gone) {
      lines.delete(id);
      values.delete(id);
    }
    return values;
  };
}
