/** A write's way to the server, and its landing on every client. */

import { diffChanges } from "../../shared/changes.js";
import { type Data, isEmpty, randomID, throughJson } from "../../shared/objects.js";
import type { DocumentType, DocumentWrite, RootType, Source } from "../../shared/protocol.js";
import { applyWrite, rootOf } from "../../shared/store.js";
import { CONST } from "../constants.js";
import { ValidationError } from "../data/fields.js";
import { decodeChanges, encodeChanges } from "../data/operators.js";
import { game, session, ui } from "../game.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import type { ClientDocument } from "./document.js";
import { sanitizeHtmlFields } from "./html-fields.js";
import { findDocument, worldCollection } from "./uuid.js";

export type Context = Data & { parent?: ClientDocument | null; pack?: string | null };

/** Documents whose source has changed, and whose windows have yet to show it. */
export const staleDocuments = new Set<ClientDocument>();

export function identify(source: Data): Source {
  const id = String(source._id ?? randomID());
  if (!/^[a-zA-Z0-9]{16}$/.test(id)) throw new ValidationError(`"${id}" is not an id of 16 letters and digits`);
  return { ...source, _id: id };
}

export async function requestCreate(documentClass: typeof ClientDocument, data: Data[], context: Context) {
  const type = documentClass.documentName;
  const entries: Source[] = [];
  for (const given of data) {
    const document = new documentClass(given, context);
    const allowed = await Reflect.apply(document._preCreate, document, [given, context, game.user]);
    if (allowed === false || !Hooks.call(`preCreate${type}`, document, given, context, game.userId)) continue;
    const source = identify({ ...document.toObject(), _id: context.keepId ? document.id : null });
    sanitizeHtmlFields(type, source);
    if (source.ownership)
      source.ownership = { [game.userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER, ...source.ownership };
    entries.push(source);
  }
  return send("create", type, entries, context);
}

export async function requestUpdate(type: DocumentType, updates: Data[], context: Context) {
  // Checked before anything is awaited, while the stack still shows who asked.
  const requests = updates.map(({ _id, ...given }) => {
    const document = existing(type, _id, context);
    return { document, valid: validChanges(document, given) };
  });
  const entries: Source[] = [];
  for (const { document, valid } of requests) {
    if (!valid) continue;
    const offered = decodeChanges(valid);
    const allowed = await Reflect.apply(document._preUpdate, document, [offered, context, game.user]);
    if (allowed === false || !Hooks.call(`preUpdate${type}`, document, offered, context, game.userId)) continue;
    const changes = validChanges(document, offered) ?? {};
    sanitizeHtmlFields(type, changes);
    // The difference is taken from this client's copy, which another client's write may be about to change.
    const diff = context.diff === false ? changes : diffChanges(document._source, changes);
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", type, entries, context);
}

export async function requestDelete(type: DocumentType, ids: string[], context: Context) {
  const doomed = ids.filter((id) => Hooks.call(`preDelete${type}`, existing(type, id, context), context, game.userId));
  const entries = doomed.map((_id) => ({ _id }));
  return send("delete", type, entries, context);
}

/** Lands anyone's write on this client: the data, then the windows, then the hooks. */
export function receiveWrite(write: DocumentWrite, userId: string): ClientDocument[] {
  const { action, type, parentUuid, entries } = write;
  const lookUp = () => entries.map(({ _id }) => findDocument(uuidOf(parentUuid, type, _id)));
  const before = lookUp();

  applyWrite(session.connection.world, write);
  staleDocuments.clear();
  syncDocuments(write);
  if (write.options.render !== false) for (const document of [...staleDocuments]) document.render();

  const documents = action === "delete" ? before : lookUp();
  const options = { ...write.options, parent: parentUuid ? findDocument(parentUuid) : null };
  documents.forEach((document, index) => {
    const changes = action === "update" ? [decodeChanges(entries[index] ?? {})] : [];
    const data = action === "create" ? [entries[index]] : changes;
    if (document) tell(document, action, [...data, options, userId]);
    Hooks.callAll(`${action}${type}`, document, ...changes, options, userId);
  });
  return documents.filter((document) => document !== undefined);
}

/** Rebuilds only the documents that a write touched, since a scene may hold hundreds of tokens. */
function syncDocuments(write: DocumentWrite): void {
  const { world } = session.connection;
  const { type, parentUuid, entries } = write;
  const [rootType = type, rootId, , tokenId] = parentUuid?.split(".") ?? [];
  const touched = (parentId?: string) => new Set(parentId ? [parentId] : entries.map(({ _id }) => _id));

  if (parentUuid && rootType === "Scene") {
    game.scenes.get(rootId)?._syncTokens(rootOf(world, parentUuid).tokens as Source[], touched(tokenId));
    return;
  }
  const ids = touched(rootId);
  worldCollection(rootType)?.sync(world.documents[rootType as RootType], ids);
  if (rootType !== "Actor") return;
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => ids.has(actorId ?? "")));
  for (const token of tokens) token._syncActor();
}

function tell(document: ClientDocument, action: DocumentWrite["action"], args: unknown[]): void {
  const { _onCreate, _onUpdate, _onDelete } = document;
  try {
    Reflect.apply({ create: _onCreate, update: _onUpdate, delete: _onDelete }[action], document, args);
  } catch (error) {
    console.error(`A ${document.documentName} threw as it was told of its ${action}.`, error);
  }
}

async function send(action: DocumentWrite["action"], type: DocumentType, entries: Source[], context: Context) {
  if (entries.length === 0) return [];
  const options = { ...context, parent: undefined, pack: undefined };
  try {
    if (context.pack) throw new Error(`The compendium ${context.pack} is locked.`);
    const parentUuid = context.parent?.uuid ?? null;
    return (await session.connection.write({ action, type, parentUuid, entries, options })) as ClientDocument[];
  } catch (error) {
    ui.notifications.error((error as Error).message);
    throw error;
  }
}

function validChanges(document: ClientDocument, changes: Data): Data | undefined {
  try {
    return document._cleanChanges(throughJson(encodeChanges(changes)));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    ui.notifications.error(`${document.name} was not changed: ${error.message}.`);
    return undefined;
  }
}

function existing(type: DocumentType, id: unknown, { parent, pack }: Context): ClientDocument {
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  if (typeof id !== "string") fail(`This ${type} has no id, so it cannot be written to.`);
  const document = findDocument(uuidOf(parent?.uuid, type, id));
  if (!document) throw new Error(`The ${type} "${id}" does not exist.`);
  return document;
}

const uuidOf = (parentUuid: string | null | undefined, type: string, id: string) =>
  `${parentUuid ? `${parentUuid}.` : ""}${type}.${id}`;
