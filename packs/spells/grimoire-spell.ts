import type { SpellEffects } from "../../src/engine/spell-effects.js";
import type { PlainSpell } from "../../src/hosts/host.js";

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
  effects?: SpellEffects;
}
