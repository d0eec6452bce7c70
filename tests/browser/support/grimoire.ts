// The module's own spells. They have effects, so the game system's card for them waits behind a button.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { button } from "./controls.js";

/** The level of each spell, in order. Each is on a scroll, and in a book if the system goes that high. */
export const GRIMOIRE_LEVELS = GRIMOIRE.map(({ level }) => level);

/** Asks a cast's card for the game system's own. */
export const postHostCard = (card) => button(card, "Card.showSpell").click();

/** A packed spell or scroll as a referee's own might be. The game system's card follows its cast unasked. */
export function withoutEffects(item) {
  const copy = structuredClone(item);
  delete copy.flags["chaos-magic"].effects;
  return copy;
}
