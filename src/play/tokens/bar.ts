// Makes the pool a bar of an actor's tokens, and puts back what it replaced.
import * as v from "valibot";
import { deletion } from "../../foundry/compat.js";
import { ensureBatchWritten, ensureWritten, nameOf, type UpdateData } from "../../foundry/documents.js";
import { MODULE_ID } from "../../foundry/module.js";
import { requireOwner } from "../../foundry/permissions.js";

export const POOL_ATTRIBUTE = `${MODULE_ID}.pool`;

export const BAR_NAMES = ["bar1", "bar2"] as const;

/** A placed token, or an actor's prototype. */
type WithBars = Pick<TokenDocument.Implementation, (typeof BAR_NAMES)[number] | "displayBars">;

/** What a token's second bar was before the pool, and whether the token showed no bars. It is kept in the token's flags. */
const Replaced = v.object({ attribute: v.nullable(v.string()), hidden: v.boolean() });

function replacedOn(token: WithBars) {
  const stored: unknown = foundry.utils.getProperty(token, `flags.${MODULE_ID}.replacedBar`);
  return v.is(Replaced, stored) ? stored : undefined;
}

const poolBarsOf = (token: WithBars) => BAR_NAMES.filter((name) => token[name].attribute === POOL_ATTRIBUTE);

export const hasPoolBar = (token: WithBars): boolean => poolBarsOf(token).length > 0;

/** Returns undefined for a token that needs no change. */
type BarChange = (token: WithBars) => UpdateData | undefined;

const withPool: BarChange = (token) => {
  if (hasPoolBar(token)) return undefined;
  const { NONE, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const replacedBar = { attribute: token.bar2.attribute, hidden: token.displayBars === NONE };
  return {
    bar2: { attribute: POOL_ATTRIBUTE },
    ...(replacedBar.hidden && { displayBars: OWNER }),
    flags: { [MODULE_ID]: { replacedBar } },
  };
};

const withoutPool: BarChange = (token) => {
  const replaced = replacedOn(token);
  if (!replaced && !hasPoolBar(token)) return undefined;
  const { NONE, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const former = { bar1: null, bar2: replaced?.attribute ?? null };
  return {
    ...Object.fromEntries(poolBarsOf(token).map((name) => [name, { attribute: former[name] }])),
    ...(replaced?.hidden && hasPoolBar(token) && token.displayBars === OWNER && { displayBars: NONE }),
    ...(replaced && { flags: deletion(MODULE_ID) }),
  };
};

/** A scene's tokens of this actor that this user owns. The actor of an unlinked token has that token alone. */
const tokensOn = ({ tokens }: Scene.Implementation, { id, token: own }: Actor.Implementation) =>
  tokens.filter((token) => (own ? token === own : token.actorId === id) && token.isOwner);

/** Whether the pool is a bar of every token that `setPoolBar` would change. */
export const showsPoolBar = (actor: Actor.Implementation): boolean =>
  hasPoolBar(actor.token ?? actor.prototypeToken) &&
  game.scenes.contents.every((scene) => tokensOn(scene, actor).every(hasPoolBar));

/** Puts the pool on an actor's placed tokens and its prototype, or takes it off. */
export async function setPoolBar(actor: Actor.Implementation, shown: boolean): Promise<void> {
  requireOwner(actor);
  const change = shown ? withPool : withoutPool;
  // An actor in a compendium may have the id of one in the world.
  for (const scene of actor.pack ? [] : game.scenes.contents) await changeTokens(scene, tokensOn(scene, actor), change);
  if (!actor.token) await changePrototype(actor, change);
}

/** The number of tokens and prototypes that have the pool as a bar. */
export const poolBarCount = (): number =>
  [
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
    ...game.actors.map((actor) => actor.prototypeToken),
  ].filter(hasPoolBar).length;

/** Takes the pool off every token in the world. A write that fails goes to `report`, and the rest are still made. */
export async function removePoolBars(report: (error: unknown) => void): Promise<void> {
  for (const scene of game.scenes.contents) await changeTokens(scene, scene.tokens.contents, withoutPool).catch(report);
  for (const actor of game.actors.contents) await changePrototype(actor, withoutPool).catch(report);
}

async function changeTokens(scene: Scene.Implementation, tokens: TokenDocument.Implementation[], change: BarChange) {
  const updates = tokens.flatMap((token) => {
    const update = change(token);
    return update ? { ...update, _id: token.id } : [];
  });
  if (updates.length > 0) await ensureBatchWritten(scene, scene.updateEmbeddedDocuments("Token", updates));
}

async function changePrototype(actor: Actor.Implementation, change: BarChange): Promise<void> {
  const prototypeToken = change(actor.prototypeToken);
  if (prototypeToken) await ensureWritten({ name: nameOf(actor) }, actor.update({ prototypeToken }));
}
