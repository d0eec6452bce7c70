/** The page's address says who sits here, at which world, and under which version of Foundry. */

import { GENERATIONS } from "../shared/generations.js";
import { isSeat } from "../shared/protocol.js";

const query = new URLSearchParams(location.search);
const seat = query.get("seat") ?? "";

export const address = {
  world: query.get("world") ?? "practice",
  seat: isSeat(seat) ? seat : "referee",
  generation: GENERATIONS.find((generation) => String(generation) === query.get("version")),
  /** Leaves the world without its party. */
  empty: query.has("empty"),
};

export function addressWith(name: "seat" | "version", value: string): string {
  return `?${new URLSearchParams({ ...Object.fromEntries(query), [name]: value })}`;
}
