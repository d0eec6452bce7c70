import type { DocumentType } from "../shared/protocol.js";
import type { TypeDataModel } from "./data/model.js";
import type { ClientDocument } from "./documents/document.js";
import { sheetClassesOf } from "./documents/sheet-registry.js";

interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel>;
}

export interface Enricher {
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): HTMLElement | null | Promise<HTMLElement | null>;
}

/** Start-up names each document's class. A system then puts its own in their place. */
const documentConfig = () => ({ dataModels: {} }) as DocumentConfig;

export const CONFIG = {
  ...({
    ActiveEffect: documentConfig(),
    Actor: documentConfig(),
    ChatMessage: documentConfig(),
    Combat: documentConfig(),
    Combatant: documentConfig(),
    CombatantGroup: documentConfig(),
    Folder: documentConfig(),
    Item: documentConfig(),
    JournalEntry: documentConfig(),
    JournalEntryPage: documentConfig(),
    Macro: documentConfig(),
    RollTable: documentConfig(),
    Scene: documentConfig(),
    TableResult: documentConfig(),
    Token: documentConfig(),
    User: documentConfig(),
  } satisfies Record<DocumentType, DocumentConfig>),
  TextEditor: { enrichers: [] as Enricher[] },
  Dice: { randomUniform: () => Math.random() },
  debug: {},
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: { dice: "sounds/dice.wav" },
  time: { roundTime: 0, turnTime: 0 },
  ui: {},
};

Object.defineProperty(CONFIG.Actor, "sheetClasses", { get: () => sheetClassesOf("Actor") });

export const getDocumentClass = (name: unknown) =>
  (CONFIG[name as DocumentType] as Partial<DocumentConfig> | undefined)?.documentClass;
