// Old-School Essentials.
import { sum } from "../../engine/dice.js";
import type { Ability } from "../../engine/effects.js";
import type { Host } from "../host.js";
import { readClass, readCount } from "../shared/free-text.js";
import {
  actorSource,
  checkUnder,
  oseFamilyBase,
  readCaster,
  readCheck,
  saveWithBonusAt,
  spellsOfSameLevel,
  spellSource,
} from "../shared/ose-family.js";
import { kindOfRoll, modifyOseRolls, oseRollProbes, type OseRollData } from "../shared/ose-rolls.js";
import { readClassItem } from "./ose-classes.js";

interface OseActor {
  rollCheck(score: Ability, options: { fastForward: boolean }): Promise<{ total: number; data?: Partial<OseRollData> }>;
}

interface OseItem {
  show(): Promise<unknown>;
  rollFormula(): Promise<unknown>;
}

// Spell slots in the Basic/Expert rules: one row for each class level, starting at level 1.
const MAGIC_USER_SLOTS = [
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
  [4, 4, 4, 3, 3, 3],
  [4, 4, 4, 4, 3, 3],
];

const CLERIC_SLOTS = [
  [],
  [1],
  [2],
  [2, 1],
  [2, 2],
  [2, 2, 1, 1],
  [2, 2, 2, 1, 1],
  [3, 3, 2, 2, 1],
  [3, 3, 3, 2, 2],
  [4, 4, 3, 3, 2],
  [4, 4, 4, 3, 3],
  [5, 5, 4, 4, 3],
  [5, 5, 5, 4, 4],
  [6, 5, 5, 5, 4],
];

const SLOTS_BY_CLASS: Readonly<Partial<Record<string, number[][]>>> = {
  "magic-user": MAGIC_USER_SLOTS,
  elf: MAGIC_USER_SLOTS.slice(0, 10),
  cleric: CLERIC_SLOTS,
};

/** `cast` counts the prepared copies that are left. */
const preparedCopies = (spell: Item.Implementation) => readCount(spellSource(spell).cast);

/** `memorized` counts the slots that a spell has taken for the day, whether or not it has been cast. */
const slotsTaken = (spell: Item.Implementation) =>
  Math.max(readCount(spellSource(spell).memorized), preparedCopies(spell));

const ose: Host = {
  ...oseFamilyBase,
  anchors: {
    tabNav: "nav.sheet-tabs[data-group=primary]",
    tabBody: "section.sheet-body",
    spellList: ".inventory.spells",
    itemRow: "li.item-entry[data-item-id]",
    itemName: ".item-name",
    preparation: ".memorize",
    itemSheet: ".sheet-body .description",
  },
  lowestHitPoints: 0,
  diesAt: () => true,
  heedsRollMode: true,

  readCaster(actor) {
    const { hasOwnTable, ...fromClassItem } = readClassItem(actor) ?? {};
    const fields = { ...actorSource(actor), ...fromClassItem };
    const className = readClass(fields.details?.class);
    return { ...readCaster(fields), progression: className && !hasOwnTable ? SLOTS_BY_CLASS[className] : undefined };
  },

  readCopies: preparedCopies,
  mostCopies: (spell) => readCount(spellSource(spell).memorized),
  copiesUpdate: (spell, change) => ({ "system.cast": preparedCopies(spell) + change }),
  prepareUpdate(spell, change) {
    const [copies, taken] = [preparedCopies(spell) + change, slotsTaken(spell)];
    return { "system.cast": copies, "system.memorized": change > 0 ? Math.max(taken, copies) : taken - 1 };
  },
  mostPrepared: (spell, slots) =>
    slots -
    sum(
      spellsOfSameLevel(spell)
        .filter((other) => other !== spell)
        .map(slotsTaken),
    ),

  freshCopyUpdate: {
    spell: { "system.cast": 0, "system.memorized": 0 },
    gear: { "system.containerId": "", "system.equipped": false },
  },

  showSpell(spell) {
    const oseItem = spell as unknown as OseItem;
    return spellSource(spell).roll ? oseItem.rollFormula() : oseItem.show();
  },

  async rollCheck(actor, ability) {
    const { total, data } = await (actor as unknown as OseActor).rollCheck(ability, { fastForward: true });
    // The roll's own target is the one on its card, and has the modifiers in it.
    return checkUnder(Number(data?.roll?.target ?? readCheck(actor, ability).target)).passes(total);
  },

  modifyRolls: modifyOseRolls((data, dialog) => {
    const kind = kindOfRoll(data);
    // A character's save has a button for poison.
    return kind && { kind, against: dialog?.action === "Poison" ? ["poison"] : undefined };
  }),
  rollProbes: oseRollProbes,

  readSave: saveWithBonusAt("system.details.magic.bonus"),

  gearSystem: (description) => ({ description, weight: 1 }),
};

export default ose;
