import $ from "jquery";
import { element } from "../dom.js";
import { Application, type Options } from "./application-v1.js";

interface DialogData {
  title: string;
  content: string;
  buttons: Record<string, { icon?: string; label?: string; callback?(html: JQuery): unknown }>;
}

/** The first generation's dialog. Its content, icons and labels are markup. */
export class Dialog extends Application {
  constructor(
    readonly data: DialogData,
    options?: Partial<Options>,
  ) {
    super(options);
  }

  static override get defaultOptions(): Options {
    return { ...super.defaultOptions, classes: ["dialog"], width: 400 };
  }

  override get title(): string {
    return this.data.title;
  }

  override async _renderInner(): Promise<JQuery> {
    const buttons = Object.entries(this.data.buttons).map(([name, { icon = "", label = "", callback }]) => {
      const button = element("button", { class: `dialog-button ${name}`, "data-button": name });
      button.innerHTML = `${icon} ${label}`;
      button.onclick = () => {
        callback?.(this.element.find(".dialog-content"));
        void this.close();
      };
      return button;
    });
    const content = Object.assign(element("div", { class: "dialog-content" }), { innerHTML: this.data.content });
    return $([content, element("div", { class: "dialog-buttons" }, ...buttons)]);
  }
}
