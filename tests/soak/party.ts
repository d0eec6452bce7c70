// Who is at the table: each actor in the world, beside its model.
import { character, chaosSpell, monster, scroll, spell, tradition } from "../support/actors.js";
import type { Ref } from "../support/user.js";
import { Creature } from "./model.js";
import type { Table } from "./table.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const SLOT_SPELL = "Blight";
export const DAILY_LIMIT = 2;

const POINTS = LEVELS.map((level) => ({ name: `Spell ${level}`, level, source: "points" }));
export const SET_ASIDE = { name: "Hex", level: 2, source: "set-aside" };
const SLOT = { name: SLOT_SPELL, level: 2, source: "slot" };
export const TRADITION = { name: "Rite", level: 1, source: "tradition" };
export const LIMITED = { name: "Doom", level: 5, source: "scroll", limited: true };
const SCROLLS = [{ name: "Word", level: 1, source: "scroll" }, LIMITED];

function itemFor({ name, level, source, limited }) {
  if (source === "points") return spell(name, level);
  if (source === "scroll") return scroll(name, level, limited && { limit: DAILY_LIMIT });
  return source === "tradition" ? tradition(name, level) : chaosSpell(name, level, source === "slot" ? 2 : 0);
}

/** The sheet's own numbers. */
export function sheetOf({ system, items }) {
  const { cast, memorized } = items.find(({ name }) => name === SLOT_SPELL)?.system ?? {};
  return {
    hp: system.hp.value,
    max: system.hp.max,
    level: system.details.level,
    copies: cast,
    slots: memorized,
    ...Object.fromEntries(Object.entries(system.scores).map(([ability, { value }]) => [ability, value])),
  };
}

/** A kind of actor. It has three slots of each level up to `highestSlot`, and a monster has no class. */
export interface Role {
  name: string;
  className?: string;
  level?: number;
  /** The lowest and highest levels that it changes to. */
  levels?: [number, number];
  highestSlot: number;
  spells: object[];
  /** It seldom rests, so that a single day's charges are folded too. */
  sleepless?: boolean;
}

export const ROLES: Role[] = [
  {
    name: "Sorcerer",
    className: "Magic-User",
    level: 17,
    levels: [13, 19],
    highestSlot: 9,
    spells: [...POINTS, ...POINTS.slice(5), SET_ASIDE, SET_ASIDE],
  },
  {
    name: "Elf",
    className: "Elf",
    level: 9,
    levels: [3, 10],
    highestSlot: 5,
    spells: [...POINTS, SET_ASIDE, SET_ASIDE, ...SCROLLS],
    sleepless: true,
  },
  { name: "Cleric", className: "Cleric", level: 6, levels: [1, 14], highestSlot: 5, spells: [SLOT, SLOT, ...SCROLLS] },
  { name: "Fighter", className: "Fighter", level: 4, levels: [1, 14], highestSlot: 0, spells: [TRADITION, ...SCROLLS] },
  { name: "Cultist", highestSlot: 2, spells: [SLOT, TRADITION, ...SCROLLS] },
];

export interface Member {
  name: string;
  role: Role;
  ref: Ref;
  model: Creature;
  /** It is seldom deleted, so that its history grows long. */
  isFounder?: boolean;
  /** It came from another world. */
  hasTravelled?: boolean;
  /** A token's actor. */
  base?: Member;
  /** While a token follows its actor: the numbers that are its own. */
  follows?: object;
  /** While a token is linked: its model as it was. */
  unlinked?: Creature;
}

export const poolOf = ({ role: { highestSlot } }: Member, { costs }) =>
  costs.slice(0, highestSlot).reduce((pool, cost) => pool + 3 * cost, 0);

export const playersOf = ({ role, model }: Member) =>
  role.className && !model.isStandIn ? ["player", "second player"] : [];

/** Adds a new actor to the world. */
export function newMember({ world, time }: Table, role: Role): Member {
  const { name, className, level, highestSlot, spells } = role;
  const more = { items: [...new Set(spells)].map(itemFor), slots: Array(highestSlot).fill(3) };
  const source = className ? character(name, className, level, more) : monster(name, more);
  return { name, role, ref: world.addActor(source), model: new Creature(time, sheetOf(source)) };
}
