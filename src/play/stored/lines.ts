import type * as v from "valibot";
import { parseStored } from "./format.js";
import { unpack } from "./packing.js";

export type LineReader<T> = (stored: Record<string, unknown>) => ReadonlyMap<string, T>;

/** Reads an object of packed lines, and unpacks and checks only those that have changed since it last did. */
export function lineReader<T>(
  actor: Actor.Implementation,
  schema: v.GenericSchema<unknown, T>,
  path: string,
): LineReader<T> {
  const lines = new Map<string, unknown>();
  let values = new Map<string, T>();

  return (stored) => {
    const ids = Object.keys(stored);
    const changed = ids
      .filter((id) => stored[id] !== lines.get(id))
      .map((id) => [id, parseStored(actor, schema, unpack(schema, stored[id]), `${path}.${id}`)] as const);
    if (changed.length === 0 && ids.length === values.size) return values;

    // Whoever holds the last map keeps it as it was.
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
