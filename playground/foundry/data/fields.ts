/** The schema fields that systems build their data models from. */

import { DELETE, parseKey } from "../../shared/changes.js";
import { type Data, deepClone, isPlain, mapValues } from "../../shared/objects.js";

/**
 * "whole" data is completed and brought into range, as published content needs.
 * A "change" stays partial, and is refused when out of range.
 */
export type Cleaning = "whole" | "change";

export type Schema = Record<string, DataField>;

export class ValidationError extends Error {}

interface FieldOptions {
  initial?: unknown;
  integer?: boolean;
  min?: number;
  max?: number;
}

export abstract class DataField {
  constructor(readonly options: FieldOptions = {}) {}

  clean(value: unknown, cleaning: Cleaning): unknown {
    if (value !== undefined) return this.cast(value, cleaning);
    const { initial = this.empty() } = this.options;
    return typeof initial === "function" ? initial() : deepClone(initial);
  }

  /** A plain copy of a prepared value. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected abstract empty(): unknown;
  protected abstract cast(value: unknown, cleaning: Cleaning): unknown;
}

export class StringField extends DataField {
  protected empty = () => undefined;
  protected cast = (value: unknown) => String(value ?? "").trim();
}

export class BooleanField extends DataField {
  protected empty = () => false;
  protected cast = (value: unknown) => (typeof value === "string" ? value === "true" : Boolean(value));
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
  protected cast = (value: unknown) => [value ?? []].flat().map((entry) => this.element.clean(entry, "whole"));
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Schema,
    options?: FieldOptions,
  ) {
    super(options);
  }

  override toObject(value: unknown): Data {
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

export const fields = { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField };
