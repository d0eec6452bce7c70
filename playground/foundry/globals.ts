/** The names that systems and modules see. */

import Handlebars from "handlebars";
import $ from "jquery";
import { Application } from "./applications/application-v1.js";
import { ApplicationV2, instances } from "./applications/application-v2.js";
import { installDetachedWindows } from "./applications/detached.js";
import { Dialog } from "./applications/dialog-v1.js";
import { DialogV2 } from "./applications/dialog.js";
import { DocumentSheetV2 } from "./applications/document-sheet-v2.js";
import { DragDrop } from "./applications/drag-drop.js";
import { FormApplication } from "./applications/form-application.js";
import { FormDataExtended } from "./applications/form-data.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { inputs } from "./applications/inputs.js";
import { JournalEntrySheet } from "./applications/journal-sheet.js";
import { MacroConfig } from "./applications/macro-sheet.js";
import { RollTableSheet } from "./applications/roll-table-sheet.js";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets-v2.js";
import { ActorSheet, DocumentSheet, ItemSheet } from "./applications/sheets.js";
import { Tabs } from "./applications/tabs.js";
import { CONFIG, getDocumentClass } from "./config.js";
import { CONST } from "./constants.js";
import { fields } from "./data/fields.js";
import { TypeDataModel } from "./data/model.js";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { Die, NumericTerm, OperatorTerm, Roll } from "./dice.js";
import { ActiveEffect, SHOW_ICON } from "./documents/active-effect.js";
import { Actor } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant, CombatantGroup } from "./documents/combat.js";
import { ClientDocument } from "./documents/document.js";
import { Folder } from "./documents/folder.js";
import { Item } from "./documents/item.js";
import { JournalEntry, JournalEntryPage } from "./documents/journal.js";
import { Macro } from "./documents/macro.js";
import { RollTable, TableResult } from "./documents/roll-table.js";
import { Scene, TokenDocument } from "./documents/scene.js";
import { sheetRegistry } from "./documents/sheet-registry.js";
import { PrototypeToken } from "./documents/token-bars.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { canvas, game, isV14, ui } from "./game.js";
import { Hooks } from "./hooks.js";
import { installOldNames } from "./old-names.js";
import { extendPrimitives } from "./primitives.js";
import { cleanHTML } from "./sanitize.js";
import { helpers } from "./template-helpers.js";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.js";
import { TextEditor } from "./text-editor.js";
import { Token } from "./token.js";
import { utils } from "./utils.js";

/** For systems to extend or construct as they load. The table has no sidebar, rulers or context menus. */
class Inert {
  static DEFAULT_OPTIONS = { actions: {} };
  static PARTS = {};
  readonly inert = true;
}

const documents = {
  ActiveEffect,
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
const lookUps = { fromUuid, fromUuidSync, getDocumentClass };

const namespace = {
  CONST,
  abstract: { Document: ClientDocument, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    fields: inputs,
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker: Inert } },
    ux: { ContextMenu: Inert, DragDrop, FormDataExtended, Tabs, TextEditor },
  },
  appv1: { api: { Application, Dialog, DocumentSheet, FormApplication }, sheets: { ActorSheet, ItemSheet } },
  canvas: { placeables: { Token, tokens: { TokenRuler: Inert } } },
  data: { fields, PrototypeToken },
  dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
  documents: { ...documents, collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
  utils: { ...utils, ...lookUps, cleanHTML },
} satisfies Partial<Record<keyof typeof foundry, unknown>>;

const globals = {
  ...documents,
  ...lookUps,
  $,
  canvas,
  CONFIG,
  CONST,
  foundry: namespace,
  game,
  Handlebars,
  Hooks,
  jQuery: $,
  Roll,
  ui,
};

export type Globals = typeof globals;

export function installGlobals(): void {
  Object.assign(globalThis, globals);
  for (const documentClass of Object.values(documents))
    CONFIG[documentClass.documentName].documentClass = documentClass;
  Object.assign(CONFIG.Token, { objectClass: Token });
  registerCoreSheets();
  extendPrimitives();
  Handlebars.registerHelper(helpers);
  installOldNames();
  if (isV14()) {
    installDetachedWindows(namespace.applications);
    Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON });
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
