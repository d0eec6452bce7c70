import type { SystemActor } from "./actor.js";
import { foundry, templatePath } from "./api.js";
import type { SystemItem } from "./item.js";
import { Tweaks } from "./tweaks.js";

class SystemActorSheet extends foundry.appv1.sheets.ActorSheet<SystemActor> {
  static override get defaultOptions() {
    return {
      ...super.defaultOptions,
      template: templatePath("actor-sheet"),
      width: 450,
      tabs: [{ navSelector: ".sheet-tabs", contentSelector: ".sheet-body", initial: "attributes" }],
      scrollY: [".inventory"],
    };
  }

  override async getData() {
    const { actor } = this;
    for (const item of actor.items) await item.prepareDerivedData();
    const isCharacter = actor.type === "character";
    return {
      ...actor.toObject(false),
      isCharacter,
      owner: actor.isOwner,
      observer: !actor.limited,
      hasInventory: isCharacter || actor.system.config.enableInventory,
      abilities: actor.itemsOfType("ability"),
      gear: actor.itemsOfType("weapon", "armor", "container", "item"),
    };
  }

  override _getHeaderButtons() {
    const onclick = () => new Tweaks(this.actor).render(true);
    const tweaks = { label: "Tweaks", class: "configure-actor", icon: "fa-solid fa-sliders", onclick };
    return [...(this.isEditable ? [tweaks] : []), ...super._getHeaderButtons()];
  }

  /** These selectors match anywhere in the sheet, and the first few are bound for observers too. */
  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    const onClick = (selector: string, act: (target: HTMLElement) => unknown) =>
      html.find(selector).on("click", ({ currentTarget }) => void act(currentTarget));

    onClick(".item-rollable .item-image", (target) => this.#cast(this.#itemAt(target)));
    onClick(".item-name", (name) =>
      name.closest(".item")?.querySelector(".item-summary")?.classList.toggle("expanded"),
    );
    onClick(".item-controls .item-show", (target) => this.#itemAt(target).show());
    onClick(".ability-score .attribute-name a", ({ dataset }) => this.actor.rollCheck(dataset.score ?? ""));
    onClick(".saving-throw .attribute-name a", ({ dataset }) => this.actor.rollSave(dataset.save ?? ""));
    onClick(".attack a", ({ dataset }) => this.actor.targetAttack(dataset.attack ?? ""));
    onClick(".reaction-check a", () => this.actor.rollReaction());
    if (!this.isEditable) return;

    onClick(".item-create", ({ dataset }) => this.#createItem(dataset));
    onClick(".item-edit", (target) => this.#itemAt(target).sheet?.render(true));
    onClick(".item-delete", (target) => this.#deleteItem(this.#itemAt(target)));
    onClick(".spells .item-reset[data-action='reset-spells']", (target) => this.#resetSpells(target));
    html.find<HTMLInputElement>(".item-entry input[data-path]").on("change", ({ currentTarget: input }) => {
      void this.#itemAt(input).update({ [`system.${input.dataset.path}`]: Number.parseInt(input.value, 10) });
    });
  }

  /** The hotbar is given the whole item, not only its UUID. */
  override _onDragStart({ currentTarget, dataTransfer }: DragEvent): void {
    const item = this.#itemAt(currentTarget as HTMLElement);
    dataTransfer?.setData("text/plain", JSON.stringify({ ...item.toDragData(), item }));
  }

  #itemAt(target: Element): SystemItem {
    return this.actor.items.get(target.closest<HTMLElement>(".item-entry")?.dataset.itemId) as SystemItem;
  }

  #cast(item: SystemItem): unknown {
    return item.type === "spell" ? item.spendSpell() : item.roll();
  }

  #createItem({ type, lvl = "1" }: DOMStringMap) {
    return this.actor.createEmbeddedDocuments("Item", [{ name: `New ${type}`, type, system: { lvl } }]);
  }

  async #deleteItem(item: SystemItem): Promise<void> {
    const content = `<p>Delete ${foundry.utils.escapeHTML(item.name)}?</p>`;
    const confirmed = await foundry.applications.api.DialogV2.confirm({ window: { title: "Delete item?" }, content });
    if (confirmed) await item.delete();
  }

  /** Goes by the rows that are drawn. It fires no hook, and writes nothing if no copy was spent. */
  #resetSpells(button: HTMLElement) {
    const rows = [...(button.closest(".inventory.spells")?.querySelectorAll(".item-entry") ?? [])];
    const updates = rows
      .map((row) => this.#itemAt(row))
      .map((it) => ({ _id: it.id, "system.cast": it.system.memorized }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class CharacterSheet extends SystemActorSheet {
  static override get defaultOptions() {
    return { ...super.defaultOptions, classes: ["ose", "sheet", "actor", "character"], height: 530 };
  }
}

export class MonsterSheet extends SystemActorSheet {
  static override get defaultOptions() {
    return { ...super.defaultOptions, classes: ["ose", "sheet", "actor", "monster"], height: 560 };
  }
}
