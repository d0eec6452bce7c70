// The strings whose keys come from table data, found by wording every row in every way that it can fall.
import { vi } from "vitest";
import { rollOnTable } from "../../../src/engine/resolve.js";
import { TABLES } from "../../../src/engine/tables/index.js";
import { BUILT_IN_ONGOING } from "../../../src/engine/tables/ongoing.js";
import { afflictionWords } from "../../../src/ui/wording/effects.js";
import { printedRow } from "../../../src/ui/wording/built-in-rows.js";
import { reminderText, sceneText } from "../../../src/ui/wording/ongoing.js";
import { rowWords } from "../../../src/ui/wording/rows.js";
import type { Use } from "./use.js";

/** Each row of a table as drawn on each reading of its d6, afresh and deepened. */
export async function readingsOf(table) {
  const draws = [];
  for (const [index, { key }] of TABLES[table].rows.entries()) {
    for (const [face, marks] of [
      [1, {}],
      [3, {}],
      [3, { [key]: 1 }],
      [4, { "lost-hair": 1, "lost-nails": 1, "lost-teeth": 1 }],
      [6, {}],
    ]) {
      const dice = async (terms) => terms.map(({ count, faces }) => Array(count).fill(Math.min(face, faces)));
      const [draw] = await rollOnTable(table, { spellLevel: 7, marks, dice, total: index + 1 });
      draws.push(draw);
    }
  }
  return draws;
}

export async function usesInTables(): Promise<Use[]> {
  const format = vi.spyOn(game.i18n, "format");
  for (const [table, { rows }] of Object.entries(TABLES)) {
    for (const row of rows) printedRow(table, row);
    if (table === "control-failure") continue;
    for (const draw of await readingsOf(table)) {
      rowWords(draw);
      for (const outcome of draw.outcomes) if ("key" in outcome) afflictionWords(outcome);
    }
  }
  for (const effect of Object.values(BUILT_IN_ONGOING).flatMap((byKey) => [...byKey.values()].flat())) {
    if (effect.when) sceneText(effect.when);
    if (effect.reminder) reminderText(effect.reminder);
    for (const result of effect.effects ?? []) if ("key" in result) afflictionWords(result);
  }
  const uses = format.mock.calls.map(([key, values]) => ({
    key: key.slice("CHAOS.".length),
    values: Object.keys(values),
    isVeiled: true,
  }));
  format.mockRestore();
  return uses;
}
