/** The page's address says who sits here, at which world, and under which version of Foundry. */

import type { Generation } from "../foundry/game.js";
import { isSeat } from "../shared/protocol.js";

const query = new URLSearchParams(location.search);
const seat = query.get("seat") ?? "";

export const address = {
  world: query.get("world") ?? "practice",
  seat: isSeat(seat) ? seat : "referee",
  generation: (query.get("version") === "13" ? 13 : 14) as Generation,
  /** Leaves the world without its party. */
  empty: query.has("empty"),
};

export function addressWith(name: "seat" | "version", value: string): string {
  return `?${new URLSearchParams({ ...Object.fromEntries(query), [name]: value })}`;
}
