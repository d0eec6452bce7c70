// Who is at the table: each actor in the world, beside its model.
import { character, chaosSpell, monster, scroll, spell, tradition } from "../support/actors.js";
import type { World } from "../support/world.js";
import { Creature } from "./model.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const SLOT_SPELL = "Blight";
export const DAILY_LIMIT = 2;

const POINTS = LEVELS.map((level) => ({ name: `Spell ${level}`, level, source: "points" }));
const SET_ASIDE = { name: "Hex", level: 2, source: "set-aside" };
const SLOT = { name: SLOT_SPELL, level: 2, source: "slot" };
const TRADITION = { name: "Rite", level: 1, source: "tradition" };
const SCROLLS = [
  { name: "Word", level: 1, source: "scroll" },
  { name: "Doom", level: 5, source: "scroll", limited: true },
];

function itemFor({ name, level, source, limited }) {
  if (source === "points") return spell(name, level);
  if (source === "scroll") return scroll(name, level, limited && { limit: DAILY_LIMIT });
  return source === "tradition" ? tradition(name, level) : chaosSpell(name, level, source === "slot" ? 2 : 0);
}

/** The sheet's own numbers. */
export function sheetOf({ system, items }) {
  return {
    hp: system.hp.value,
    max: system.hp.max,
    level: system.details.level,
    copies: items.find(({ name }) => name === SLOT_SPELL)?.system.cast,
    ...Object.fromEntries(Object.entries(system.scores).map(([ability, { value }]) => [ability, value])),
  };
}

export function seatParty(world: World, clock) {
  const sourceOf = (make, { spells, slots }) => make({ items: spells.map(itemFor), slots });
  const member = (name, ref, source, { spells, slots, ...more }) => ({
    name,
    ref,
    spells,
    /** Three slots of each level up to the highest. */
    pool: (3 * slots.length * (slots.length + 1)) / 2,
    bonus: slots.length,
    seats: ["referee", "second referee", ...(source.type === "character" ? ["player", "second player"] : [])],
    model: new Creature(clock, sheetOf(source)),
    ...more,
  });
  const player = (name, className, level, traits) => {
    const source = sourceOf((more) => character(name, className, level, more), traits);
    return member(name, world.addActor(source), source, traits);
  };
  const slotsTo = (highest) => Array(highest).fill(3);

  const cultist = { spells: [SLOT, TRADITION, ...SCROLLS], slots: slotsTo(2) };
  const cultistSource = sourceOf((more) => monster("Cultist", more), cultist);
  const base = world.addActor(cultistSource);
  return [
    player("Sorcerer", "Magic-User", 17, { spells: [...POINTS, ...POINTS.slice(5), SET_ASIDE], slots: slotsTo(9) }),
    // Seldom rests, so that a single day's charges are folded too.
    player("Elf", "Elf", 9, { spells: [...POINTS, SET_ASIDE, ...SCROLLS], slots: slotsTo(5), sleepless: true }),
    player("Cleric", "Cleric", 6, { spells: [SLOT, SLOT, ...SCROLLS], slots: slotsTo(5) }),
    player("Fighter", "Fighter", 4, { spells: [TRADITION, ...SCROLLS], slots: [] }),
    ...["First cultist", "Second cultist"].map((name) =>
      member(name, world.addToken(base, name), cultistSource, cultist),
    ),
  ];
}
