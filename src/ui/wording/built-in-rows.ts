// A built-in row as a book would print it: every reading, with its dice unrolled.
import type { Effect, Row, TableKey, Variant } from "../../engine/effects.js";
import { hasString, lookUp, t } from "../../foundry/i18n.js";
import { rowName, tableName, valuesIn } from "./rows.js";

export function printedRow(table: TableKey, row: Row): { name: string; text: string } {
  const stem = `Row.${table}.${row.key}`;
  const reading = (key: string, effects: readonly Effect[]) => lookUp(`${stem}.${key}`, valuesIn(effects));
  const [first] = row.effects;

  let parts: string[];
  if (first?.kind === "sub-roll") {
    const { variants, exhausted } = first;
    parts = [...new Set(variants)].map((variant) =>
      t("Printed.reading", {
        faces: facesOf(variant, variants).join(", "),
        text: reading(variant.key, variant.effects),
      }),
    );
    if (exhausted) parts.push(t("Printed.exhausted"));
    parts.unshift(t("Printed.subRoll"));
  } else if (first?.kind === "draw" && !hasString(`${stem}.text`)) {
    parts = [t("Printed.draw", { table: tableName(first.table) })];
  } else {
    parts = [...(row.area ? [t("Reach.area")] : []), reading("text", row.effects)];
    if (first?.kind === "draw" && first.on === "kin") parts.push(t("Printed.kin"));
    if (row.deepened) parts.push(t("Printed.deepened", { text: reading("deepened", row.deepened) }));
  }
  return { name: rowName(table, row.key), text: parts.join(" ") };
}

const D6 = [1, 2, 3, 4, 5, 6];

/** The faces of a sub-roll's d6 that give a variant. */
export const facesOf = (variant: Variant, variants: readonly Variant[]): number[] =>
  D6.filter((face) => variants[Math.ceil((face * variants.length) / D6.length) - 1] === variant);
