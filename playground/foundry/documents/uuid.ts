import type { DocumentType, RootType } from "../../shared/protocol.js";
import { game } from "../game.js";
import type { DocumentCollection } from "./collection.js";
import type { ClientDocument } from "./document.js";
import type { TokenDocument } from "./scene.js";

export function worldCollection(type: string): DocumentCollection | undefined {
  const collections = {
    Actor: game.actors,
    ChatMessage: game.messages,
    Combat: game.combats,
    Folder: game.folders,
    Item: game.items,
    JournalEntry: game.journal,
    Macro: game.macros,
    RollTable: game.tables,
    Scene: game.scenes,
    User: game.users,
  } satisfies Record<RootType, unknown>;
  return (collections as unknown as Record<string, DocumentCollection>)[type];
}

/** A document of the world, or one embedded in such a document. */
export function findDocument(uuid: string): ClientDocument | undefined {
  const [type = "", id, ...path] = uuid.split(".");
  return descend(worldCollection(type)?.get(id), path);
}

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  if (!uuid?.startsWith("Compendium.")) return findDocument(uuid ?? "") ?? null;
  const { pack, id, path } = inCompendium(uuid);
  return descend(await pack?.getDocument(id), path) ?? null;
}

/** For a compendium this gives the index entry, never the document. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): { name: string } | null {
  if (!uuid?.startsWith("Compendium.")) return findDocument(uuid ?? "") ?? null;
  const { pack, id, path } = inCompendium(uuid);
  if (path.length === 0) return pack?.index.get(id) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium's document, and needs fromUuid.`);
  return null;
}

function inCompendium(uuid: string) {
  const [, packageId, name, , id = "", ...path] = uuid.split(".");
  return { pack: game.packs.get(`${packageId}.${name}`), id, path };
}

function descend(parent: ClientDocument | undefined, [type, id = "", ...rest]: string[]): ClientDocument | undefined {
  if (!parent || !type) return parent;
  if (parent.documentName === "Token") {
    const { actor, actorLink } = parent as TokenDocument;
    if (actorLink) throw new Error("A linked token holds no Actor.");
    return descend(actor ?? undefined, rest);
  }
  return descend(parent.getEmbeddedDocument(type as DocumentType, id), rest);
}
