import $ from "jquery";
import { mergeObject } from "../../shared/objects.js";
import { element, find, icon } from "../dom.js";
import { game, ui } from "../game.js";
import { callClassHooks } from "../hooks.js";
import { renderTemplate } from "../templates.js";
import type { DragDropOptions } from "./drag-drop.js";
import { makeMovable, place, type Position, raise, rememberView } from "./frame.js";
import { Tabs, type TabsOptions } from "./tabs.js";

export interface Options extends Position {
  id: string;
  title: string;
  template: string;
  classes: string[];
  resizable: boolean;
  tabs: TabsOptions[];
  scrollY: string[];
  dragDrop?: DragDropOptions[];
  editable?: boolean;
  closeOnSubmit?: boolean;
  submitOnChange?: boolean;
  submitOnClose?: boolean;
}

export interface HeaderButton {
  label: string;
  class: string;
  icon: string;
  onclick(event: Event): unknown;
}

let lastAppId = 0;

/** The first generation of windows, built on jQuery. */
export class Application {
  readonly appId = ++lastAppId;
  readonly options: Options;
  readonly position: Position;
  readonly _tabs: Tabs[];
  #frame: HTMLElement | undefined;
  #state: "closed" | "rendering" | "rendered" = "closed";

  constructor(options: Partial<Options> = {}) {
    this.options = mergeObject((this.constructor as typeof Application).defaultOptions, options);
    const { left, top, width, height, tabs } = this.options;
    this.position = { left, top, width, height };
    this._tabs = tabs.map((config) => new Tabs(config, (...args) => Reflect.apply(this._onChangeTab, this, args)));
  }

  static get defaultOptions(): Options {
    return { id: "", title: "", template: "", classes: [], resizable: false, tabs: [], scrollY: [], height: "auto" };
  }

  get id(): string {
    return this.options.id || `app-${this.appId}`;
  }

  get title(): string {
    return game.i18n.localize(this.options.title);
  }

  get template(): string {
    return this.options.template;
  }

  get element(): JQuery {
    return $(this.#frame ?? []);
  }

  /** False while the render hooks run. */
  get rendered(): boolean {
    return this.#state === "rendered";
  }

  getData(): object | Promise<object> {
    return {};
  }

  /** Returns before anything is drawn. */
  render(force = false): this {
    this._render(force).catch((error: unknown) => console.error(`${this.constructor.name} failed to render.`, error));
    return this;
  }

  /** A call that comes while the window is rendering is dropped, not queued. */
  async _render(force = false): Promise<void> {
    if (this.#state === "rendering" || (this.#state === "closed" && !force)) return;
    this.#state = "rendering";
    try {
      const data = await this.getData();
      const inner = await this._renderInner(data);
      if (this.#state === "rendering") this.#show(inner, data, force);
    } finally {
      this.#state = this.#frame ? "rendered" : "closed";
    }
  }

  async _renderInner(data: object): Promise<JQuery> {
    return $((await renderTemplate(this.template, data)).trim());
  }

  _getHeaderButtons(): HeaderButton[] {
    return [{ label: "Close", class: "close", icon: "fa-solid fa-xmark", onclick: () => this.close() }];
  }

  _activateCoreListeners(html: JQuery): void {
    for (const tabs of this._tabs) tabs.bind(html.parent()[0] as HTMLElement);
  }

  activateListeners(html: JQuery): void;
  activateListeners(): void {}

  _onChangeTab(): void {}

  _onResize(): void {}

  activateTab(name: string, { triggerCallback = true } = {}): void {
    const [tabs] = this._tabs;
    if (!tabs) throw new Error(`${this.constructor.name} has no tabs.`);
    tabs.activate(name, { triggerCallback });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#frame) place(this.#frame, this.position);
    return this.position;
  }

  bringToTop(): void {
    if (this.#frame) raise(this.#frame);
  }

  async close(): Promise<void> {
    this.#state = "closed";
    if (!this.#frame) return;
    callClassHooks(this, (name) => `close${name}`, this.element);
    this.element.remove();
    this.#frame = undefined;
    Reflect.deleteProperty(ui.windows, this.appId);
  }

  #show(inner: JQuery, data: object, force: boolean): void {
    const isFirst = !this.#frame;
    const frame = (this.#frame ??= document.body.appendChild(this.#buildFrame()));
    ui.windows[this.appId] = this;
    const restoreView = rememberView(frame, this.options.scrollY);
    find(".window-title", frame).textContent = this.title;
    $(find(".window-content", frame)).empty().append(inner);
    this._activateCoreListeners(inner);
    this.activateListeners(inner);
    this.setPosition();
    if (force) this.bringToTop();
    // The hooks get the whole window at first, and only the inner form from then on.
    callClassHooks(this, (name) => `render${name}`, isFirst ? this.element : inner, data);
    restoreView(frame);
  }

  #buildFrame(): HTMLElement {
    const buttons = this._getHeaderButtons();
    callClassHooks(this, (name) => `get${name}HeaderButtons`, buttons);
    const links = buttons.map((button) => {
      const attributes = { class: `header-button control ${button.class}` };
      const link = element("a", attributes, icon(button.icon), game.i18n.localize(button.label));
      link.addEventListener("click", (event) => button.onclick(event));
      return link;
    });
    const header = element("header", { class: "window-header" }, element("h4", { class: "window-title" }), ...links);
    const classes = ["app", "window-app", ...this.options.classes, "themed", "theme-light"].join(" ");
    const content = element("section", { class: "window-content" });
    const frame = element("div", { id: this.id, class: classes, "data-appid": this.appId }, header, content);
    makeMovable(this, frame, header, this.options.resizable ? () => this._onResize() : undefined);
    return frame;
  }
}
