// Reads class, alignment and numbers, which old-school sheets store as free text.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import type { CasterKind, SheetCaster, SheetSpell } from "../host.js";
import * as alignments from "./alignment-words.js";
import { CLASS_WORDS, COMPOUND_STARTS, SYNONYM_LISTS, type ClassName, type Words } from "./class-words.js";

export type { ClassName };

const KIND_OF_CLASS: Readonly<Record<ClassName, CasterKind>> = {
  "magic-user": "arcane",
  elf: "arcane",
  "other-arcane": "arcane",
  cleric: "divine",
  "other-divine": "divine",
  mundane: "none",
};

/** Splits text into words in lower case, without accents. Unicode does not count the stroke of "ł" as an accent. */
function wordsOf(text: unknown): string[] {
  if (typeof text !== "string") return [];
  const plain = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
  return plain.match(/\p{L}+/gu) ?? [];
}

/** Returns the entries of a list in all its languages, each with its words run together. */
const entriesOf = (list: Words): string[] =>
  Object.values(list).flatMap((entries) => entries.split(",").map((entry) => wordsOf(entry).join("")));

const startPattern = (list: Words) => new RegExp(`^(?:${entriesOf(list).join("|")})`);

/** Each name's first place in `CLASS_WORDS`. */
const RANKS = new Map(
  CLASS_WORDS.flatMap(([, list], rank) => entriesOf(list).map((name) => [name, rank] as const)).reverse(),
);
const rankOf = (name: string): number => RANKS.get(name) ?? Infinity;
const COMPOUND_START = startPattern(COMPOUND_STARTS);
/** The longest name is "elfo de los bosques". */
const MOST_WORDS_IN_NAME = 4;

/** A sheet asks for the class of each of its spells at every render. */
const classesRead = new Map<unknown, ClassName | undefined>();

export function readClass(text: unknown): ClassName | undefined {
  if (!classesRead.has(text)) classesRead.set(text, CLASS_WORDS[rankIn(text)]?.[0]);
  return classesRead.get(text);
}

/** Returns Infinity if the text names no known class. */
function rankIn(text: unknown): number {
  const words = wordsOf(text);
  let best = Infinity;
  for (const [index, first] of words.entries()) {
    best = Math.min(best, rankOf(first.replace(COMPOUND_START, "")));
    let name = "";
    for (const word of words.slice(index, index + MOST_WORDS_IN_NAME)) {
      name += word;
      best = Math.min(best, rankOf(name));
    }
  }
  return best;
}

/** Whether a text has a name among its words. Case, accents and hyphens do not count. */
export const hasName = (text: unknown, name: string): boolean =>
  ` ${wordsOf(text).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `);

/** "Magic-User" names a "Magier", and "Illusionist" a "Gnome Illusionist". "Elf" names no "Half-Elf", nor "Wild Mage" a "Mage". */
function namesClass(name: string, text: unknown): boolean {
  const rank = rankOf(wordsOf(name).join(""));
  const [, words] = CLASS_WORDS[rank] ?? [];
  if (!words) return hasName(text, name);
  return rank === rankIn(text) && (SYNONYM_LISTS.includes(words) || hasName(text, name));
}

const CHAOTIC = startPattern(alignments.CHAOTIC_STARTS);
const LAWFUL_OR_NEUTRAL = startPattern(alignments.LAWFUL_OR_NEUTRAL_STARTS);
const CHAOTIC_TEXTS = new Set(entriesOf(alignments.CHAOTIC_TEXTS));
const LAWFUL_OR_NEUTRAL_TEXTS = new Set(entriesOf(alignments.LAWFUL_OR_NEUTRAL_TEXTS));
const ANY = new Set(entriesOf(alignments.ANY));
const OR = new Set(entriesOf(alignments.OR));

/** Returns whether the alignment is Chaotic, or undefined if it is unclear, such as "Any" or "Neutral or Chaotic". */
export function readChaotic(text: unknown): boolean | undefined {
  const words = wordsOf(text);
  const says = (start: RegExp, texts: ReadonlySet<string>) =>
    words.some((word) => start.test(word)) || texts.has(words.join(""));
  if (words.some((word) => ANY.has(word))) return undefined;
  // A last "o" is an ending, as in "Caótica/o".
  if (says(CHAOTIC, CHAOTIC_TEXTS)) return words.slice(0, -1).some((word) => OR.has(word)) ? undefined : true;
  return says(LAWFUL_OR_NEUTRAL, LAWFUL_OR_NEUTRAL_TEXTS) ? false : undefined;
}

export function readInteger(value: unknown): number | undefined {
  const number = typeof value === "string" ? Number.parseInt(value, 10) : value;
  return typeof number === "number" && Number.isFinite(number) ? Math.trunc(number) : undefined;
}

export const readCount = (value: unknown): number => Math.max(0, readInteger(value) ?? 0);

/** Returns undefined for anything below 1. Use it for a field whose default of 0 means "not filled in". */
export const positiveInteger = (value: unknown): number | undefined => readCount(value) || undefined;

interface FreeTextCaster {
  level: unknown;
  className: unknown;
  alignment?: unknown;
  slotsOf(spellLevel: number): unknown;
}

export function readFreeTextCaster(fields: FreeTextCaster): SheetCaster {
  const className = readClass(fields.className);
  return {
    level: positiveInteger(fields.level),
    kind: className && KIND_OF_CLASS[className],
    chaotic: readChaotic(fields.alignment),
    pointsClass: className === "magic-user" || className === "elf",
    isOfClass: (name) => namesClass(name, fields.className),
    slots: Array.from({ length: MAX_SPELL_LEVEL }, (_, index) => readCount(fields.slotsOf(index + 1))),
    lacksClass: fields.className === undefined,
  };
}

/** Returns "arcane" or "divine" for the class name on a spell, or undefined if that is not a known casting class. */
export function readSpellKind(text: unknown): SheetSpell["kind"] {
  const className = readClass(text);
  const kind = className && KIND_OF_CLASS[className];
  return kind === "none" ? undefined : kind;
}
