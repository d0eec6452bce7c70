// Puts the module's box on an item's sheet, and in the window that the sheet's header button opens.
import { documentHooks } from "../../foundry/hooks.js";
import { t } from "../../foundry/i18n.js";
import { rootOf, type ItemSheet } from "../../foundry/sheets.js";
import { host } from "../../hosts/active.js";
import { bindActions } from "../shared/actions.js";
import { ChaosApplication } from "../shared/application.js";
import { makeHeaderButtonAccessible } from "../shared/focus.js";
import { Mount } from "../shared/mount.js";
import { render, templatePath } from "../shared/templates.js";
import { bindEditor, editorActions, hasBox, itemBoxView, type ShownItem } from "./editor.js";

const mounts = new WeakMap<ItemSheet, Mount>();

export function extendItemSheet(sheet: ItemSheet): void {
  makeHeaderButtonAccessible(rootOf(sheet));
  const selector = host.placesOn?.(sheet)?.itemBox ?? host.anchors?.itemSheet;
  if (!selector) return;
  const place = rootOf(sheet)?.querySelector(selector);
  const mount =
    mounts.get(sheet) ??
    new Mount((node) => {
      bindActions(node, editorActions(sheet.document));
      bindEditor(node, sheet);
    });
  mounts.set(sheet, mount);
  const view = itemBoxView(sheet);
  // The node is never reused, because a V2 sheet may have disabled its fields.
  mount.clear();
  if (view) mount.draw(render("item-editor/box", view), (node) => place?.prepend(node));
}

const asShown = (item: Item.Implementation): ShownItem => ({
  document: item,
  isEditable: !item.pack || game.packs.get(item.pack)?.locked === false,
});

/** Whether the header button has anything to open for this user. */
export const hasItemBox = (item: Item.Implementation): boolean => hasBox(asShown(item));

class ItemWindow extends ChaosApplication {
  static override DEFAULT_OPTIONS = { position: { width: 400 } };
  static override PARTS = { body: { template: templatePath("item-editor/box") } };

  protected readonly hooks = documentHooks("Item");
  readonly #shown: ShownItem;

  constructor(item: Item.Implementation) {
    const id = `chaos-item-${item.uuid.replaceAll(".", "-")}`;
    super({ id, window: { title: t("Panel.title", { name: item.name }) }, actions: editorActions(item) });
    this.#shown = asShown(item);
  }

  protected override prepareView(): object {
    return itemBoxView(this.#shown) ?? { note: [t("Known.nothing")] };
  }

  protected override addListeners(root: HTMLElement): void {
    bindEditor(root, this.#shown);
  }

  protected override isObsolete(): boolean {
    const { pack, uuid } = this.#shown.document;
    return !pack && !fromUuidSync(uuid);
  }
}

export const openItemWindow = (item: Item.Implementation): Promise<void> => new ItemWindow(item).open();
