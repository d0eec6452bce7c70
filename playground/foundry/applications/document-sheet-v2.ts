import { type Data, expandObject, mergeObject } from "../../shared/objects.js";
import type { OwnershipLevel } from "../constants.js";
import { SchemaField, StringField } from "../data/fields.js";
import type { ClientDocument } from "../documents/document.js";
import { game, ui } from "../game.js";
import { forSystem } from "../strict.js";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application-v2.js";
import type { FormDataExtended } from "./form-data.js";
import type { HeaderControl } from "./frame-v2.js";

export interface SheetConfiguration<Shown = ClientDocument> extends Configuration {
  document: Shown;
  viewPermission: OwnershipLevel | number;
}

/** A V2 window that edits a document, and renders again when that changes. */
export abstract class DocumentSheetV2<Shown extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<SheetConfiguration> = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: "LIMITED",
    form: { handler: save },
  };

  declare readonly options: SheetConfiguration<Shown>;

  override _initializeApplicationOptions(options: Partial<SheetConfiguration>) {
    const uniqueId = `${this.constructor.name}-${options.document?.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    return this.document.name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override _canRender(): false | undefined {
    if (this.isVisible) return undefined;
    if (this.rendered) void this.close();
    else ui.notifications.warn("You may not look at this document.");
    return false;
  }

  override _headerControlsButtons(): HeaderControl[] {
    const allowed = ({ ownership }: HeaderControl) =>
      !ownership || this.document.testUserPermission(game.user, ownership);
    return super._headerControlsButtons().filter(allowed);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<object> {
    const { document, isEditable: editable, id: rootId } = this;
    const { fields } = new SchemaField({ name: new StringField({ required: true, blank: false }) });
    return { ...(await super._prepareContext(options)), document, source: document._source, fields, editable, rootId };
  }

  async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.form?.querySelectorAll(".window-content :is(input, select, textarea, button)") ?? [];
    for (const control of controls) control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Data {
    return expandObject(object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    return mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data): Promise<void> {
    await this.document.update(submitData);
  }
}

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options?: Data,
) {
  if (!this.isEditable) return;
  const submitData = this._prepareSubmitData(event, form, data, options?.updateData as Data | undefined);
  await forSystem(() => this._processSubmitData(event, form, submitData));
}
