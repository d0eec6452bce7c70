import * as v from "valibot";
import { write } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/flags.js";
import { flagsUpdate, integer, parseStored } from "./format.js";

/** A scroll's own copy of its spell. */
const ScrollSpell = v.object({
  name: v.string(),
  level: v.number(),
  /** The spell item, as JSON text: an object would be merged with the spell that it replaces. */
  item: v.string(),
});
export type ScrollSpell = v.InferOutput<typeof ScrollSpell>;

/** What the module adds to a spell or a piece of gear. */
const ItemMagic = v.object({
  role: v.nullish(v.picklist(["chaos", "tradition", "scroll"]), null),
  spell: v.nullish(ScrollSpell, null),
  requirement: v.nullish(v.string(), null),
  /** Casts a day. */
  limit: v.nullish(integer(1), null),
  /** What a scroll under a false name is really called, and says. */
  truth: v.nullish(v.object({ name: v.string(), description: v.string() }), null),
  /** The failed casts that have been settled with this spell, and the prepared copies that each really took. */
  forgottenBy: v.optional(v.array(v.object({ cast: v.string(), took: integer(0) })), []),
});
export type ItemMagic = v.InferOutput<typeof ItemMagic>;

export const readItemMagic = (item: Item.Implementation): ItemMagic =>
  parseStored(item, ItemMagic, rawFlags(item) ?? {});

export async function saveItemMagic(item: Item.Implementation, changes: Record<string, unknown>): Promise<void> {
  const before = readItemMagic(item);
  const after = parseStored(item, ItemMagic, { ...before, ...changes });
  if (JSON.stringify(after) !== JSON.stringify(before)) await write(item, flagsUpdate(changes));
}
