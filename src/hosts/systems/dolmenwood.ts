// Dolmenwood, from 1.7 to 2.3.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { isOfType } from "../../foundry/documents.js";
import type { Host } from "../host.js";
import { rollOver } from "../shared/checks.js";
import { storedValue } from "../shared/fields.js";
import { hasName, positiveInteger, readChaotic, readCount } from "../shared/free-text.js";
import { abilityOf, actorData, MAGIC_OF_TYPE, spellSource } from "./dolmenwood/documents.js";
import { extendHolyPage } from "./dolmenwood/holy-page.js";
import { rolls } from "./dolmenwood/rolls.js";
import { readSave } from "./dolmenwood/saves.js";
import { cardHeedsRollMode, showSpell } from "./dolmenwood/show-spell.js";
import { copies } from "./dolmenwood/slots.js";
import { vitals } from "./dolmenwood/vitals.js";

const HIGHEST_RANK = 6;
const CHECK_TARGET = 4;
const HOLY_CLASSES: readonly unknown[] = ["cleric", "friar"];

/** A creature's Magic tab has no pages: its lists of arcane and of holy spells follow each other. */
const CREATURE_SPELLS = ".tab-magic > .two-columns:has(> .known-spells)";

const dolmenwood: Host = {
  anchors: {
    tabNav: "nav.tabs[data-group=primary]",
    tabBody: ".window-content",
    tabClass: "tab-content",
    spellList: `.spell-list[data-spell-list=arcane], ${CREATURE_SPELLS} > .known-spells > .spell-list`,
    pool: `.magic-tab-content[data-tab=arcane] > .two-columns, ${CREATURE_SPELLS}`,
    itemRow: ":is(.spell-row, .item-row)[data-item-id]",
    itemName: ".spell-name, .item-name",
    rowWithoutCast: ".spell-row:not(.memorized-slot)",
    preparation: "[data-action=memorizeSpell]",
    itemSheet: ".item-body",
    skippedTypes: ["Horse", "Vehicle"],
  },
  itemTypes: { spell: "Spell", gear: "Item" },
  descriptionPath: ({ type }) => (MAGIC_OF_TYPE[type] ? "system.description" : "system.notes"),
  highestSpellLevel: HIGHEST_RANK,
  relicTypes: ["Weapon", "Armor", "Treasure"],
  priceSystem: (cost) => ({ cost, costDenomination: "gp" }),
  quantityPath: "system.quantity",
  secondsPerRound: 10,
  lowestHitPoints: 0,
  diesAt: () => true,
  lowestScore: 3,

  get heedsRollMode() {
    return cardHeedsRollMode();
  },

  onReady: extendHolyPage,

  readCaster(actor) {
    const { level, alignment, arcaneMagic, holyMagic, class: classText } = actorData(actor);
    const classItem = actor.items.find((found) => isOfType(found, "Class"));
    const classId = classItem ? storedValue(classItem, "system.classId") : classText;
    // An adjustment on the sheet can enable either kind of magic for any class.
    const magic = HOLY_CLASSES.includes(classId) ? holyMagic : [arcaneMagic, holyMagic].find((kind) => kind?.enabled);
    return {
      level: positiveInteger(level),
      kind: magic ? (magic === arcaneMagic ? "arcane" : "divine") : arcaneMagic && "none",
      chaotic: readChaotic(alignment),
      pointsClass: classId === "magician",
      isOfClass: (name) => hasName(classId, name) || hasName(classItem?.name, name),
      lacksClass: !isOfType(actor, "Adventurer"),
      slots: Array.from({ length: MAX_SPELL_LEVEL }, (_, index) =>
        readCount(magic?.spellSlots[`rank${index + 1}`]?.max),
      ),
      // Dolmenwood calculates slots, so 0 means "no slots" and never "not filled in".
      progression: arcaneMagic && [[]],
    };
  },

  ...vitals,

  readSpell(item) {
    const magic = MAGIC_OF_TYPE[item.type];
    const { rank, range = "", duration = "" } = spellSource(item);
    return magic && { level: rank, kind: magic === "holyMagic" ? "divine" : "arcane", range, duration };
  },

  ...copies,
  freshCopyUpdate: { gear: { "system.containerId": "", "system.equipped": false } },
  showSpell,

  readCheck: (actor, ability) => rollOver(6, abilityOf(actor, ability)?.mod ?? 0, CHECK_TARGET),
  readSave,
  ...rolls,

  spellSystem: ({ level, range, duration, description }) => ({
    rank: Math.min(level, HIGHEST_RANK),
    range,
    duration,
    description,
  }),

  gearSystem: (notes) => ({ notes, weightCoins: 1, weightSlots: 0 }),
};

export default dolmenwood;
