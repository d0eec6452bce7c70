/** The schema fields that systems build their data models from. */

import { DELETE, parseKey } from "../../shared/changes.js";
import { type Data, deepClone, isPlain, mapValues } from "../../shared/objects.js";
import { type Choices, type GroupConfig, type InputConfig, inputs } from "../applications/inputs.js";

/**
 * "whole" data is completed and brought into range, as published content needs.
 * A "change" stays partial, and is refused when out of range.
 */
export type Cleaning = "whole" | "change";

export type Schema = Record<string, DataField>;

export class ValidationError extends Error {}

interface FieldOptions {
  initial?: unknown;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  choices?: Choices;
  label?: string;
  integer?: boolean;
  min?: number;
  max?: number;
}

export abstract class DataField {
  name: string | undefined;
  parent: DataField | undefined;

  constructor(readonly options: FieldOptions = {}) {}

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  clean(value: unknown, cleaning: Cleaning): unknown {
    if (value === null && this.options.nullable) return null;
    if (value !== undefined) return this.cast(value, cleaning);
    const { initial = this.empty() } = this.options;
    return typeof initial === "function" ? initial() : deepClone(initial);
  }

  /** A plain copy of a prepared value. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  toInput(config: InputConfig = {}): HTMLElement {
    return this.draw({ name: this.fieldPath, ...config });
  }

  toFormGroup({ label = this.options.label ?? this.fieldPath, ...group }: GroupConfig = {}, input?: InputConfig) {
    return inputs.createFormGroup({ ...group, label, input: this.toInput(input) });
  }

  protected draw({ name }: InputConfig): HTMLElement {
    throw new Error(`The field ${name} has no form control.`);
  }

  protected abstract empty(): unknown;
  protected abstract cast(value: unknown, cleaning: Cleaning): unknown;
}

export class StringField extends DataField {
  protected empty = () => (this.options.required ? "" : undefined);

  protected cast(value: unknown, cleaning: Cleaning): string {
    const text = String(value ?? "").trim();
    const allowed = text ? !this.#choices || text in this.#choices : this.options.blank !== false;
    if (cleaning === "change" && !allowed) throw new ValidationError(`${this.fieldPath} cannot be "${text}"`);
    return text;
  }

  protected override draw(config: InputConfig): HTMLElement {
    const options = this.#choices;
    return options ? inputs.createSelectInput({ options, ...config }) : inputs.createTextInput(config);
  }

  get #choices(): Data | undefined {
    const { choices } = this.options;
    return Array.isArray(choices) ? Object.fromEntries(choices.map((choice) => [choice, choice])) : choices;
  }
}

export class HTMLField extends StringField {
  protected override empty = () => "" as const;
}

/** An id, a UUID or a colour. Its form is not checked. */
class CodeField extends StringField {
  constructor(options?: FieldOptions) {
    super({ initial: null, nullable: true, ...options });
  }
}

export class BooleanField extends DataField {
  protected empty = () => false;
  protected cast = (value: unknown) => (typeof value === "string" ? value === "true" : Boolean(value));
  protected override draw = (config: InputConfig) => inputs.createCheckboxInput(config);
}

export class NumberField extends DataField {
  protected empty = () => null;

  protected cast(value: unknown, cleaning: Cleaning): number | null {
    if (value === null || value === "") return null;
    const { integer, min = -Infinity, max = Infinity } = this.options;
    const number = integer ? Math.round(Number(value)) : Number(value);
    if (cleaning === "whole") return Number.isNaN(number) ? null : Math.min(Math.max(number, min), max);
    if (!(number >= min && number <= max)) throw new ValidationError(`${String(value)} is out of range`);
    return number;
  }

  protected override draw(config: InputConfig): HTMLElement {
    const { integer, min, max } = this.options;
    return inputs.createNumberInput({ min, max, step: integer ? 1 : "any", ...config });
  }
}

export class ObjectField extends DataField {
  protected empty = () => ({});
  protected cast = (value: unknown) => (isPlain(value) ? value : {});
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
  }

  protected empty = () => [];

  /** A form sends an array as an object with numbers for keys. */
  protected cast(value: unknown): unknown[] {
    const isIndexed = isPlain(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
    return (isIndexed ? Object.values(value) : [value ?? []].flat()).map((entry) => this.element.clean(entry, "whole"));
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Schema,
    options?: FieldOptions,
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) Object.assign(field, { name, parent: this });
  }

  override toObject(value: unknown): Data | null {
    if (!value) return null;
    return mapValues(this.fields, (field, name) => field.toObject((value as Data)[name]));
  }

  protected empty = () => this.cast({}, "whole");

  /** Keys that the schema does not name are dropped. */
  protected cast(value: unknown, cleaning: Cleaning): Data {
    const data = isPlain(value) ? value : {};
    if (cleaning === "whole") return mapValues(this.fields, (field, name) => field.clean(data[name], cleaning));
    const cleaned: Data = {};
    for (const [key, inner] of Object.entries(data)) {
      const { operator, name } = parseKey(key);
      const field = this.fields[name];
      if (field) cleaned[key] = operator === DELETE ? null : field.clean(inner, operator ? "whole" : cleaning);
    }
    return cleaned;
  }
}

export const fields = {
  ArrayField,
  BooleanField,
  ColorField: CodeField,
  DocumentIdField: CodeField,
  DocumentUUIDField: CodeField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
};
