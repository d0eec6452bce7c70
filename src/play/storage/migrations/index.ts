// Converts older data to the current format: in memory when it is read, and for good with the document's next write. A
// ledger's lines are recognised by their shape and not by `version`, because an unlinked token inherits `version` from
// its actor, and either of the two can be converted before the other.
import * as v from "valibot";
import { deletion } from "../../../foundry/compat.js";
import type { UpdateData } from "../../../foundry/documents.js";
import { NEW_CLOCK, type ClockState } from "../../../foundry/settings.js";
import { Entry } from "../entries.js";
import { Receipt } from "../receipt.js";
import { convertClock, convertEntry, convertFlags, convertReceipt, isPackedLine, OLD_FLAGS } from "./format-1.js";

type Flags = Record<string, unknown>;

/** The two parts of a ledger that hold lines. */
export type LedgerPart = keyof typeof LINES;

const LINES = {
  entries: { convert: convertEntry, schema: Entry },
  receipts: { convert: convertReceipt, schema: Receipt },
};

/** Returns an entry or a receipt in the current format, unchecked. A line that cannot be parsed is returned as it is. */
export function migrateLine(part: LedgerPart, line: unknown): unknown {
  if (!isPackedLine(line)) return line;
  try {
    return JSON.stringify(LINES[part].convert(line));
  } catch {
    return line;
  }
}

/** Returns the text to save in place of an older line, or undefined if the line is current or damaged. */
function lineToSave(part: LedgerPart, line: unknown): string | undefined {
  const migrated = migrateLine(part, line);
  if (migrated === line) return undefined;
  const { success, output } = v.safeParse(LINES[part].schema, JSON.parse(migrated as string));
  return success ? JSON.stringify(output) : undefined;
}

/** Flags that a macro wrote may have no version. */
const isFormat1 = (flags: Flags) => (flags.version ?? 1) === 1;

/** Returns a document's flags in the current format, except for its ledgers' lines, which `migrateLine` converts. */
export const migrateFlags = (flags: Flags): Flags => ({ ...flags, ...(isFormat1(flags) && convertFlags(flags)) });

export const migrateClock = (clock: ClockState): ClockState => convertClock({ ...NEW_CLOCK, ...clock });

/** Returns the changes that save a conversion. It skips the ledgers that an unlinked token has `inherited`. */
export function migrationChanges(flags: Flags, inherited: Flags = {}): UpdateData {
  const changes = isFormat1(flags) ? convertFlags(flags) : {};
  const oldNames = isFormat1(flags) ? OLD_FLAGS.filter((name) => name in flags) : [];
  for (const name of oldNames) Object.assign(changes, deletion(name));
  const ledgers = mapDefined(flags.ledgers, (ledger, key) =>
    key in Object(inherited.ledgers) ? undefined : migratedLines(ledger),
  );
  return { ...changes, ...(ledgers && { ledgers }) };
}

const migratedLines = (ledger: unknown) =>
  mapDefined(ledger, (lines, part) =>
    part in LINES ? mapDefined(lines, (line) => lineToSave(part as LedgerPart, line)) : undefined,
  );

/** Maps an object's values, and leaves out those that map to undefined. Returns undefined if none is left. */
function mapDefined(object: unknown, map: (value: unknown, key: string) => unknown): Flags | undefined {
  let changed: Flags | undefined;
  for (const [key, value] of Object.entries(object ?? {})) {
    const mapped = map(value, key);
    if (mapped !== undefined) (changed ??= {})[key] = mapped;
  }
  return changed;
}
