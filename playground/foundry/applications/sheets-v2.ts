/** The V2 sheets that systems extend. */

import type { Actor } from "../documents/actor.js";
import type { ClientDocument } from "../documents/document.js";
import { Item } from "../documents/item.js";
import { fromUuid } from "../documents/uuid.js";
import { setDragData } from "../dom.js";
import { Hooks } from "../hooks.js";
import { TextEditor } from "../text-editor.js";
import { DocumentSheetV2 } from "./document-sheet-v2.js";
import { DragDrop } from "./drag-drop.js";

export abstract class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}

export abstract class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.actor.token;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    if (!this.element) return;
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: this._onDragStart.bind(this), drop: this._onDrop.bind(this) },
    }).bind(this.element);
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await (data.type === "Item" ? Item.fromDropData(data) : fromUuid(data.uuid as string | undefined));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, document: ClientDocument): Promise<unknown> {
    if (document.documentName === "Actor") return this._onDropActor(event, document as Actor);
    return document instanceof Item ? this._onDropItem(event, document) : null;
  }

  async _onDropActor(event: DragEvent, actor: Actor): Promise<unknown>;
  async _onDropActor(): Promise<unknown> {
    return null;
  }

  /** The copy keeps the item's id, unless that is taken. Items are not sorted by dragging. */
  async _onDropItem(_event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent === this.actor) return null;
    return Item.implementation.create(item.toObject(), { parent: this.actor, keepId: !this.actor.items.has(item.id) });
  }
}
