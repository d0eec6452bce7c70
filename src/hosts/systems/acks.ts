// ACKS II. Spells are not prepared: a caster spends slots of each level, and `cast` counts the slots a spell has used.
import { sum } from "../../engine/dice.js";
import { rollModeIsKept } from "../../foundry/compat.js";
import { hasMethod } from "../../foundry/wrap.js";
import { readClass, readCount } from "../shared/free-text.js";
import type { Host, SheetCaster } from "../host.js";
import {
  actorSource,
  oseFamilyBase,
  readCaster,
  saveWithBonusAt,
  spellsOfSameLevel,
  spellSource,
} from "../shared/ose-family.js";
import { slotCounts } from "../shared/slots.js";
import { rolls } from "./acks-rolls.js";

/** Versions after 14.0.1 have `showChatCard` in place of `show`. */
interface AcksItem {
  show?(): Promise<unknown>;
  showChatCard?(): Promise<unknown>;
}

// A Mage's spells per day in ACKS II: one row for each class level, starting at level 1.
const MAGE_SLOTS = [
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1],
  [2, 2, 2],
  [3, 2, 2, 1],
  [3, 3, 2, 2],
  [3, 3, 3, 2, 1],
  [3, 3, 3, 3, 2],
  [4, 3, 3, 3, 2, 1],
  [4, 4, 3, 3, 3, 2],
  [4, 4, 4, 3, 3, 2],
  [4, 4, 4, 4, 3, 3],
];

/** The other classes that have the Mage's table, as far as their levels go. */
const LIKE_MAGE = /warlock|spellsword|crusader|bladedancer|shaman|craftpriest/i;

/** The sheet has no field for the slots of a level at which no spell is known, so the class's table stands in. */
function readAcksCaster(actor: Actor.Implementation): SheetCaster {
  const fields = actorSource(actor);
  const className = fields.details?.class;
  const isLikeMage = readClass(className) === "magic-user" || LIKE_MAGE.test(String(className));
  return { ...readCaster(fields), progression: isLikeMage ? MAGE_SLOTS : undefined };
}

function slotsLeft(spell: Item.Implementation): number {
  if (!spell.actor) return 0;
  const level = readCount(spellSource(spell).lvl);
  const spent = sum(spellsOfSameLevel(spell).map((item) => readCount(spellSource(item).cast)));
  return Math.max(0, (slotCounts(readAcksCaster(spell.actor))[level - 1] ?? 0) - spent);
}

const acks: Host = {
  ...oseFamilyBase,
  anchors: {
    tabNav: "nav.tabs",
    tabBody: ".window-content",
    spellList: ".item-list-section.spells",
    pool: ".sheet-spells > .content",
    itemRow: "li.item[data-item-id]",
    itemName: ".item__text, .item__name",
    preparation: "[data-name='system.cast']",
    itemSheet: ".item-description",
  },
  lowestHitPoints: -99,
  get heedsRollMode() {
    // `show` reads v13's roll mode. `showChatCard` applies v14's only in the versions that have `_useSpell`.
    return hasMethod("Item", "show") ? rollModeIsKept() : hasMethod("Item", "_useSpell");
  },

  readCaster: readAcksCaster,
  preparesNothing: true,
  readCopies: slotsLeft,
  copiesUpdate: (spell, change) => ({ "system.cast": readCount(readCount(spellSource(spell).cast) - change) }),
  freshCopyUpdate: { spell: { "system.cast": 0, "system.memorized": 0 } },

  showSpell(spell) {
    const acksItem = spell as unknown as AcksItem;
    return acksItem.showChatCard ? acksItem.showChatCard() : acksItem.show?.();
  },

  readSave: saveWithBonusAt("system.save.mod"),
  ...rolls,

  gearSystem: (description) => ({ description }),
};

export default acks;
