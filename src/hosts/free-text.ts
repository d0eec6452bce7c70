// Old-school sheets leave class, alignment and most numbers as free text.
import type { CasterKind } from "./host.js";

export type ClassName = "magic-user" | "elf" | "cleric" | "other-arcane" | "other-divine" | "mundane";

/** The first match wins, so "Fighter/MU" casts, "Elf Thief" does not, and "Half-Elf" is no Elf. */
const CLASSES: readonly [ClassName, RegExp][] = [
  ["magic-user", /\b(magic ?users?|m ?u|mage|magician|wizard|sorcer(er|ess))\b/],
  ["cleric", /\b(cleric|priest(ess)?)\b/],
  ["other-arcane", /\b(illusionist|necromancer|arcane)\b/],
  ["other-divine", /\b(druid|bard|paladin|ranger|divine)\b/],
  ["mundane", /\b(fighter|thief|acrobat|assassin|barbarian|knight|specialist|commoner|normal (hu)?man)\b/],
  ["other-arcane", /\b(half ?elf|gnome)\b/],
  ["other-divine", /\b(drow|wood elf)\b/],
  ["elf", /\belf\b/],
  ["mundane", /\b(dwarf|halfling|duergar|half ?orc|svirfneblin)\b/],
];

export const KIND_OF_CLASS: Readonly<Record<ClassName, CasterKind>> = {
  "magic-user": "arcane",
  elf: "arcane",
  "other-arcane": "arcane",
  cleric: "divine",
  "other-divine": "divine",
  mundane: "none",
};

const words = (text: unknown): string =>
  typeof text === "string"
    ? text
        .toLowerCase()
        .replace(/\P{L}+/gu, " ")
        .trim()
    : "";

export function readClass(text: unknown): ClassName | undefined {
  const plain = words(text);
  return CLASSES.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** Undefined where the text leaves it open, as "Any" and "Neutral or Chaotic" do. */
export function readChaotic(text: unknown): boolean | undefined {
  const plain = words(text);
  if (/\bany\b/.test(plain)) return undefined;
  if (/\bcha[ot]|^c[gne]?$/.test(plain)) return /\bor\b/.test(plain) ? undefined : true;
  return /\b(law|neu|netu)|^([ln][gne]?|tn)$/.test(plain) ? false : undefined;
}

export function readInteger(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number.parseInt(value, 10) : value;
  return typeof number === "number" && Number.isFinite(number) ? Math.trunc(number) : undefined;
}
