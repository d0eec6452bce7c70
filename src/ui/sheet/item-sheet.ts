import { rootOf, type ItemSheet } from "../../foundry/sheets.js";
import { host } from "../../hosts/active.js";
import { ItemBox } from "./item-box.js";

const boxes = new WeakMap<ItemSheet, ItemBox>();

export function extendItemSheet(sheet: ItemSheet): void {
  const anchor = host.anchors && rootOf(sheet)?.querySelector(host.anchors.itemSheet);
  if (!anchor) return;
  const box = boxes.get(sheet) ?? new ItemBox(sheet);
  boxes.set(sheet, box);
  box.drawIn(anchor);
}
