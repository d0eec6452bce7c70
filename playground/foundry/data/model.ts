import { type Data, deepClone } from "../../shared/objects.js";
import { type Schema, SchemaField } from "./fields.js";

const schemas = new WeakMap<object, SchemaField>();

/** A document's `system`: a copy of its source, which the system may then prepare as it likes. */
export class TypeDataModel {
  declare readonly _source: Data;
  declare readonly parent: unknown;

  constructor(source: Data, { parent }: { parent: unknown }) {
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    Object.assign(this, deepClone(source));
  }

  static defineSchema(): Schema {
    return {};
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? Object.assign(new SchemaField(this.defineSchema()), { name: "system" });
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
