import type { Data } from "../../shared/objects.js";
import { forSystem } from "../strict.js";
import { Application, type Options } from "./application-v1.js";
import { FormDataExtended } from "./form-data.js";

/** A V1 window that edits an object. */
export abstract class FormApplication<Edited = unknown> extends Application {
  form: HTMLFormElement | undefined;

  constructor(
    readonly object: Edited,
    options: Partial<Options> = {},
  ) {
    super(options);
  }

  static override get defaultOptions(): Options {
    return { ...super.defaultOptions, classes: ["form"], editable: true, closeOnSubmit: true };
  }

  get isEditable(): boolean {
    return this.options.editable ?? false;
  }

  abstract _updateObject(event: Event, values: Data): Promise<unknown>;

  override _activateCoreListeners(html: JQuery): void {
    super._activateCoreListeners(html);
    this.form = html.parent().find("form")[0];
    this.form?.addEventListener("submit", (event) => void this._onSubmit(event));
  }

  override activateListeners(html: JQuery): void {
    if (!this.isEditable) html.find("input, select, textarea, button").prop("disabled", true);
    // Delegated, so a control that a module adds later submits the form too.
    else if (this.options.submitOnChange) html.on("change", "input, select, textarea", () => void this.submit());
  }

  submit({ preventClose = false } = {}): Promise<void> {
    return this._onSubmit(new Event("submit"), { preventClose });
  }

  _getSubmitData(): Data {
    return this.form ? new FormDataExtended(this.form).object : {};
  }

  async _onSubmit(event: Event, { preventClose = false } = {}): Promise<void> {
    event.preventDefault();
    if (!this.form?.isConnected || !this.isEditable) return;
    await forSystem(() => this._updateObject(event, this._getSubmitData()));
    if (this.options.closeOnSubmit && !preventClose) await this.close({ submit: false });
  }

  override async close({ submit = this.options.submitOnClose } = {}): Promise<void> {
    const submitted = submit ? this.submit({ preventClose: true }) : undefined;
    await super.close();
    await submitted;
  }
}
