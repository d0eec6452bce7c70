import type { Manifest } from "./protocol.js";

export const GENERATIONS = [13, 14] as const;

export type Generation = (typeof GENERATIONS)[number];

/** The versions of Foundry that the table imitates and a manifest allows, oldest first. */
export function generationsOf({ compatibility = {} }: Manifest): Generation[] {
  const major = (version: string | number | undefined) => parseInt(String(version));
  const [oldest, newest] = [major(compatibility.minimum) || 0, major(compatibility.maximum) || Infinity];
  return GENERATIONS.filter((generation) => generation >= oldest && generation <= newest);
}
