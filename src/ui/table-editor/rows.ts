// The window that lists the rows of one of the referee's tables, with their effects.
import { linesOf } from "../../engine/effect-lines.js";
import type { TableKey } from "../../engine/effects.js";
import { documentHooks } from "../../foundry/hooks.js";
import { listOf, t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { chosenTable, resultsInOrder } from "../../play/tables/in-use.js";
import { resultRange, splitRow } from "../../play/tables/own-row.js";
import { clickAction } from "../shared/actions.js";
import { ChaosApplication } from "../shared/application.js";
import { templatePath } from "../shared/templates.js";
import { shownWords } from "../wording/built-in-rows.js";
import { rangeText } from "../wording/numbers.js";
import { tableName } from "../wording/rows.js";
import { baseLines, lineName } from "./effect-lines.js";
import { ongoingWarnings } from "./mismatches.js";
import { editRow } from "./row-editor.js";

const MOST_SHOWN = 100;

export class RowsWindow extends ChaosApplication {
  static override DEFAULT_OPTIONS = {
    position: { width: 640, height: 560 },
    actions: {
      editRow: clickAction(function (this: RowsWindow, id) {
        const result = chosenTable(this.table)?.results.get(id);
        if (!result) throw new Problem(t("Problem.stale"));
        return editRow(result, this.table);
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("table-editor/rows"), scrollable: [""] } };

  protected readonly hooks = documentHooks("RollTable", "TableResult");
  /** The total at which a long table's list starts. */
  #startAt: number | undefined;

  constructor(readonly table: TableKey) {
    super({ id: `chaos-rows-${table}`, window: { title: t("Rows.title", { table: tableName(table) }) } });
  }

  protected override prepareView(): object {
    return rowsView(this.table, this.#startAt);
  }

  protected override addListeners(root: HTMLElement): void {
    root.addEventListener("change", ({ target }) => {
      const { value } = target as HTMLInputElement;
      this.#startAt = value ? Number(value) : undefined;
      this.renderSoon();
    });
  }
}

function rowsView(key: TableKey, startAt: number | undefined) {
  const table = chosenTable(key);
  const results = table ? resultsInOrder(table) : [];
  const shown = results.filter((result) => resultRange(result)[1] >= (startAt ?? -Infinity)).slice(0, MOST_SHOWN);
  return {
    name: table?.name,
    isLong: results.length > MOST_SHOWN,
    startAt,
    rows: shown.map((result) => {
      const parts = splitRow(result, key);
      const range = rangeText(...resultRange(result));
      const [words, lines] = [shownWords(key, parts.base), [...baseLines(parts), ...linesOf(parts.added)]];
      const effects = listOf(lines.flatMap((line) => lineName(line) ?? []));
      return { id: result.id, range, ...words, effects, warnings: ongoingWarnings({ text: words.text, lines }) };
    }),
  };
}
