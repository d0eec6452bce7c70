// Actors and items as OSE stores them.
import { SEATS } from "../../playground/shared/protocol.js";

const flagged = (magic) => (magic ? { "chaos-magic": magic } : {});

export const spell = (name: string, lvl: number, { magic, copies = 0, list = "Magic-User" } = {}) => ({
  name,
  type: "spell",
  system: { lvl, class: list, cast: copies, memorized: copies },
  flags: flagged(magic),
});

export const chaosSpell = (name: string, level: number, copies = 0) =>
  spell(name, level, { magic: { role: "chaos" }, copies, list: "Chaos" });

export const tradition = (name: string, level: number) =>
  spell(name, level, { magic: { role: "tradition" }, list: "Chaos" });

/** A Chaos spell that is always prepared, and has these `SpellEffects`. */
export const withEffects = (name: string, level: number, effects, magic = { role: "tradition" }) =>
  spell(name, level, { magic: { ...magic, effects: JSON.stringify(effects) }, list: "Chaos" });

export const gear = (name: string, magic?) => ({ name, type: "item", system: {}, flags: flagged(magic) });

export const scroll = (name: string, level: number, more = {}) =>
  gear(name, { role: "scroll", spell: { name, level, item: JSON.stringify(chaosSpell(name, level)) }, ...more });

export const relic = (name: string, traits, quantity = 1) => ({
  ...gear(name, { role: "relic", relic: JSON.stringify(traits) }),
  system: { quantity: { value: quantity } },
});

export const SCORES = { str: 10, int: 16, wis: 11, dex: 12, con: 13, cha: 9 };

/** Owned by both players, unless `owners` says otherwise. */
export function character(name: string, className: string, level: number, more = {}) {
  const { hp = 60, alignment = "Chaotic", slots = [], items = [], scores = SCORES, profile, save } = more;
  const { owners = ["player", "second player"] } = more;
  return {
    name,
    type: "character",
    ownership: Object.fromEntries(owners.map((seat) => [SEATS[seat]._id, 3])),
    system: {
      details: { class: className, level, alignment },
      hp: { value: hp, max: hp },
      scores: Object.fromEntries(Object.entries(scores).map(([ability, value]) => [ability, { value }])),
      ...(save && { saves: { spell: { value: save } } }),
      spells: Object.fromEntries(slots.map((max, index) => [index + 1, { max }])),
    },
    items,
    flags: flagged(profile && { profile }),
  };
}

/** "Spell 1" to "Spell 9", each of that level. */
const ONE_OF_EACH_LEVEL = Array.from({ length: 9 }, (_, index) => spell(`Spell ${index + 1}`, index + 1));

/** 17th level with 135 points: a risk of 50% at spell level 9, 30% at 7, 10% at 5, and none below. */
export const sorcerer = ({ items = [], ...more } = {}) =>
  character("Sorcerer", "Magic-User", 17, {
    slots: Array(9).fill(3),
    items: [...ONE_OF_EACH_LEVEL, ...items],
    ...more,
  });

/** 3rd level, with 4 points. */
export const mage = ({ items = [], ...more } = {}) =>
  character("Mage", "Magic-User", 3, { hp: 8, items: [spell("Sleep", 1), spell("Web", 2), ...items], ...more });

export const fighter = ({ items = [], ...more } = {}) =>
  character("Fighter", "Fighter", 4, { hp: 20, items: [scroll("Word", 1), scroll("Doom", 3), ...items], ...more });

/** 4th level: adds 2 to an invocation, and has two copies of a Chaos spell prepared. */
export const cleric = ({ items = [], ...more } = {}) =>
  character("Cleric", "Cleric", 4, { hp: 20, items: [chaosSpell("Blight", 2, 2), ...items], ...more });

/** The referee's: no class, no level and no scores. */
export const monster = (name: string, more = {}) => ({
  ...character(name, undefined, undefined, { hp: 30, scores: {}, owners: [], ...more }),
  type: "monster",
});
