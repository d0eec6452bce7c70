/** Applies writes to a world. The server and every client run this on their own copy, in the same order. */

import { applyChanges } from "./changes.js";
import { type Data, deepClone, mergeObject } from "./objects.js";
import type { DocumentWrite, RootType, Source, World, Write } from "./protocol.js";

/** How an unlinked token's actor differs from its base actor. An item or effect is there whole, or as a tombstone. */
type Delta = Data & { items?: Source[]; effects?: Source[] };

const EMBEDDED_IN = {
  ActiveEffect: "effects",
  Item: "items",
  Token: "tokens",
  Combatant: "combatants",
  CombatantGroup: "groups",
  TableResult: "results",
  JournalEntryPage: "pages",
};

export function applyWrite(world: World, write: Write): void {
  if (write.action === "set") {
    world.settings[write.key] = write.value;
    return;
  }
  const token = parentToken(world, write);
  if (token) applyToDelta(world, token, write);
  else applyToList(siblings(world, write), write);
}

/** The stored documents among which a write lands. */
export function siblings(world: World, { type, parentUuid }: DocumentWrite): Source[] {
  if (!parentUuid) return world.documents[type as RootType];
  return (rootOf(world, parentUuid)[EMBEDDED_IN[type as keyof typeof EMBEDDED_IN]] ??= []) as Source[];
}

/** The world's document with which a UUID begins. */
export function rootOf(world: World, uuid: string): Source {
  const [type, id] = uuid.split(".");
  return byId(world.documents[type as RootType], id);
}

/** The unlinked token whose actor a write is for, if it is for one. */
export function parentToken(world: World, { parentUuid }: DocumentWrite): Source | undefined {
  const [, sceneId, , tokenId] = parentUuid?.split(".") ?? [];
  return tokenId ? byId(byId(world.documents.Scene, sceneId).tokens as Source[], tokenId) : undefined;
}

/** A token's actor. The delta lies over the base, so a key deleted from it shows the inherited value again. */
export function tokenActor(world: World, token: Data): Source | undefined {
  const base = world.documents.Actor.find(({ _id }) => _id === token.actorId);
  if (!base || token.actorLink) return base;
  const { items = [], effects = [], ...overrides } = deepClone(token.delta as Delta);
  const actor = mergeObject(base, overrides, { inplace: false });
  const living = (inherited: unknown, own: Source[]) => overlay(inherited, own).filter((it) => !it._tombstone);
  return { ...actor, items: living(actor.items, items), effects: living(actor.effects, effects) };
}

/** Joins two lists of documents. Where both have an id, the upper one counts. */
function overlay(lower: unknown, upper: Source[]): Source[] {
  return [...new Map([...((lower ?? []) as Source[]), ...upper].map((source) => [source._id, source])).values()];
}

export function byId(sources: Source[], id: string | undefined): Source {
  return sources.find(({ _id }) => _id === id) ?? missing(id);
}

function missing(id: string | undefined): never {
  throw new Error(`The document "${id}" does not exist.`);
}

function applyToList(list: Source[], { action, entries }: DocumentWrite): void {
  const stored = new Map(list.map((source) => [source._id, source]));
  if (action === "create") {
    const taken = entries.find(({ _id }) => stored.has(_id));
    if (taken) throw new Error(`The id "${taken._id}" is taken.`);
    list.push(...deepClone(entries));
    return;
  }
  // Look all of them up first, so that a write lands whole or not at all.
  const targets = entries.map((entry) => [stored.get(entry._id) ?? missing(entry._id), entry] as const);
  for (const [target, changes] of targets) {
    if (action === "update") applyChanges(target, changes);
    else if (list.includes(target)) list.splice(list.indexOf(target), 1);
  }
}

function applyToDelta(world: World, token: Source, write: DocumentWrite): void {
  const actor = tokenActor(world, token);
  if (!actor || token.actorLink) throw new Error(`The token "${token._id}" has no actor of its own.`);
  const delta = token.delta as Delta;
  if (write.type === "Actor") {
    for (const changes of write.entries) applyChanges(delta, changes);
    return;
  }
  const property = write.type === "Item" ? "items" : "effects";
  const list = actor[property] as Source[];
  applyToList(list, write);
  const touched = write.entries.map(({ _id }) => list.find((it) => it._id === _id) ?? { _id, _tombstone: true });
  delta[property] = overlay(delta[property], touched);
}
