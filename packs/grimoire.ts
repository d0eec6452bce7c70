// The module's own Chaos spells. The build makes a spell and a scroll of each, for every game system that has a pack.
// Anyone can cast from a scroll all day, so each spell carries its own limit, and none scales with level or heals.
import type { PlainSpell } from "../src/hosts/host.js";
import { DIRE_SPELLS } from "./spells/dire.js";
import { GREATER_SPELLS } from "./spells/greater.js";
import { LESSER_SPELLS } from "./spells/lesser.js";

export interface GrimoireSpell extends Omit<PlainSpell, "description"> {
  /** At most ten lower-case letters. Compendium ids are made from it, so it never changes. */
  key: string;
  name: string;
  /** A name in the game-icons.net set. */
  icon: string;
  /** The ordinary spell of the same level that this one outdoes: from B/X up to level 6, from later editions above. */
  measuredAgainst: string;
  /** Plain text, as is the catch. The two together stay under 120 words. */
  rules: string;
  catch: string;
}

export const GRIMOIRE: readonly GrimoireSpell[] = [...LESSER_SPELLS, ...GREATER_SPELLS, ...DIRE_SPELLS];
