import type { Documents } from "../foundry/documents.js";
import { hasMethod } from "../foundry/wrap.js";
import { host } from "./active.js";
import { listingFor } from "./index.js";

export interface Tested {
  name: string;
  holds: boolean;
}

/** Whether the game system still casts and rests where its listing says. */
export function testRoutes(): Promise<Tested[]> {
  const { spellMethod, gearMethod, restMethod } = listingFor(game.system.id).routes;
  const method = (kind: keyof Documents, name: string | undefined) =>
    name ? { [`${kind}#${name}`]: () => hasMethod(kind, name) } : {};
  const probes = {
    ...method("Item", spellMethod),
    ...method("Item", gearMethod),
    ...method("Actor", restMethod),
    ...host.routeProbes,
  };
  return Promise.all(Object.entries(probes).map(([name, probe]) => tested(name, probe)));
}

/** A probe that throws has found that what it looks for is not there. */
export async function tested(name: string, probe: () => unknown): Promise<Tested> {
  try {
    return { name, holds: Boolean(await probe()) };
  } catch {
    return { name, holds: false };
  }
}
