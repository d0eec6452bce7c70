import * as v from "valibot";
import { integer } from "../../engine/effects.js";
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { isSameData } from "../../engine/same-data.js";
import { SpellEffects } from "../../engine/spell-effects.js";
import { rawFlags } from "../../foundry/module.js";
import { ROLE_NAMES } from "../../hosts/item-roles.js";
import { parseStored, readFlags, saveFlags } from "./flags.js";

/** A scroll's own copy of its spell. */
const HeldSpell = v.object({
  name: v.string(),
  level: v.number(),
  /** The spell item as JSON text. Foundry would merge an object with the spell that it replaces. */
  item: v.string(),
});
export type HeldSpell = v.InferOutput<typeof HeldSpell>;

/** What the module adds to a spell or a piece of gear. */
const ItemMagic = v.object({
  role: v.nullish(v.picklist(ROLE_NAMES), null),
  spell: v.nullish(HeldSpell, null),
  requirement: v.nullish(v.string(), null),
  /** The most casts a day. */
  limit: v.nullish(integer(1), null),
  /** The spell's effects as JSON text. Foundry would merge an object with the one that it replaces. */
  effects: v.nullish(v.string(), null),
  /** A relic's traits, and what its uses have changed, each as JSON text. See relic-state.ts. */
  relic: v.nullish(v.string(), null),
  relicState: v.nullish(v.string(), null),
  /** The place in which the relic was switched into use. A copy has another, and so is off. See relic-state.ts. */
  usedBy: v.nullish(v.string(), null),
  /** The real name, text and picture of a disguised scroll. */
  realIdentity: v.nullish(
    v.object({
      name: v.string(),
      description: v.string(),
      img: v.nullish(v.string()),
      price: v.optional(v.looseObject({})),
    }),
    null,
  ),
  /** Marks an item as a spell, in a game system whose own spells the module cannot read. */
  plain: v.optional(
    v.object({
      level: v.nullish(integer(1, MAX_SPELL_LEVEL)),
      range: v.nullish(v.string()),
      duration: v.nullish(v.string()),
      copies: v.optional(integer(0)),
      text: v.optional(v.string()),
    }),
  ),
});
export type ItemMagic = v.InferOutput<typeof ItemMagic>;

/** Most items have no flags, and a sheet reads every item, so those share one object. */
const NO_MAGIC = v.parse(ItemMagic, {});

export const readItemMagic = (item: Item.Implementation): Readonly<ItemMagic> =>
  rawFlags(item) ? parseStored(item, ItemMagic, readFlags(item)) : NO_MAGIC;

const StoredEffects = v.pipe(v.string(), v.parseJson(), SpellEffects);

/** Returns undefined for a spell that has no effects. */
export function readSpellEffects(item: Item.Implementation): SpellEffects | undefined {
  const { effects } = readItemMagic(item);
  return effects === null ? undefined : parseStored(item, StoredEffects, effects, "effects");
}

/** With undefined, the spell has no effects, and casts as the game system has it. */
export const saveSpellEffects = (item: Item.Implementation, effects: SpellEffects | undefined): Promise<void> =>
  saveItemMagic(item, { effects: effects ? JSON.stringify(effects) : null });

export async function saveItemMagic(item: Item.Implementation, changes: Record<string, unknown>): Promise<void> {
  const before = readItemMagic(item);
  const after = parseStored(item, ItemMagic, foundry.utils.mergeObject(structuredClone(before), changes));
  if (!isSameData(after, before)) await saveFlags(item, changes);
}

/** What a failed cast did to the prepared copies of its spell. */
const Payment = v.object({
  cast: v.string(),
  took: integer(0),
  /** The most copies that the spell had on that day. */
  prepared: v.optional(integer(0)),
  /** How many more copies it had than its slots held, as on a sheet whose slots are not filled in. */
  excess: v.optional(integer(0)),
});
export type Payment = v.InferOutput<typeof Payment>;

const Forgotten = v.object({ forgottenBy: v.optional(v.array(Payment), []) });

/** The failed casts that have taken a prepared copy from this spell or actor. */
export const readForgottenBy = (keeper: Actor.Implementation | Item.Implementation) =>
  parseStored(keeper, Forgotten, readFlags(keeper) ?? {}).forgottenBy;
