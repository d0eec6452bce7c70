const METRES_PER_FOOT = 0.3048;
/** Keeps a token at exactly the radius inside it, whatever the rounding. */
const SLACK = 1.001;

export interface Nearby {
  actor: Actor.Implementation;
  /** In the scene's own units; absent where there is no scene to measure on. */
  distance?: string;
  within: boolean;
}

interface Surroundings {
  /** Everyone on the scene, nearest first. */
  creatures: Nearby[];
  /** False if the scene's units are unknown, so that nobody can be said to be in range. */
  measured: boolean;
}

type Placed = TokenDocument.Implementation;

function tokenOf(actor: Actor.Implementation): Placed | undefined {
  if (actor.token) return actor.token;
  const scenes = [game.scenes.active, game.scenes.viewed].filter((scene) => scene != null);
  return scenes.flatMap((scene) => scene.tokens.contents).find((token) => token.actor === actor);
}

/** Between the centres of the two tokens' nearest squares, in squares. */
function squaresApart(a: Placed, b: Placed, pixelsPerSquare: number): number {
  const gap = (axis: "x" | "y", extent: "width" | "height") => {
    const centres = Math.abs((a[axis] - b[axis]) / pixelsPerSquare + (a[extent] - b[extent]) / 2);
    return Math.max(0, centres - Math.max(0, a[extent] - 1) / 2 - Math.max(0, b[extent] - 1) / 2);
  };
  return Math.hypot(gap("x", "width"), gap("y", "height"));
}

/** Nothing, for units such as miles or hexes. */
function inUnits(feet: number, units: string): number | undefined {
  if (/^(m|met(er|re|ro|ri)[ns]?|mètres?)\.?$/i.test(units)) return feet * METRES_PER_FOOT;
  return /^(|ft|f(ee|oo)t|['′])\.?$/i.test(units) ? feet : undefined;
}

/** Nothing, if the actor has no token on a scene. */
export function surroundings(actor: Actor.Implementation, feet: number): Surroundings | undefined {
  const origin = tokenOf(actor);
  const scene = origin?.parent;
  if (!origin || !scene) return undefined;

  const { size, distance: unitsPerSquare, units } = scene.grid;
  const radius = inUnits(feet, units.trim());
  const creatures = scene.tokens.contents
    .flatMap((token) => {
      const flat = squaresApart(origin, token, size) * unitsPerSquare;
      return token.actor ? { actor: token.actor, away: Math.hypot(flat, token.elevation - origin.elevation) } : [];
    })
    .sort((a, b) => a.away - b.away)
    .map(({ actor, away }) => ({
      actor,
      distance: `${Math.round(away * 10) / 10} ${units}`,
      within: radius !== undefined && away <= radius * SLACK,
    }));
  return { creatures, measured: radius !== undefined };
}
