// Swords & Wizardry. Its Spells tab lists the prepared copies, and below them the known spells.
import { openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { systemVersion } from "./manifest.js";
import { byAbility, diceTotal, EVALUATE, preparedIds, tabsNamed } from "./shapes.js";

/** Version 4 has V2 sheets and data models. */
export const isV4 = parseInt(systemVersion) >= 4;

/** DT357's 4.2 casts with `Item#cast`. In the others, each control calls `roll` and then removes the copy. */
export const hasCastMethod = systemVersion.startsWith("4.2.");

const CAST = isV4 ? "[data-action=spellCast]" : ".item-cast";

const rowNamed = (selector) => (sheet, name) =>
  sheet.locator(selector).filter({ has: sheet.page().getByText(name, { exact: true }) });
const row = rowNamed(`.tab.active li.item:not(:has(${CAST}))`);

/** One row for each prepared copy. */
export const preparedRows = rowNamed(`.tab.active li.item:visible:has(${CAST})`);

const spellSlots = (slots, items) =>
  Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [
      level,
      {
        max: slots[level] ?? 0,
        memorized: preparedIds(items.filter(({ system }) => Number(system?.spellLevel) === level)),
      },
    ]),
  );

const saveOf = (value) => value && { save: { value } };

const SAVE = isV4 ? "[data-action=saveRoll]" : ".save-roll";

const rollBy = (control) => async (page, uuid) => (await openSheet(page, uuid)).locator(control).click();

async function attack(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await tabsNamed()(sheet, "weapons");
  await sheet.locator(".tab.weapons li.item a.rollable").first().click();
}

/** 4.2's check must come at or under the score. That of 4 has no verdict, and 3 has none. */
const check = hasCastMethod
  ? { make: rollBy("[data-action=abilityRoll][data-ability=str]"), result: async (card) => -(await diceTotal(card)) }
  : { make: rollBy("[data-action=roll][data-roll*='abilities.str']") };

export default {
  lacks: {
    cantrips: "Swords & Wizardry does not list a spell of level 0.",
    checks: "Swords & Wizardry has no ability check.",
    divineSpells: "A Swords & Wizardry spell does not say whose it is.",
    rest: "Swords & Wizardry has no rest.",
    standInSlots: "Swords & Wizardry does not go by the B/X tables.",
    ...(isV4
      ? { hotbar: "The rows of Swords & Wizardry 4's sheet cannot be dragged." }
      : { spending: "Swords & Wizardry 3's cast takes a spell off the sheet, but stores nothing." }),
    ...(hasCastMethod
      ? { observerClicks: "The controls of 4.2 are buttons, which a V2 sheet disables for an observer." }
      : { rollMode: "Swords & Wizardry posts to everyone." }),
  },
  offSite: "https://fonts.googleapis.com/**",

  character: ({ className, level, alignment, hp, score, slots, items, save }) => ({
    type: "character",
    system: {
      class: className,
      level: { value: level },
      alignment,
      hp: { value: hp, max: hp },
      abilities: byAbility({ value: score }),
      spellSlots: spellSlots(slots, items),
      ...saveOf(save),
    },
  }),
  monster: ({ hp, items, save }) => ({
    type: "npc",
    system: { hp: { value: hp, max: hp }, spellSlots: spellSlots({}, items), ...saveOf(save) },
  }),
  typeWithoutSave: "container",
  spell: ({ level, description }) => ({ type: "spell", system: { spellLevel: `${level}`, description } }),
  gearType: "item",
  copiesLeft: (spell, actor) =>
    actor.system.spellSlots[spell.system.spellLevel].memorized.filter((id) => id === spell._id).length,

  paths: {
    hitPoints: "system.hp.value",
    maxHitPoints: "system.hp.max",
    quantity: "system.quantity",
    level: "system.level.value",
    className: "system.class",
    score: (ability) => `system.abilities.${ability}.value`,
    slots: (level) => `system.spellSlots.${level}.max`,
    spellLevel: "system.spellLevel",
    description: "system.description",
  },

  openTab: tabsNamed({ inventory: "items" }),
  row,
  // The wand beside a prepared copy, or else the known spell's picture. In 4 the module adds a button there instead.
  castControl: (sheet, name) =>
    preparedRows(sheet, name)
      .locator(CAST)
      .or(row(sheet, name).locator(isV4 ? ".chaos-invoke" : "a.rollable"))
      .first(),
  rollSave: (sheet) => sheet.locator(SAVE).click(),
  rolls: {
    attack: { make: attack, items: [{ name: "Sword", type: "weapon" }], ...(!hasCastMethod && { result: diceTotal }) },
    save: { make: rollBy(SAVE), result: diceTotal },
    ...(isV4 && { check }),
  },
  selectors: {
    preparation: isV4 ? "[data-action=spellPrepare]" : ".item-prepare",
    rowName: hasCastMethod ? ".item-name-span" : "h4",
    spellList: ".tab.spells",
    dropArea: isV4 ? ".window-content" : ".sheet-body",
    card: isV4 ? ".spell-card" : ".flavor-text",
  },

  castMethods: hasCastMethod ? ["roll", "cast"] : ["roll"],
  otherMethods: [
    EVALUATE,
    "foundry.dice.Roll.prototype.render",
    ...["rollSave", ...(hasCastMethod ? ["rollAbility"] : [])].map(
      (name) => `CONFIG.Actor.documentClass.prototype.${name}`,
    ),
  ],
  caughtControl: "cast",
  secondsPerRound: 60,
  lowestHitPoints: hasCastMethod ? 0 : isV4 ? -10 : -Infinity,
  lowestScore: 1,
  highestSpellLevel: 9,
  check: { pass: [[12, 20]], fail: [[13, 20]] },
} satisfies Driver;
