// The data from which RollTables are created. The build makes the compendium's tables with it too.
import { amountText, isDice } from "../../engine/amounts.js";
import type { TableKey } from "../../engine/effects.js";
import { rangeOf, TABLES } from "../../engine/tables/index.js";
import { t, withoutVeils } from "../../foundry/i18n.js";
import { iconPath, TABLE_ICON } from "../../foundry/module.js";
import { asParagraph } from "../../foundry/text.js";
import { newFlags } from "../../play/storage/flags.js";
import { drawPicture, tablePicture } from "../../play/tokens/pictures.js";
import { creaturesLink, summons } from "../shared/creatures.js";
import { printedRow } from "../wording/built-in-rows.js";

interface PlainRow {
  from: number;
  to: number;
  text: string;
  name?: string;
  extra?: object;
}

export const tableData = (name: string, formula: string, rows: readonly PlainRow[], description = "") => ({
  name,
  img: iconPath(TABLE_ICON),
  description,
  formula,
  replacement: true,
  results: rows.map(({ from, to, text, name = "", extra }) => ({
    type: "text",
    name,
    description: asParagraph(text),
    range: [from, to],
    // Foundry's Normalize button rewrites the ranges from the weights.
    weight: to - from + 1,
    ...extra,
  })),
});

export function builtInTableData(key: TableKey, name: string) {
  const { roll, rows } = TABLES[key];
  const formula = roll.map((amount) => amountText(isDice(amount) ? { ...amount, dice: 1 } : amount)).join(" + ");
  const plain = rows.map((row, index) => {
    const [from, to] = rangeOf(rows, index);
    const words = withoutVeils(() => printedRow(key, row));
    const img = withoutVeils(() => drawPicture({ table: key, row: row.key }));
    // A copy is known by its plain text, in which a link is its label.
    const link = summons(row) && { description: `${asParagraph(words.text)}<p>${creaturesLink()}</p>` };
    const copyOf = { table: key, index, ...words, ...(link && { text: `${words.text} ${t("Ruling.creatures")}` }) };
    return { from, to, ...words, extra: { img, ...link, ...newFlags({ copyOf }) } };
  });
  const description =
    asParagraph(t("Printed.key")) + (key === "control-failure" ? asParagraph(t("Printed.perLevel")) : "");
  return { ...tableData(name, formula, plain, description), img: tablePicture(key) };
}
