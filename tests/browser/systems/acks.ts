// ACKS II. Nothing is prepared: the copies left of a spell are the slots left at its level.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { openSheet } from "../fixtures/ui.js";
import type { Driver } from "./driver.js";
import { systemFolder } from "./manifest.js";
import ose, { savesOf } from "./ose.js";
import { byAbility, byLevel, diceTotal, EVALUATE, tabsNamed } from "./shapes.js";

/** The versions after 14.0.1 cast by another method, and apply v14's message mode. */
const isLater = readFileSync(join(systemFolder, "module/documents/item.mjs"), "utf8").includes("_useSpell");

const row = (sheet, name) =>
  sheet.locator(".tab.active li.item").filter({ has: sheet.page().getByText(name, { exact: true }) });

/** Clicks a control of the sheet's first tab, and answers the dialog that it opens. */
export async function rollFrom(page, uuid, control, mode = undefined) {
  await (await openSheet(page, uuid)).locator(control).click();
  const dialog = page.locator("dialog.dialog:has([name=rollMode])");
  if (mode) await dialog.locator("[name=rollMode]").selectOption(mode);
  await dialog.locator("[type=submit]").click();
}

export const ROLL_CONTROLS = {
  attack: "[data-action=rollAttack][data-attack=melee]",
  save: "[data-action=rollSave][data-save=spell]",
  check: "[data-action=rollAttribute][data-attribute=str]",
  reaction: "[data-action=rollReaction]",
};

const rollBy = (kind) => (page, uuid) => rollFrom(page, uuid, ROLL_CONTROLS[kind]);

function spells(slots, items) {
  const known = items.filter(({ type }) => type === "spell");
  const prepared = known.filter(({ copies }) => copies).map(({ system, copies }) => [system.lvl, copies]);
  return { enabled: known.length > 0, ...byLevel({ ...slots, ...Object.fromEntries(prepared) }, (max) => ({ max })) };
}

/** ACKS works these out and writes them back, even to an actor that is still being created, unless they are right. */
function derived(hp, score) {
  const healing = `1d${[2, 3, 4, 6, 8, 10][[4, 10, 17, 24, 30].filter((step) => hp >= step).length]}`;
  const modifier = [4, 6, 9, 13, 16, 18].filter((step) => score >= step).length - 3;
  return {
    isNew: false,
    hp: { value: hp, max: hp, bhr: healing },
    fight: { healingrate: healing },
    encumbrance: { max: 20 + modifier },
  };
}

export default {
  lacks: {
    preparing: "ACKS II spends slots, and prepares nothing.",
    cantrips: "ACKS has no spells of level 0.",
    checks: "ACKS asks in a dialog before it rolls a check, so the module rolls it.",
    get rollMode() {
      const readsOldMode = !isLater && test.info().project.name === "v14";
      return readsOldMode ? "ACKS 14.0.1 reads a roll mode that v14 no longer keeps." : undefined;
    },
    roundTime: "ACKS has a nextRound of its own, which leaves the world's clock alone.",
    standInSlots: "ACKS has tables of its own.",
  },
  async setUp(page, { isNewWorld }) {
    if (isNewWorld) await page.locator("dialog.dialog, .application.dialog").getByRole("button").last().click();
  },

  character: ({ className, level, alignment, hp, score, slots, items, save }) => ({
    type: "character",
    system: {
      details: { class: className, level, alignment },
      ...derived(hp, score),
      scores: byAbility({ value: score }),
      spells: spells(slots, items),
      ...savesOf(save),
    },
  }),
  // A new token rolls its hit dice.
  monster: ({ hp, items, save }) => ({
    type: "monster",
    system: {
      hp: { value: hp, max: hp, hd: `${hp}d1` },
      spells: { enabled: items.some(({ type }) => type === "spell") },
      ...savesOf(save),
    },
  }),
  spell: ({ level, divine, description, roll = "" }) => ({
    type: "spell",
    system: { lvl: level, class: divine ? "Divine" : "Arcane", description, roll },
  }),
  gearType: "item",
  copiesLeft: ({ system: { lvl } }, actor) =>
    actor.items
      .filter(({ type, system }) => type === "spell" && system.lvl === lvl)
      .reduce((left, { system }) => left - system.cast, actor.system.spells[lvl].max),

  // It grew from OSE, and keeps these where that does.
  paths: ose.paths,

  openTab: tabsNamed(),
  row,
  castControl: (sheet, name) => row(sheet, name).locator("[data-action=itemUse]"),
  rest: (sheet) => sheet.locator("[data-action=resetSpellSlots]").click(),
  async rollSave(sheet) {
    await sheet.locator(ROLL_CONTROLS.save).click();
    await sheet.page().locator("dialog.dialog [type=submit]").first().click();
  },
  rolls: {
    attack: { make: rollBy("attack"), result: diceTotal },
    save: { make: rollBy("save"), result: diceTotal },
    check: { make: rollBy("check"), result: ose.rolls.check.result },
    reaction: { make: rollBy("reaction") },
  },
  // Its own start opens a window about surprise, which ends in this write.
  startCombat: async (combat) => void (await combat.update({ round: 1, turn: 0 })),
  selectors: {
    preparation: "input.item-input",
    rowName: ".item__text, .item__name",
    spellList: ".item-list-section.spells",
    dropArea: ".window-content",
    card: ".acks.chat-card",
  },

  castMethods: [isLater ? "_useSpell" : "spendSpell", "use", "rollFormula"],
  otherMethods: [EVALUATE],
  caughtControl: "rest",
  lowestHitPoints: -99,
  lowestScore: 1,
  highestSpellLevel: 9,
  check: { pass: [[12, 20]], fail: [[13, 20]] },
} satisfies Driver;
