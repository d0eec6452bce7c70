import { expect, stopAnsweringPrompts, test as base } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import { button, buttonNamed, dialog, field, KEEP_CONTROL, newCard, spellIcon } from "../support/controls.js";
import { createActor, spell, stored } from "../support/world.js";
import { classItem } from "../systems/dnd5e.js";
import { byAbility, byLevel } from "../systems/shapes.js";

/** These specs answer every dialog themselves. */
export const test = base.extend({
  join: ({ join }, use) =>
    use(async (...seat) => {
      const page = await join(...seat);
      await stopAnsweringPrompts(page);
      return page;
    }),
});

export function spell5e(name, level, system = {}, flags = {}) {
  const plain = spell(name, level);
  return { ...plain, system: { ...plain.system, ...system }, flags };
}

/** Options for `join` that set up the model, as tests/systems/dnd5e/options.js describes. */
export const withModel = (options) => ({
  before: (page) => page.addInitScript((options) => (window.dnd5eModel = options), options),
});

/** Holds back all of the module but its start-up code, until `release` is called. */
export function slowLoading({ before: setUp } = withModel({})) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const before = async (page) => {
    await setUp(page);
    await page.route("**/scripts/chunks/**", (route) => released.then(() => route.continue()));
  };
  return { before, release };
}

export const MISSILE = spell5e("Magic Missile", 1);

/**
 * A player's character, whose slots and maximum hit points the system works out: with every score at 14, that is 6 hit
 * points a level. Two slots are left at each of the first three levels.
 */
export function createHero(page, classes, { items = [], system = {}, flags = {}, hp = {} } = {}) {
  const levels = Object.values(classes).reduce((sum, count) => sum + count);
  const data = {
    name: "Pell",
    type: "character",
    flags,
    items: [...Object.entries(classes).map(([name, count]) => classItem(name, count)), ...items],
    system: {
      abilities: byAbility({ value: 14 }),
      attributes: { hp: { value: 6 * levels, ...hp } },
      details: { alignment: "Chaotic Good" },
      spells: byLevel({ spell1: 2, spell2: 2, spell3: 2, pact: 2 }, (value) => ({ value })),
      ...system,
    },
  };
  return createActor(page, data, { npc: false });
}

export const usageDialog = (page) => page.locator(".activity-usage");

export const chooseActivity = (page, name) => buttonNamed(page.locator(".activity-choice"), name).click();

export async function confirmUsage(page) {
  await buttonNamed(usageDialog(page), "Cast Spell").click();
  await expect(usageDialog(page)).toHaveCount(0);
}

/** Answers the module's question of the level, and gives the card. */
export async function castAt(page, level, dice = KEEP_CONTROL) {
  await field(dialog(page), "Cast.level").selectOption(String(level));
  await scriptDice(page, dice);
  return newCard(page, () => button(dialog(page), "Cast.cast").click());
}

export async function clickAndCastAt(sheet, name, level, dice = KEEP_CONTROL) {
  await spellIcon(sheet, name).click();
  return castAt(sheet.page(), level, dice);
}

/** The slots left at the first three levels, and pact slots. */
export async function slotsLeft(page, uuid) {
  const { spell1, spell2, spell3, pact } = await stored(page, uuid, "system.spells");
  return [spell1, spell2, spell3, pact].map(({ value }) => value);
}

/** What the actor concentrates on, as the model keeps it. */
export const concentration = async (page, uuid) => (await stored(page, uuid, "flags.dnd5e.concentration")) ?? [];

export const UNSPENT = [2, 2, 2, 2];

export const expectHitPoints = (sheet, value, max) =>
  expect(sheet.locator(".hit-points")).toHaveText(`${value} / ${max}`);

/** A wizard of level 5, whose slots of 4, 3 and 2 make 16 points. */
export const createWizard = (page, items, options = {}) => createHero(page, { wizard: 5 }, { items, ...options });

export const castFromPanel = (panel, name) =>
  button(panel.locator(".chaos-spell", { hasText: name }), "Cast.cast").click();
