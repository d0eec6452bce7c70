import type { Row, Table, TableKey } from "../effects.js";
import { extremeChaos, majorChaos, minorChaos } from "./chaos.js";
import { controlFailure } from "./control-failure.js";
import { majorCorruption, minorCorruption } from "./corruption.js";

export const TABLES: Readonly<Record<TableKey, Table>> = {
  "control-failure": controlFailure,
  "minor-chaos": minorChaos,
  "major-chaos": majorChaos,
  "extreme-chaos": extremeChaos,
  "minor-corruption": minorCorruption,
  "major-corruption": majorCorruption,
};

/** The lowest and the highest total that give a row. */
export function rangeOf(rows: readonly Row[], index: number): [number, number] {
  const { from = (rows[index - 1]?.upTo ?? index) + 1, upTo = index + 1 } = rows[index] ?? {};
  return [from, upTo];
}
