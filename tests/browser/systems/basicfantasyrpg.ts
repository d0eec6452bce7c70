// Basic Fantasy RPG.
import { openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { byAbility, diceTotal, EVALUATE, rowByTitle, tabsNamed } from "./shapes.js";

const row = rowByTitle(".tab.active li.item");

const savesOf = (value) => value !== undefined && { saves: { spells: { value } } };

const SAVE = ".rollable[for='system.saves.spells.value']";

export const rollBy = (control) => async (page, uuid) => {
  const sheet = await openSheet(page, uuid);
  await tabsNamed()(sheet, "combat");
  await sheet.locator(control).click();
};

/** By how much a save's total is over the number to reach. */
const margin = async (message) =>
  (await diceTotal(message)) - Number(await message.locator(".chat-roll-target-number").innerText());

export default {
  lacks: {
    alignment: "Basic Fantasy has no alignment.",
    cantrips: "A spell of level 0 stops Basic Fantasy's sheet.",
    checks: "Basic Fantasy's check is part of its sheet's markup, and cannot be asked for.",
    monsterSpells: "Basic Fantasy's monster sheet lists no spells.",
    observerClicks: "Basic Fantasy's sheet answers only its owners.",
    rest: "Basic Fantasy has no rest.",
    rollMode: "Basic Fantasy posts to everyone.",
    spending: "Basic Fantasy's cast spends nothing.",
    standInSlots: "Basic Fantasy does not go by the B/X tables.",
  },

  character: ({ className, level, hp, score, slots, save }) => ({
    type: "character",
    system: {
      class: { value: className },
      level: { value: level },
      hitPoints: { value: hp, max: hp },
      abilities: byAbility({ value: score }),
      spellsPerLevel: { value: slots },
      ...savesOf(save),
    },
  }),
  // A new token rolls its hit dice.
  monster: ({ hp, save }) => ({
    type: "monster",
    system: { hitPoints: { value: hp, max: hp }, hitDice: { number: hp, size: "d1" }, ...savesOf(save) },
  }),
  spell: ({ level, divine, description }) => ({
    type: "spell",
    system: { spellLevel: { value: level }, class: { value: divine ? "Cleric" : "Magic-User" }, description },
  }),
  gearType: "item",
  prepared: (copies) => ({ prepared: { value: copies } }),
  copiesLeft: (spell) => spell.system.prepared.value,

  paths: {
    hitPoints: "system.hitPoints.value",
    maxHitPoints: "system.hitPoints.max",
    quantity: "system.quantity.value",
    level: "system.level.value",
    className: "system.class.value",
    score: (ability) => `system.abilities.${ability}.value`,
    slots: (level) => `system.spellsPerLevel.value.${level}`,
    spellLevel: "system.spellLevel.value",
    description: "system.description",
  },

  openTab: tabsNamed({ inventory: "items" }),
  row,
  castControl: (sheet, name) => row(sheet, name).locator("a.rollable"),
  rollSave: (sheet) => sheet.locator(SAVE).click(),
  rolls: {
    attack: { make: rollBy("[data-attack=melee]"), items: [{ name: "Sword", type: "weapon" }], result: diceTotal },
    save: { make: rollBy(SAVE), result: margin },
    check: { make: rollBy(".rollable[for='system.abilities.str.value']"), result: diceTotal },
  },
  selectors: {
    preparation: ".spell-prepare",
    rowName: "h4",
    spellList: ".tab.spells",
    dropArea: ".tab.active",
    card: ".chat-item-name",
  },

  castMethods: ["roll"],
  otherMethods: [EVALUATE],
  takesNoIcons: true,
  lowestHitPoints: 0,
  lowestScore: 1,
  highestSpellLevel: 6,
  check: { pass: [[13, 20]], fail: [[12, 20]] },
} satisfies Driver;
