// Dolmenwood. Its Magic tab has a page for arcane spells and one for holy, each with the prepared beside the known.
import { expect } from "@playwright/test";
import { openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { isReal, systemVersion } from "./manifest.js";
import { EVALUATE, preparedIds } from "./shapes.js";

/** The releases after 1.7 have Effect items in place of stored adjustments, and creatures that cast. */
export const isOld = systemVersion.startsWith("1.7.");

const ABILITIES = {
  str: "strength",
  int: "intelligence",
  wis: "wisdom",
  dex: "dexterity",
  con: "constitution",
  cha: "charisma",
};
const CLASSES = { "Magic-User": "magician", Elf: "magician", Cleric: "cleric" };
const RANKS = { arcane: 6, holy: 5 };

const named = (sheet, selector, name) =>
  sheet.locator(`${selector}:visible`).filter({ has: sheet.page().getByText(name, { exact: true }) });
const row = (sheet, name) => named(sheet, ":is(.spell-row:not(.memorized-slot), .item-row)", name);

/** A click on a tab redraws the whole sheet, and one more click made meanwhile would be lost. */
async function turnTo(sheet, tab) {
  const link = sheet.locator(`nav [data-tab="${tab}"]`);
  if (await link.evaluate(({ classList }) => !classList.contains("active"))) await link.click();
  await expect(link).toContainClass("active");
}

/** Clicks each of these on a sheet. The icons have no box of their own, so the menus that they open are off the screen. */
export const rollBy =
  (...controls) =>
  async (page, uuid) => {
    const sheet = await openSheet(page, uuid);
    for (const control of controls) await sheet.locator(control).first().dispatchEvent("click");
  };

/** The model leaves out an attack's first menus. */
const MELEE_MENUS = isReal ? ["[data-attack-mode=normal]", "[data-weapon-id=unarmed]"] : [];

export const inlineTotal = async (message) => Number(await message.locator(".inline-roll").first().innerText());

/** The practice table does not draw Dolmenwood's combat tracker, so this calls what the tracker's button does. */
const rollReaction = (page) =>
  page.evaluate(async (path) => void (await (await import(path)).rollReaction()), REACTION_FILE);
const REACTION_FILE = "/systems/dolmenwood/module/combat/combat-rolls.js";

const byRank = (ranks, value) =>
  Object.fromEntries(Array.from({ length: ranks }, (_, index) => [`rank${index + 1}`, value(index + 1)]));

export const effect = (target, value, name = target) => ({
  name,
  type: "Effect",
  system: { target, value, effectType: value === undefined ? "boolean" : "numeric" },
});

/** The spells of each kind of magic. A cleric's Chaos spells are holy ones, unless it has other arcane spells too. */
function spellsByMagic(items, isCleric = false) {
  const [arcane, holy] = ["Spell", "HolySpell"].map((type) => items.filter((item) => item.type === type));
  const areAllChaos = arcane.every(({ flags }) => flags?.["chaos-magic"]?.role === "chaos");
  return isCleric && areAllChaos ? { arcane: [], holy: [...holy, ...arcane] } : { arcane, holy };
}

const memorized = (spells) =>
  Object.fromEntries(
    Object.entries(RANKS).map(([magic, ranks]) => {
      const ofRank = (rank) => ({ memorized: preparedIds(spells[magic].filter(({ system }) => system.rank === rank)) });
      return [`${magic}Magic`, { spellSlots: byRank(ranks, ofRank) }];
    }),
  );

const savesOf = (spell) => spell && { saves: { spell } };

function character({ className, level, alignment, hp, score, slots, items, save }) {
  const classId = CLASSES[className] ?? "fighter";
  const spells = spellsByMagic(items, classId === "cleric");
  // Adjustments give the slots, and open a kind of magic to a class that is without it.
  const [adjustments, effects] = [{ magic: {} }, []];
  for (const [magic, ranks] of Object.entries(RANKS)) {
    const counts = byRank(ranks, (rank) => slots[rank] ?? 0);
    Object.assign(adjustments.magic, { [magic]: spells[magic].length > 0, [`${magic}Slots`]: counts });
    if (spells[magic].length > 0) effects.push(effect(`magic.${magic}`));
    for (const [rank, count] of Object.entries(counts)) {
      if (count > 0) effects.push(effect(`magic.${magic}Slots.${rank}`, count));
    }
  }
  const system = {
    level: Math.max(1, level),
    alignment: alignment.toLowerCase(),
    hp: { value: hp, max: hp },
    abilities: Object.fromEntries(Object.values(ABILITIES).map((ability) => [ability, { score }])),
    ...savesOf(save),
    ...memorized(spells),
    ...(isOld && { adjustments }),
  };
  const classItem = { name: classId, type: "Class", system: { classId } };
  return { type: "Adventurer", system, items: [classItem, ...(isOld ? [] : effects)] };
}

export default {
  lacks: {
    cantrips: "Dolmenwood has no spells of rank 0.",
    checks: "Dolmenwood's check is part of its sheet's code, and cannot be asked for.",
    classText: "A Dolmenwood class is an item.",
    hotbar: "Dolmenwood's spells cannot be dragged.",
    levelZero: "Dolmenwood's levels start at 1.",
    standInSlots: "Dolmenwood does not go by the B/X tables.",
    ...(isOld && {
      monsterSpells: "Dolmenwood 1.7's creature sheet lists no spells.",
      rollMode: "Dolmenwood 1.7 posts to everyone.",
    }),
  },
  // Its welcome and its two widgets would lie over the hotbar and the sheets.
  async setUp(page) {
    if (!(await page.evaluate(() => game.settings.settings.has("dolmenwood.showWelcomeDialog")))) return;
    await page.locator("#dolmenwood-welcome [data-action=close]").click();
    await page.evaluate(async () => {
      for (const key of ["showWelcomeDialog", "showCalendar", "showDungeonTracker"]) {
        await game.settings.set("dolmenwood", key, false);
      }
    });
  },

  character,
  monster: ({ hp, items, save }) => ({
    type: "Creature",
    system: { hp: { value: hp, max: hp }, ...savesOf(save), ...(!isOld && memorized(spellsByMagic(items))) },
  }),
  typeWithoutSave: isOld ? "Trait" : "Vehicle",
  spell: ({ level, divine, description }) => ({
    type: divine ? "HolySpell" : "Spell",
    system: { rank: level, description },
  }),
  gearType: "Item",
  copiesLeft: ({ _id, system }, actor) =>
    Object.keys(RANKS)
      .flatMap((magic) => actor.system[`${magic}Magic`].spellSlots[`rank${system.rank}`]?.memorized ?? [])
      .filter((id) => id === _id).length,

  paths: {
    hitPoints: "system.hp.value",
    maxHitPoints: "system.hp.max",
    quantity: "system.quantity",
    level: "system.level",
    score: (ability) => `system.abilities.${ABILITIES[ability]}.score`,
    slots: isOld ? (rank) => `system.adjustments.magic.arcaneSlots.rank${rank}` : undefined,
    spellLevel: "system.rank",
    description: "system.notes",
  },
  derivedScore: (ability) => `system.final.abilities.${ABILITIES[ability]}.score`,

  async openTab(sheet, tab) {
    await turnTo(sheet, tab === "spells" ? "magic" : tab);
    if (tab === "spells" && (await sheet.locator("[data-spell-list=holy] .spell-row").count())) {
      await turnTo(sheet, "holy");
    }
  },
  row,
  // A prepared copy has Dolmenwood's own control. A known spell has only the module's button.
  castControl: (sheet, name) =>
    named(sheet, ".memorized-slot", name)
      .locator("[data-action=castSpell]")
      .or(row(sheet, name).getByRole("button"))
      .first(),
  async rest(sheet) {
    await turnTo(sheet, "stats");
    // The icon overflows a box of no width, at which no pointer can be aimed.
    await sheet.locator(".long-rest-btn").dispatchEvent("click");
    await sheet.page().locator("[data-rest-type=overnight]").click();
    await turnTo(sheet, "magic");
  },
  async rollSave(sheet) {
    // The icon has no box of its own, so the menu that it opens is off the screen.
    await sheet.locator(".save-roll[data-save=spell]").dispatchEvent("click");
    for (const resistance of await sheet.locator("[data-mod-id=magicResistance]").all())
      await resistance.dispatchEvent("click");
    await sheet.locator(".roll-btn").dispatchEvent("click");
  },
  rolls: {
    attack: { make: rollBy(".fa-swords.rollable", ...MELEE_MENUS, ".roll-btn"), result: inlineTotal },
    save: { make: rollBy(".save-roll[data-save=spell]", ".roll-btn"), result: inlineTotal },
    check: {
      make: rollBy(".ability-roll[data-ability=strength]", ...(isOld ? [] : [".roll-btn"])),
      result: inlineTotal,
    },
    ...(isReal && { reaction: { make: rollReaction } }),
  },
  selectors: {
    preparation: "[data-action=memorizeSpell]",
    rowName: ".item-name",
    spellList: ".magic-tab-content",
    dropArea: ".window-content",
    card: ".dolmen.spell-card",
  },

  castMethods: [],
  restMethod: "rest",
  otherMethods: [EVALUATE, 'CONFIG.Actor.sheetClasses.Adventurer["dolmen.DolmenSheet"].cls.prototype._prepareContext'],
  caughtControl: "cast",
  lowestHitPoints: 0,
  lowestScore: 3,
  highestSpellLevel: 6,
  check: { pass: [[4, 6]], fail: [[3, 6]] },
} satisfies Driver;
