import type { RollTable, TableResult } from "../documents/roll-table.js";
import { element } from "../dom.js";
import type { Configuration } from "./application-v2.js";
import { CoreSheet, prose } from "./core-sheet.js";

/** Lists a table's results, and renames it. Old-School Essentials looks for the header and the draw button. */
export class RollTableSheet extends CoreSheet<RollTable> {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    tag: "form",
    classes: ["roll-table-sheet"],
    window: { icon: "fa-solid fa-table-list" },
    position: { width: 600, height: 600 },
    form: { submitOnChange: true },
  };

  async _renderHTML(): Promise<HTMLElement[]> {
    const { name, formula, description, results } = this.document;
    const nameInput = element("input", { name: "name", value: name, "aria-label": "Name" });
    const inOrder = results.contents.sort((first, second) => first.range[0] - second.range[0]);
    const list = element("ol", { class: "results" }, ...(await Promise.all(inOrder.map(drawResult))));
    const draw = element(
      "button",
      { type: "button", "data-action": "drawResult", disabled: true },
      "Nothing is drawn here",
    );
    return [
      element("header", { class: "sheet-header" }, nameInput, element("b", { class: "formula" }, formula)),
      element("div", { class: "scrollable", tabindex: 0 }, await prose(description), list),
      element("footer", { class: "form-footer" }, draw),
    ];
  }
}

async function drawResult({ id, type, name, description, documentUuid, range }: TableResult): Promise<HTMLElement> {
  const title = type === "document" ? await prose(`@UUID[${documentUuid}]`) : name && element("b", {}, name);
  return element(
    "li",
    { "data-result-id": id },
    element("span", { class: "range" }, [...new Set(range)].join("–")),
    element("div", {}, title, await prose(description)),
  );
}
