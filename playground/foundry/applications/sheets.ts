/** The V1 sheets that systems extend. */

import type { Data } from "../../shared/objects.js";
import { CONFIG } from "../config.js";
import type { Actor } from "../documents/actor.js";
import type { Item } from "../documents/item.js";
import type { SystemDocument } from "../documents/system-document.js";
import { setDragData } from "../dom.js";
import { ui } from "../game.js";
import { Hooks } from "../hooks.js";
import { TextEditor } from "../text-editor.js";
import type { Options } from "./application-v1.js";
import { DragDrop } from "./drag-drop.js";
import { FormApplication } from "./form-application.js";

export class DocumentSheet<Shown extends SystemDocument> extends FormApplication<Shown> {
  static override get defaultOptions(): Options {
    const submitting = { closeOnSubmit: false, submitOnChange: true, submitOnClose: true };
    return { ...super.defaultOptions, ...submitting, classes: ["sheet"], resizable: true };
  }

  get document(): Shown {
    return this.object;
  }

  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    return this.document.name;
  }

  override get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override getData(): object | Promise<object> {
    const { document, isEditable: editable, options, title } = this;
    const cssClass = editable ? "editable" : "locked";
    const { isOwner: owner, limited } = document;
    return { document, data: document.toObject(false), cssClass, editable, owner, limited, options, title };
  }

  override async _render(force = false): Promise<void> {
    if (!this.document.visible) {
      if (force) ui.notifications.warn(`You may not look at this ${this.document.documentName.toLowerCase()}.`);
      return;
    }
    this.options.editable = this.isEditable;
    if (force) this.document.apps[this.appId] = this;
    await super._render(force);
  }

  _updateObject(_event: Event, values: Data): Promise<unknown> {
    return this.document.update(values);
  }

  override close(options?: { submit?: boolean }): Promise<void> {
    Reflect.deleteProperty(this.document.apps, this.appId);
    return super.close(options);
  }
}

export class ItemSheet<Shown extends Item = Item> extends DocumentSheet<Shown> {
  get item(): Shown {
    return this.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }

  override getData(): object | Promise<object> {
    return { ...super.getData(), item: this.item };
  }
}

export class ActorSheet<Shown extends Actor = Actor> extends DocumentSheet<Shown> {
  static override get defaultOptions(): Options {
    return { ...super.defaultOptions, dragDrop: [{ dragSelector: ".item-list .item" }] };
  }

  get actor(): Shown {
    return this.document;
  }

  get token() {
    return this.actor.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${this.token.name}` : super.title;
  }

  override getData(): object | Promise<object> {
    const context = super.getData() as { data: { items: { sort: number }[] } };
    const items = context.data.items.sort((first, second) => first.sort - second.sort);
    return { ...context, actor: this.actor, items, effects: [] };
  }

  override _activateCoreListeners(html: JQuery): void {
    super._activateCoreListeners(html);
    if (!this.isEditable || !this.form) return;
    const callbacks = { dragstart: this._onDragStart.bind(this), drop: this._onDrop.bind(this) };
    for (const selectors of this.options.dragDrop ?? []) new DragDrop({ ...selectors, callbacks }).bind(this.form);
  }

  _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    const allowed = Hooks.call("dropActorSheetData", this.actor, this, data);
    if (allowed && data.type === "Item") await this._onDropItem(event, data);
  }

  async _onDropItem(_event: DragEvent, data: Data): Promise<unknown> {
    const item = await (CONFIG.Item.documentClass as typeof Item).fromDropData(data);
    return item.parent !== this.actor && this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
  }
}
