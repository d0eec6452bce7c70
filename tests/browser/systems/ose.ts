// Old-School Essentials, and the built-in system that is shaped like it.
import { openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { byAbility, byLevel, diceTotal, EVALUATE, tabsNamed } from "./shapes.js";

/** The V1 sheets give an item's name as a title, and the V2 sheets as a tooltip. */
const row = (sheet, name) => {
  const named = ["title", "data-tooltip"].map((attribute) => `.item-name[${attribute}=${JSON.stringify(name)}]`);
  return sheet.locator(".tab.active li.item-entry").filter({ has: sheet.page().locator(named.join()) });
};

const hasSpells = (items) => items.some(({ type }) => type === "spell");

/** The sheet's controls for its own rolls. Each opens a dialog. */
export const ROLL_CONTROLS = {
  attack: ".attack[data-attack=melee] a",
  save: ".saving-throw[data-save=spell] a",
  check: ".ability-score[data-score=str] a",
  reaction: ".reaction-check a",
};

export const rollDialogs = (page) => page.locator("dialog.dialog:has([name=rollMode])");

/** Opens the dialog of a roll, and gives it. */
export async function beginRoll(page, uuid, control) {
  const sheet = await openSheet(page, uuid);
  const before = await rollDialogs(page).count();
  await sheet.locator(".sheet-tabs [data-tab=attributes]").click();
  // A monster's reaction button appears only while the pointer is over its row.
  for (const row of await sheet.locator(`.check-field:has(${control})`).all()) await row.hover();
  await sheet.locator(control).first().click();
  return page.locator(`[id="${await rollDialogs(page).nth(before).getAttribute("id")}"]`);
}

const rollBy = (control) => async (page, uuid) =>
  (await beginRoll(page, uuid, control)).locator("[data-action=ok]").click();

/** A check's card gives the number to roll under, in brackets. */
const targetOf = async (message) => Number(/\((\d+)\)/.exec(await message.locator(".roll-result").innerText())[1]);

export const savesOf = (value) => value !== undefined && { saves: { spell: { value } } };

export default {
  lacks: {},

  character: ({ className, level, alignment, hp, score, slots, items, save }) => ({
    type: "character",
    system: {
      details: { class: className, level, alignment },
      hp: { value: hp, max: hp },
      scores: byAbility({ value: score }),
      ...savesOf(save),
      spells: { enabled: hasSpells(items), ...byLevel(slots, (max) => ({ max })) },
    },
  }),
  monster: ({ hp, items, save }) => ({
    type: "monster",
    system: { hp: { value: hp, max: hp }, spells: { enabled: hasSpells(items) }, ...savesOf(save) },
  }),
  spell: ({ level, divine, description, roll = "" }) => ({
    type: "spell",
    system: { lvl: level, class: divine ? "Cleric" : "Magic-User", description, roll },
  }),
  gearType: "item",
  prepared: (copies) => ({ cast: copies, memorized: copies }),
  copiesLeft: (spell) => spell.system.cast,

  paths: {
    hitPoints: "system.hp.value",
    maxHitPoints: "system.hp.max",
    quantity: "system.quantity.value",
    level: "system.details.level",
    className: "system.details.class",
    score: (ability) => `system.scores.${ability}.value`,
    slots: (level) => `system.spells.${level}.max`,
    spellLevel: "system.lvl",
    description: "system.description",
  },

  openTab: tabsNamed(),
  row,
  castControl: (sheet, name) => row(sheet, name).locator(".item-image"),
  rest: (sheet) => sheet.locator("[data-action=reset-spells], [data-action=resetSpells]").click(),
  async rollSave(sheet) {
    await sheet.locator(".saving-throw[data-save=spell] a").click();
    // Only a character's dialog has a button for saves against magic.
    const dialog = sheet.page().locator("dialog.dialog");
    await dialog.locator("[data-action=magic]").or(dialog.locator("[data-action=ok]")).last().click();
  },
  rolls: {
    attack: { make: rollBy(ROLL_CONTROLS.attack), result: diceTotal },
    save: { make: rollBy(ROLL_CONTROLS.save), result: diceTotal },
    check: { make: rollBy(ROLL_CONTROLS.check), result: targetOf },
    reaction: { make: rollBy(ROLL_CONTROLS.reaction) },
  },
  selectors: {
    preparation: "[data-field=cast]",
    rowName: ".item-name",
    spellList: ".inventory.spells",
    dropArea: ".sheet-body",
    card: ".ose.chat-card",
  },

  castMethods: ["spendSpell", "roll", "rollFormula"],
  otherMethods: [EVALUATE],
  caughtControl: "rest",
  lowestHitPoints: 0,
  lowestScore: 1,
  highestSpellLevel: 9,
  check: { pass: [[12, 20]], fail: [[13, 20]], passed: /Success/, failed: /Failure/ },
} satisfies Driver;
