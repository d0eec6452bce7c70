// The module's own Chaos spells. The build makes a spell and a scroll of each, for every game system that has a pack.
// Anyone can cast from a scroll all day, so none scales with level or heals.
import { DIRE_SPELLS } from "./spells/dire.js";
import { FIGHTING_SPELLS } from "./spells/fighting.js";
import { GREATER_SPELLS } from "./spells/greater.js";
import { completeSpell, type GrimoireSpell } from "./spells/grimoire-spell.js";
import { LESSER_SPELLS } from "./spells/lesser.js";

export const GRIMOIRE: readonly GrimoireSpell[] = [
  ...LESSER_SPELLS,
  ...GREATER_SPELLS,
  ...DIRE_SPELLS,
  ...FIGHTING_SPELLS,
]
  .map(completeSpell)
  .sort((a, b) => a.level - b.level);
