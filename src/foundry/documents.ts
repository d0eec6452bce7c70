import { renderInFocusedWindow } from "./compat.js";
import { t } from "./i18n.js";
import { Problem } from "./notify.js";

export type UpdateData = Record<string, unknown>;

export interface Documents {
  Actor: Actor.Implementation;
  Item: Item.Implementation;
}

interface Named {
  name: string;
}

/** A write that got an error and no answer. It may have reached the server all the same. */
export class Unconfirmed extends Problem {}

/** Awaits a write, and throws a `Problem` if it failed. Foundry resolves a cancelled write with undefined. */
export async function ensureWritten({ name }: Named, writing: Promise<unknown>): Promise<void> {
  const written = await writing.catch((cause: unknown) => {
    throw new Unconfirmed(t("Problem.unconfirmed", { name }), { cause });
  });
  if (!written) throw new Problem(t("Problem.notSaved", { name }));
}

/** The same for a write of several documents, which Foundry resolves with those that it wrote. */
export const ensureBatchWritten = (named: Named, writing: Promise<unknown[] | undefined>): Promise<void> =>
  ensureWritten(
    named,
    writing.then((documents) => documents?.length),
  );

/** Awaits a creation and returns its first document. Throws a `Problem` if none was created. */
export async function firstCreated<Document>(named: Named, creating: Promise<Document[]>): Promise<Document> {
  const first = creating.then(([document]) => document);
  await ensureWritten(named, first);
  return first as Promise<Document>;
}

export interface Writable {
  update(data: never, options?: { diff: boolean }): Promise<unknown>;
}

function findDocument(uuid: string): unknown {
  try {
    return fromUuidSync(uuid, { strict: false });
  } catch {
    // Foundry throws for the actor of a token that has since been linked.
    return undefined;
  }
}

/** Returns undefined if the actor, or its token, has been deleted. */
export function findActor(uuid: string): Actor.Implementation | undefined {
  const found = findDocument(uuid);
  return found instanceof Actor ? found : undefined;
}

/** Returns undefined if the item has been deleted, or is in a compendium. */
export function findItem(uuid: string): Item.Implementation | undefined {
  const found = findDocument(uuid);
  return found instanceof Item && !found.pack ? (found as Item.Implementation) : undefined;
}

/** Every actor in the world, then the actor of each unlinked token that passes `isWanted`. */
export function everyActor(
  isWanted: (token: TokenDocument.Implementation) => boolean = () => true,
): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && isWanted(token)),
  );
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** The actors that players own. */
export const party = (): Actor.Implementation[] => everyActor().filter((actor) => actor.hasPlayerOwner);

/** Every item in the world and on its actors. Tokens' items come last, since they inherit from actors'. */
export const everyItem = (): Item.Implementation[] => [
  ...game.items,
  ...everyActor().flatMap((actor) => actor.items.contents),
];

/** Compares a document's type as a string, since the type definitions lack the game system's types. */
export const isOfType = (document: { type: string }, type: string): boolean => document.type === type;

/** Prefers a token's name, since unlinked tokens share their actor's. */
export const nameOf = ({ token, name }: Named & { token?: Named | null }): string => token?.name ?? name;

export const newId = (length?: number): string => foundry.utils.randomID(length);

/** A V1 sheet can open only in the main browser window, and a sheet that is already open stays where it is. */
export function openSheet(document?: { sheet: { render(force: boolean): unknown } | null }): unknown {
  const sheet = document?.sheet;
  const isClosedV2 = sheet instanceof foundry.applications.api.ApplicationV2 && !sheet.rendered;
  return isClosedV2 ? renderInFocusedWindow(sheet) : sheet?.render(true);
}

export const itemTypes = (): string[] => game.documentTypes.Item.filter((type) => type !== "base");
