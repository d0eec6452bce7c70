import type { Row, Table, TableKey } from "../effects.js";
import { d, L, row } from "./notation.js";

/** Odd faces raise the caster's level and even ones lower it. */
function shift(upTo: number, levels: number): Row {
  const up = row("up", { kind: "shift", levels });
  const down = row("down", { kind: "shift", levels: -levels });
  return { ...row("shift", { kind: "sub-roll", variants: [up, down, up, down, up, down] }), upTo };
}

const chaos = (upTo: number, table: TableKey): Row => ({ ...row(table, { kind: "draw", table }), upTo });

export const controlFailure: Table = {
  roll: [d(L, 6)],
  rows: [
    shift(3, 1),
    chaos(6, "minor-chaos"),
    shift(9, 2),
    chaos(12, "minor-chaos"),
    shift(15, 3),
    chaos(18, "minor-chaos"),
    shift(21, 4),
    chaos(24, "major-chaos"),
    shift(27, 5),
    chaos(30, "major-chaos"),
    shift(33, 6),
    chaos(36, "major-chaos"),
    shift(39, 7),
    chaos(42, "extreme-chaos"),
    shift(45, 8),
    chaos(47, "extreme-chaos"),
    shift(49, 9),
    chaos(51, "extreme-chaos"),
    shift(53, 10),
    chaos(54, "extreme-chaos"),
  ],
};
