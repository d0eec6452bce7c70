// The stored form of a relic. What it has left is on the item, so that it goes wherever the item does.
import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { RelicTraits } from "../../engine/relics.js";
import { newId } from "../../foundry/documents.js";
import { parseStored } from "./flags.js";
import { readItemMagic } from "./item-magic.js";

const RelicState = v.object({
  /** Tells the relic from its copies, and from a later item with the same id. It is empty until its bearer uses it. */
  id: v.string(),
  /** The charges that are gone. Of a stack, they are those of the top one. */
  used: integer(0),
  /** How many of a stack have been used up, and taken off its quantity. */
  emptied: integer(0),
  stored: integer(0),
  /** The ids of the uses that these numbers count, by the UUID of their caster. */
  paid: v.record(v.string(), v.array(v.string())),
});
export type RelicState = v.InferOutput<typeof RelicState>;

const UNTOUCHED: RelicState = { id: "", used: 0, emptied: 0, stored: 0, paid: {} };

const StoredTraits = v.pipe(v.string(), v.parseJson(), RelicTraits);
const StoredState = v.pipe(v.string(), v.parseJson(), RelicState);

/** Names an item and its bearer. A copy has another place, and an unlinked token has its actor's. */
export const placeOf = ({ actor, id }: Item.Implementation): string => `${actor?.id ?? ""}.${id ?? ""}`;

export const newRelicId = (item: Item.Implementation): string => `${placeOf(item)}.${newId()}`;

/** An id that was given in another place came with a copy, and so reads as none. */
export function readRelicFlags(item: Item.Implementation): { traits: RelicTraits; state: RelicState } {
  const { relic, relicState } = readItemMagic(item);
  const state = relicState === null ? UNTOUCHED : parseStored(item, StoredState, relicState, "relicState");
  return {
    traits: relic === null ? {} : parseStored(item, StoredTraits, relic, "relic"),
    state: state.id.startsWith(`${placeOf(item)}.`) ? state : { ...state, id: "" },
  };
}

export const stateFlags = (state: RelicState) => ({ relicState: JSON.stringify(state) });
