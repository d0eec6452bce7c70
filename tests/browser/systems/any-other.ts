/** What is alike on every system that the module has no adapter for: its own window stands in for the sheet. */

import { openFromHeader } from "../fixtures/ui.js";
import { anyOf, exactly, text } from "../support/strings.js";
import type { Driver } from "./driver.js";
import { ABILITIES } from "./shapes.js";

const row = (window, name) =>
  window.locator(".chaos-spell").filter({ has: window.page().getByRole("button", { name, exact: true }) });

/** The switches that a referee sets for a character, since the module cannot read them off such a sheet. */
function profileOf({ className, slots, npc }) {
  const levels = Object.keys(slots).map(Number);
  if (levels.length === 0) return { kind: "none" };
  const highestSlot = Math.max(...levels);
  if (className === "Cleric") return { kind: "divine", chaotic: true, highestSlot };
  return {
    kind: "arcane",
    highestSlot,
    points: !npc,
    pool: levels.reduce((pool, level) => pool + level * slots[level], 0),
  };
}

/** Takes all that differs among them: types, paths, the `system` data of an actor, where a drop lands, and a roll. */
export const anyOther = ({
  characterType,
  monsterType,
  itemType,
  paths,
  actorSystem,
  itemSystem,
  dropArea,
  roll,
}): Driver => ({
  lacks: {
    adapter: "The module has no adapter for this system, so no additions to its sheets and no compendium.",
    alignment: "This system has no alignment.",
    cantrips: "This system has no spells.",
    checks: "This system has no ability check.",
    classText: "This system has no classes.",
    divineSpells: "This system has no spells.",
    levelZero: "This system has no levels.",
    monsterSpells: "This system has no spells.",
    observerClicks: "This system has no cast of its own.",
    ownCast: "This system has no cast of its own.",
    rest: "This system has no rest.",
    spending: "This system has no prepared spells.",
    standInSlots: "This system has no spell slots.",
  },
  async setUp(page, { isNewWorld }) {
    if (!isNewWorld) return;
    const { hitPoints, maxHitPoints, level, save, score } = paths;
    const fields = {
      hitPoints,
      maxHitPoints,
      level,
      save,
      ...Object.fromEntries(ABILITIES.map((key) => [key, score(key)])),
    };
    await page.evaluate(async (fields) => void (await game.settings.set("chaos-magic", "fields", fields)), fields);
  },

  character: (character) => ({ type: characterType, system: actorSystem(character), profile: profileOf(character) }),
  monster: ({ hp, save }) => ({ type: monsterType, system: actorSystem({ hp, save }) }),
  spell: ({ level, description }) => ({
    type: itemType,
    system: itemSystem(description),
    flags: { "chaos-magic": { plain: { level } } },
  }),
  gearType: itemType,
  preparedFlags: (copies, { plain }) => ({ plain: { ...plain, copies } }),
  copiesLeft: (spell) => spell.flags["chaos-magic"].plain.copies ?? 0,
  paths: { ...paths, spellLevel: "flags.chaos-magic.plain.level" },

  openTab: openFromHeader,
  row,
  castControl: (window, name) =>
    row(window, name).getByRole("button", { name: exactly(anyOf(text("Cast.cast"), text("Cast.invoke"))) }),
  // Its one kind of roll serves for everything.
  rolls: { attack: roll },
  selectors: { rowName: "img", dropArea, card: ".chaos-plain-card" },

  castMethods: [],
  lowestHitPoints: 0,
  lowestScore: 1,
  highestSpellLevel: 9,
  check: { pass: [[12, 20]], fail: [[13, 20]] },
});
