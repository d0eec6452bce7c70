/** The names that systems and modules see, and those that they must not use. */

import Handlebars from "handlebars";
import $ from "jquery";
import { Application } from "./applications/application-v1.js";
import { ApplicationV2, instances } from "./applications/application-v2.js";
import { DialogV2 } from "./applications/dialog.js";
import { FormApplication } from "./applications/form-application.js";
import { FormDataExtended } from "./applications/form-data.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { JournalEntrySheet } from "./applications/journal-sheet.js";
import { MacroConfig } from "./applications/macro-sheet.js";
import { RollTableSheet } from "./applications/roll-table-sheet.js";
import { ActorSheet, DocumentSheet, ItemSheet } from "./applications/sheets.js";
import { Tabs } from "./applications/tabs.js";
import { CONFIG } from "./config.js";
import { CONST } from "./constants.js";
import { fields } from "./data/fields.js";
import { TypeDataModel } from "./data/model.js";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { Die, Roll } from "./dice.js";
import { Actor } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant, CombatantGroup } from "./documents/combat.js";
import { ClientDocument } from "./documents/document.js";
import { Folder } from "./documents/folder.js";
import { Item } from "./documents/item.js";
import { JournalEntry, JournalEntryPage } from "./documents/journal.js";
import { Macro } from "./documents/macro.js";
import { RollTable, TableResult } from "./documents/roll-table.js";
import { Scene, Token, TokenDocument } from "./documents/scene.js";
import { sheetRegistry } from "./documents/sheet-registry.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { canvas, game, isV14, ui } from "./game.js";
import { Hooks } from "./hooks.js";
import { cleanHTML } from "./sanitize.js";
import { deprecate, fail } from "./strict.js";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.js";
import { TextEditor } from "./text-editor.js";
import { utils } from "./utils.js";

/** For systems to extend or construct as they load. The table has no combat tracker, rulers or context menus. */
class Inert {
  static DEFAULT_OPTIONS = { actions: {} };
  readonly inert = true;
}

const documents = {
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  CombatantGroup,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};
const handlebars = { getTemplate, loadTemplates, renderTemplate };
const ux = { ContextMenu: Inert, FormDataExtended, Tabs, TextEditor };
const collections = { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") };
const sheets = { ActorSheet, ItemSheet };

const namespace = {
  CONST,
  abstract: { Document: ClientDocument, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    handlebars,
    instances,
    sidebar: { tabs: { CombatTracker: Inert } },
    ux,
  },
  appv1: { api: { Application, DocumentSheet, FormApplication }, sheets },
  canvas: { placeables: { Token, tokens: { TokenRuler: Inert } } },
  data: { fields },
  dice: { Roll, terms: { Die } },
  documents: { ...documents, collections },
  utils: { ...utils, cleanHTML },
} satisfies Partial<Record<keyof typeof foundry, unknown>>;

const globals = {
  ...documents,
  $,
  canvas,
  CONFIG,
  CONST,
  foundry: namespace,
  fromUuid,
  fromUuidSync,
  game,
  Handlebars,
  Hooks,
  jQuery: $,
  Roll,
  ui,
};

export type Globals = typeof globals;

/** Bare names that have moved, by where they went. */
const MOVED = {
  "foundry.utils": [...Object.keys(utils), "debounce", "diffObject", "flattenObject", "isNewerVersion"],
  "foundry.applications.handlebars": Object.keys(handlebars),
  "foundry.applications.ux": [...Object.keys(ux), "DragDrop"],
  "foundry.applications.apps": ["DocumentSheetConfig", "FilePicker"],
  "foundry.documents.collections": [...Object.keys(collections), "CompendiumCollection"],
  "foundry.appv1.sheets": Object.keys(sheets),
  "foundry.appv1.api": ["Application", "Dialog", "DocumentSheet"],
  "foundry.dice.terms": ["Die", "DiceTerm"],
};

/** Deprecated too, but Old-School Essentials still uses them. */
const KEPT_FOR_SYSTEMS = { FormApplication, Token };

export function installGlobals(): void {
  Object.assign(globalThis, globals);
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName].documentClass = documentClass;
  registerCoreSheets();
  extendPrimitives();
  forbidDeprecatedNames();
  if (isV14()) {
    Object.assign(namespace.data, { operators: { ForcedDeletion, ForcedReplacement } });
    const _loc = game.i18n.localize.bind(game.i18n);
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc });
  }
}

function registerCoreSheets(): void {
  sheetRegistry("JournalEntry").registerSheet("core", JournalEntrySheet);
  sheetRegistry("Macro").registerSheet("core", MacroConfig);
  sheetRegistry("RollTable").registerSheet("core", RollTableSheet);
}

function extendPrimitives(): void {
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  Object.defineProperty(String.prototype, "capitalize", {
    value(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
}

function forbidDeprecatedNames(): void {
  for (const [home, names] of Object.entries(MOVED)) {
    for (const name of names) deprecate(globalThis, name, `${home}.${name}`);
  }
  for (const [name, value] of Object.entries(KEPT_FOR_SYSTEMS)) {
    const get = () => (new Error().stack?.includes("/systems/") ? value : fail(`${name} is deprecated.`));
    Object.defineProperty(globalThis, name, { get });
  }
  deprecate(CONST, "CHAT_MESSAGE_TYPES", "CHAT_MESSAGE_STYLES");
  deprecate(ChatMessage.prototype, "user", "author");
  for (const [name, instead] of Object.entries(TableResult.renamed)) deprecate(TableResult.prototype, name, instead);
  deprecate(TableResult.prototype, "getChatText", "description");
}
