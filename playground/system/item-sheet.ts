import { foundry, templatePath } from "./api.js";
import type { SystemItem } from "./item.js";

export class SystemItemSheet extends foundry.appv1.sheets.ItemSheet<SystemItem> {
  static override get defaultOptions() {
    const template = templatePath("item-sheet");
    return { ...super.defaultOptions, template, classes: ["ose", "sheet", "item"], width: 520, height: 390 };
  }

  override async getData() {
    await this.item.prepareDerivedData();
    return this.item;
  }
}
