import type { ClientDocument } from "../documents/document.js";
import { element } from "../dom.js";
import { game, ui } from "../game.js";
import { TextEditor } from "../text-editor.js";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application-v2.js";
import { rememberView } from "./frame.js";

/** The table's own V2 sheets, for the documents that no system draws. */
export abstract class CoreSheet<Shown extends ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    classes: ["sheet", "core-sheet"],
    window: { resizable: true, contentClasses: ["standard-form"] },
  };

  constructor(readonly document: Shown) {
    super({ id: `${new.target.name}-${document.uuid.replaceAll(".", "-")}` });
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override async render(options?: boolean | RenderOptions, more?: RenderOptions): Promise<this> {
    if (this.document.testUserPermission(game.user, "OBSERVER")) return super.render(options, more);
    if (!this.rendered) ui.notifications.warn("You may not look at this document.");
    return this.close();
  }

  override _configureRenderOptions(options: RenderOptions): void {
    options.window = { title: this.title };
  }

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    const restoreView = rememberView(content, [".scrollable"]);
    content.replaceChildren(...parts);
    restoreView(content);
  }

  _onFirstRender(): void {
    this.document.apps[this.id] = this;
  }

  _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

/** Shows an HTML field, with its links and rolls. */
export async function prose(html: string | undefined): Promise<HTMLElement> {
  return Object.assign(element("div", { class: "prose" }), { innerHTML: await TextEditor.enrichHTML(html) });
}
