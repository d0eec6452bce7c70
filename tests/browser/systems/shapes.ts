/** Pieces that several drivers share. */

export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"];

export const byAbility = (value) => Object.fromEntries(ABILITIES.map((ability) => [ability, value]));

export const byLevel = (slots, shape) =>
  Object.fromEntries(Object.entries(slots).map(([level, count]) => [level, shape(count, Number(level))]));

/** A driver's `openTab`, for a sheet with one row of tabs. `names` has those that the system calls otherwise. */
export const tabsNamed =
  (names = {}) =>
  (sheet, tab) =>
    sheet.locator(`nav [data-tab="${names[tab] ?? tab}"]`).click();

/** A driver's `row`, for a sheet that gives an item's name as a title within its row. */
export const rowByTitle = (selector) => (sheet, name) =>
  sheet.locator(selector).filter({ has: sheet.page().getByTitle(name, { exact: true }) });

/** What the module wraps to reach the rolls of a system that has no hook for them. */
export const EVALUATE = "foundry.dice.Roll.prototype.evaluate";

/** A roll's `result`, where its card shows the total as Foundry does. */
export const diceTotal = async (message) => Number(await message.locator(".dice-total").first().innerText());

/** The id of each spell, once for every prepared copy. */
export const preparedIds = (spells) => spells.flatMap(({ _id, copies = 0 }) => Array(copies).fill(_id));
