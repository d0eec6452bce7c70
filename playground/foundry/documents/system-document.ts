import { type Data, deepClone, mergeObject } from "../../shared/objects.js";
import { CONFIG } from "../config.js";
import { ValidationError } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { game } from "../game.js";
import { ClientDocument } from "./document.js";
import { directoryFields, type Folder, folderOf } from "./folder.js";
import { fromUuid } from "./uuid.js";

/** An actor or an item: a document whose types and `system` data belong to the game system. */
export class SystemDocument extends ClientDocument {
  static DEFAULT_ICON: string;

  declare type: string;
  declare img: string;
  declare system: object;

  static override defaults(): Data {
    return { ...super.defaults(), ...directoryFields(), type: "", img: "", system: {} };
  }

  static override cleanSource(data: Data): Data {
    const source = super.cleanSource(data);
    const type = String(source.type);
    const template = game.model[this.documentName]?.[type];
    if (!template) throw new ValidationError(`"${type}" is not a type of ${this.documentName} in this system`);
    if (!source.name) throw new ValidationError(`${this.documentName} needs a name`);
    const system = mergeObject(deepClone(template), source.system as Data);
    const model = CONFIG[this.documentName].dataModels[type];
    return {
      ...source,
      img: source.img || this.getDefaultArtwork(source).img,
      system: model ? model.schema.clean(model.migrateData(system), "whole") : system,
    };
  }

  static getDefaultArtwork(data: Data): { img: string };
  static getDefaultArtwork(): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const document = data ? new this(data) : await fromUuid(uuid);
    if (!document) throw new Error(`The dropped ${this.documentName} does not exist.`);
    if (document.pack) document.updateSource({ "_stats.compendiumSource": uuid });
    return document;
  }

  get folder(): Folder | null {
    return folderOf(this);
  }

  override prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  getRollData(): object {
    return this.system;
  }

  override toObject(source = true): Data {
    if (source) return super.toObject();
    const system = this.system instanceof TypeDataModel ? this.system.toObject(false) : deepClone(this.system);
    return { ...super.toObject(), system };
  }

  override _initializeField(key: string, value: unknown): unknown {
    const model = key === "system" && modelOf(this);
    return model ? new model(this._source.system as Data, { parent: this }) : value;
  }

  override _cleanChanges(given: Data): Data {
    const changes = super._cleanChanges(given);
    if (changes.name === "") throw new ValidationError("it needs a name");
    if (changes.type && changes.type !== this.type) throw new ValidationError("its type is fixed");
    const model = modelOf(this);
    return model && changes.system ? { ...changes, system: model.schema.clean(changes.system, "change") } : changes;
  }
}

const modelOf = ({ documentName, _source }: SystemDocument) => CONFIG[documentName].dataModels[String(_source.type)];
