import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONST } from "../constants.js";
import { BOOLEAN, CheckedDocument, NAME, oneOf, type Rule, TEXT } from "./checked-document.js";
import type { DocumentCollection } from "./collection.js";
import { directoryFields, type Folder, folderOf } from "./folder.js";

const WEIGHT: Rule = {
  expected: "a positive integer",
  allows: (value) => Number.isInteger(value) && Number(value) > 0,
};

const RANGE: Rule = {
  expected: "two ascending integers",
  allows: (value) =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isInteger) && value[0] <= value[1],
};

const UUID: Rule = {
  expected: "a UUID or null",
  allows: (value) => value === null || /^(.+\.)?[A-Z]\w+\.[a-zA-Z0-9]{16}$/.test(String(value)),
};

/** It holds its results. Nothing is rolled or drawn. */
export class RollTable extends CheckedDocument {
  static override documentName: DocumentType = "RollTable";
  static override embedded = { TableResult: "results" };
  static override htmlFields = ["description"];
  static override rules = { name: NAME, description: TEXT, formula: TEXT, replacement: BOOLEAN, displayRoll: BOOLEAN };

  declare img: string;
  declare description: string;
  declare formula: string;
  declare results: DocumentCollection<TableResult>;

  static override defaults(): Data {
    const rolling = { formula: "", replacement: true, displayRoll: true, results: [] };
    return { ...super.defaults(), ...directoryFields(), ...rolling, img: "icons/svg/d20-grey.svg", description: "" };
  }

  get folder(): Folder | null {
    return folderOf(this);
  }
}

export class TableResult extends CheckedDocument {
  static override documentName: DocumentType = "TableResult";
  static override htmlFields = ["description"];
  static override renamed = {
    text: "name or description",
    documentId: "documentUuid",
    documentCollection: "documentUuid",
  };
  static override rules = {
    type: oneOf(...Object.values(CONST.TABLE_RESULT_TYPES)),
    name: TEXT,
    description: TEXT,
    documentUuid: UUID,
    weight: WEIGHT,
    range: RANGE,
    drawn: BOOLEAN,
  };

  declare type: string;
  declare description: string;
  declare documentUuid: string | null;
  declare range: [low: number, high: number];

  static override defaults(): Data {
    const content = { type: CONST.TABLE_RESULT_TYPES.TEXT, img: null, description: "", documentUuid: null };
    return { ...super.defaults(), ...content, weight: 1, range: [], drawn: false, _stats: {} };
  }
}
