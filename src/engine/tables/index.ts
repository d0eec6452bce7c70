import type { Table, TableKey } from "../effects.js";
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
