// dnd5e, as the model in tests/systems has it.
import { expect } from "@playwright/test";
import { chatMessages, openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { byAbility, diceTotal, tabsNamed } from "./shapes.js";

const CLASSES = { "Magic-User": "wizard", Elf: "sorcerer" };
const PROGRESSIONS = { wizard: "full", sorcerer: "full", cleric: "full", druid: "full", bard: "full" };
const OTHER_PROGRESSIONS = { paladin: "half", ranger: "half", warlock: "pact" };

/** `rolls` are the hit points taken at each level, before Constitution. */
export const classItem = (identifier, levels, rolls = Array(levels).fill(4)) => ({
  name: identifier,
  type: "class",
  system: {
    identifier,
    levels,
    spellcasting: { progression: PROGRESSIONS[identifier] ?? OTHER_PROGRESSIONS[identifier] ?? "none" },
    advancement: {
      hitpoints0000000: { type: "HitPoints", value: Object.fromEntries(rolls.map((roll, index) => [index + 1, roll])) },
    },
  },
});

export function activities(...list) {
  const ids = list.map((_, index) => `activity${index}`.padEnd(16, "0"));
  return Object.fromEntries(list.map((data, index) => [ids[index], { _id: ids[index], type: "utility", ...data }]));
}

/** The module's question of the level, unless it also warns of something, and the system's own dialog. */
const prompts = (dialog) =>
  dialog
    .and(dialog.page().locator(":has(select[name=level]):not(:has(.chaos-warning))"))
    .or(dialog.page().locator(".activity-usage"));

const row = (sheet, name) => sheet.locator(`.tab.active .item[data-item-name="${name}"]`);

/** Answers the dialog of a d20 test. `choices` are by the names of its fields. */
export async function confirmRoll(page, choices = {}) {
  const dialog = page.locator(".roll-configuration");
  for (const [name, value] of Object.entries(choices)) await dialog.locator(`[name=${name}]`).selectOption(value);
  await dialog.getByRole("button", { name: "Normal" }).click();
}

export const rollBy =
  (name, choices = {}) =>
  async (page, uuid) => {
    await (await openSheet(page, uuid)).getByRole("button", { name, exact: true }).click();
    await confirmRoll(page, choices);
  };

/** Something to strike with, or to throw. */
export const TORCH = {
  name: "Torch",
  type: "consumable",
  system: { properties: ["thr"], activities: activities({ type: "attack", attack: { type: { value: "melee" } } }) },
};

/** Attacks from the torch's card, and then deletes that, so that the roll's is the only new message. */
export async function attack(page, uuid, choices = {}) {
  const sheet = await openSheet(page, uuid);
  await tabsNamed()(sheet, "inventory");
  await row(sheet, TORCH.name).locator("[data-action=use]").click();
  const card = chatMessages(page).filter({ has: page.locator("[data-action=rollAttack]") });
  await card.locator("[data-action=rollAttack]").click();
  const count = await chatMessages(page).count();
  await confirmRoll(page, choices);
  await expect(chatMessages(page)).toHaveCount(count + 1);
  await page.evaluate(
    async (id) => void (await game.messages.get(id).delete()),
    await card.getAttribute("data-message-id"),
  );
}

const modifierOf = (score) => Math.floor(score / 2 - 5);

/** A bonus to all saves, with which this d20 just reaches DC 13. */
const saveBonusOf = (d20, score = 10) => d20 && { bonuses: { abilities: { save: `${13 - d20 - modifierOf(score)}` } } };

export default {
  lacks: {
    classText: "A class is an item in dnd5e.",
    copies: "In dnd5e a spell is prepared or not.",
    divineSpells: "In dnd5e a spell is divine only on an actor who has the class that it names.",
    levelZero: "In dnd5e the level is the sum of the classes' levels.",
    spending: "dnd5e spends a slot, and the spell stays prepared.",
    standInSlots: "dnd5e works out the slots itself.",
  },
  prompts,

  character: ({ className, level, alignment, hp, score, slots, save }) => ({
    type: "character",
    system: {
      abilities: byAbility({ value: score }),
      attributes: { hp: { value: hp, max: null } },
      details: { alignment },
      ...saveBonusOf(save, score),
      spells: Object.fromEntries(
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [`spell${n}`, { value: slots[n] ?? 0, override: slots[n] ?? 0 }]),
      ),
    },
    items: [classItem(CLASSES[className] ?? (className.toLowerCase() || "commoner"), level, [hp - modifierOf(score)])],
  }),
  monster: ({ hp, save }) => ({
    type: "npc",
    system: { attributes: { hp: { value: hp, max: hp } }, ...saveBonusOf(save) },
  }),
  typeWithoutSave: "group",
  spell: ({ level, divine, description, roll = "" }) => ({
    type: "spell",
    system: {
      level,
      method: "spell",
      sourceItem: divine ? "class:cleric" : "",
      description: { value: description },
      activities: activities({ roll: { formula: roll } }),
    },
  }),
  gearType: "consumable",
  prepared: (copies) => ({ prepared: Math.min(1, copies) }),
  copiesLeft: (spell) => Math.min(1, spell.system.prepared),

  paths: {
    hitPoints: "system.attributes.hp.value",
    maxHitPoints: "system.attributes.hp.max",
    quantity: "system.quantity",
    level: "system.details.level",
    score: (ability) => `system.abilities.${ability}.value`,
    slots: (level) => `system.spells.spell${level}.override`,
    spellLevel: "system.level",
    description: "system.description.value",
  },
  derivedMaxHitPoints: "system.attributes.hp.max",

  openTab: tabsNamed(),
  row,
  castControl: (sheet, name) => row(sheet, name).locator("[data-action=use]"),
  rest: (sheet) => sheet.locator("[data-action=rest][data-type=long]").click(),
  rolls: {
    attack: { make: attack, items: [TORCH], result: diceTotal },
    save: { make: rollBy("Strength save"), result: diceTotal },
    check: { make: rollBy("Strength"), result: diceTotal },
  },
  selectors: {
    preparation: "[data-action=prepare]",
    rowName: ".item-row .item-name",
    spellList: ".spells-list",
    dropArea: ".sheet-body",
    card: ".chat-card",
  },

  castMethods: ["use"],
  lowestHitPoints: 0,
  lowestScore: 1,
  highestSpellLevel: 9,
  check: { pass: [[9, 20]], fail: [[8, 20]], passed: /Success/, failed: /Failure/, leavesStub: true },
} satisfies Driver;
