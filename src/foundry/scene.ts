import { nameOf } from "./documents.js";

const METRES_PER_FOOT = 0.3048;
/** Keeps a token at exactly the radius inside it, despite rounding errors. */
const TOLERANCE = 1.001;

/** An actor as the table sees it. */
export interface Creature {
  actor: Actor.Implementation;
  name: string;
  /** The players may not know that it is there. */
  hidden: boolean;
}

export interface Nearby extends Creature {
  /** The distance in the scene's units. Absent if there is no scene. */
  distance?: string;
  within: boolean;
}

interface Surroundings {
  /** Everyone on the scene, nearest first. */
  creatures: Nearby[];
  /** False if the scene's units are unknown, so that nobody can be said to be in range. */
  measured: boolean;
}

type SceneToken = TokenDocument.Implementation;

const tokensInPlay = (): SceneToken[] =>
  [game.scenes.active, game.scenes.viewed].flatMap((scene) => scene?.tokens.contents ?? []);

export const actorsOnScene = (): Actor.Implementation[] => tokensInPlay().flatMap(({ actor }) => actor ?? []);

const tokenOf = (actor: Actor.Implementation): SceneToken | undefined =>
  actor.token ?? tokensInPlay().find((token) => token.actorLink && token.actor === actor);

export const creatureOf = (actor: Actor.Implementation, token = tokenOf(actor)): Creature => ({
  actor,
  name: token?.name ?? nameOf(actor),
  hidden: token?.hidden ?? false,
});

/** A creature that was listed earlier. With no token in play, nothing shows that it has come out of hiding. */
export const creatureAgain = (actor: Actor.Implementation, earlier: { name: string; hidden?: boolean }): Creature => ({
  actor,
  name: earlier.name,
  hidden: tokenOf(actor)?.hidden ?? earlier.hidden ?? false,
});

/** Whether a token that could stand for this actor in the chat is hidden. Any token of an actor may. */
export function hasHiddenToken({ id, token }: Actor.Implementation): boolean {
  return token ? token.hidden : tokensInPlay().some(({ actorId, hidden }) => hidden && actorId === id);
}

/** Lists each actor once. Of a linked actor's several tokens, one that the players can see stands for it. */
export const distinctCreatures = <C extends Creature>(creatures: readonly C[]): C[] =>
  [...Map.groupBy(creatures, ({ actor }) => actor.uuid).values()].flatMap(
    (same) => same.find(({ hidden }) => !hidden) ?? same.slice(0, 1),
  );

/** Whom this user has targeted. It leaves out a token with no actor and, for a player, one that has since been hidden. */
export const userTargets = (): Creature[] =>
  distinctCreatures(
    [...game.user.targets].flatMap(({ actor, document }) =>
      actor && (game.user.isGM || !document.hidden) ? creatureOf(actor, document) : [],
    ),
  );

/** The distance in squares between the centres of the two tokens' nearest squares. */
function squaresApart(a: SceneToken, b: SceneToken, pixelsPerSquare: number): number {
  const gap = (axis: "x" | "y", extent: "width" | "height") => {
    const centres = Math.abs((a[axis] - b[axis]) / pixelsPerSquare + (a[extent] - b[extent]) / 2);
    return Math.max(0, centres - Math.max(0, a[extent] - 1) / 2 - Math.max(0, b[extent] - 1) / 2);
  };
  return Math.hypot(gap("x", "width"), gap("y", "height"));
}

/** Returns undefined if the scene's unit is not feet or metres. */
function feetInSceneUnits(feet: number, units: string): number | undefined {
  if (/^(m|met(er|re|ro|ri)[ns]?|mètres?)\.?$/i.test(units)) return feet * METRES_PER_FOOT;
  return /^(|ft|f(ee|oo)t|['′])\.?$/i.test(units) ? feet : undefined;
}

/** Returns undefined if the actor has no token on a scene. */
export function surroundings(actor: Actor.Implementation, feet: number): Surroundings | undefined {
  const origin = tokenOf(actor);
  const scene = origin?.parent;
  if (!origin || !scene) return undefined;

  const { size, distance: unitsPerSquare, units } = scene.grid;
  const radius = feetInSceneUnits(feet, units.trim());
  const creatures = scene.tokens.contents
    .flatMap((token) => {
      const flat = squaresApart(origin, token, size) * unitsPerSquare;
      const away = Math.hypot(flat, token.elevation - origin.elevation);
      return token.actor ? { creature: creatureOf(token.actor, token), away } : [];
    })
    .sort((a, b) => a.away - b.away)
    .map(({ creature, away }) => ({
      ...creature,
      distance: `${Math.round(away * 10) / 10} ${units}`,
      within: radius !== undefined && away <= radius * TOLERANCE,
    }));
  return { creatures, measured: radius !== undefined };
}
