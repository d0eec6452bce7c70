// Recognises a spell or scroll from the first release's grimoire, and tells whether it has been edited since.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { OLD_SCROLL_OPENING, OLD_SPELLS, type OldSpell } from "../../../packs/spells/first-release.js";
import type { GrimoireSpell } from "../../../packs/spells/grimoire-spell.js";
import { MODULE_ID } from "../../foundry/module.js";
import { asParagraph } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import type { PlainSpell } from "../../hosts/host.js";
import { derivedId } from "../storage/ids.js";
import { readItemMagic } from "../storage/item-magic.js";
import { plainSpellOf } from "./grimoire.js";
import { descriptionOf, heldSpell, spellIn } from "./items.js";
import { spellMarkFlags } from "./scrolls.js";

/** What a user has changed. A name, a picture, a disguise or a daily limit is no edit, since an upgrade keeps it. */
export type Edit = "text" | "fields" | "effects";

export interface OldCopy {
  old: OldSpell;
  current: GrimoireSpell;
  edit: Edit | undefined;
}

const REWORKED = GRIMOIRE.flatMap((current) => {
  const old = OLD_SPELLS.get(current.key);
  return old ? { old, current } : [];
});

/** The markup of each paragraph. An editor that is saved with no change may alter entities and spaces, but not these. */
const paragraphsOf = (html: string): string[] =>
  new DOMParser()
    .parseFromString(html, "text/html")
    .body.innerHTML.split(/<\/?p>|<br>/)
    .map((paragraph) => paragraph.replace(/(\s|&nbsp;)+/g, " ").trim())
    .filter(Boolean);

const fingerprintOf = (html: string) => derivedId(...paragraphsOf(html));

/** Reads a Chaos spell, tradition or scroll. Returns undefined if it is not an old one, and throws if it is damaged. */
export function readOldCopy(item: Item.Implementation): OldCopy | undefined {
  const hasEffects = readItemMagic(item).effects !== null;
  const spell = spellIn(item);
  const fingerprint = fingerprintOf(descriptionOf(spell));
  const found = REWORKED.find(({ old }) => old.fingerprint === fingerprint);
  if (found) return { ...found, edit: hasEffects ? "effects" : editOf(item, spell, found.old) };

  // With its text changed, a spell is known by its name alone. The present spells have that too, but have effects.
  const named = hasEffects ? undefined : REWORKED.find(({ current }) => current.name === spell.name);
  const isCurrent = named && fingerprintOf(plainSpellOf(named.current).description) === fingerprint;
  return named && !isCurrent ? { ...named, edit: "text" } : undefined;
}

function editOf(item: Item.Implementation, spell: Item.Implementation, old: OldSpell): Edit | undefined {
  const held = heldSpell(item);
  if (held && !hasOldScrollText(item, spell, old)) return "text";
  const hasOldLevel = (held ?? old).level === old.level;
  return hasOldLevel && matches(spell._source, ownFields(old)) ? undefined : "fields";
}

function hasOldScrollText(scroll: Item.Implementation, spell: Item.Implementation, old: OldSpell): boolean {
  const text = readItemMagic(scroll).realIdentity?.description ?? descriptionOf(scroll);
  const [opening = "", heading = "", ...rest] = paragraphsOf(text);
  // A scroll that was made from a book has the game system's words for the range and the duration, or none.
  const parts = [old, host.readSpell(spell) ?? old].flatMap(({ range, duration }) => [
    `Range: ${range}`,
    `Duration: ${duration}`,
  ]);
  const known = paragraphsOf([`${spell.name}, level ${old.level}`, ...parts].map(asParagraph).join(""));
  const hasOldHeading = heading.split(" · ").every((part) => known.includes(part));
  return derivedId(opening) === OLD_SCROLL_OPENING && hasOldHeading && derivedId(...rest) === old.fingerprint;
}

/** The item data that holds a spell's level, range, duration, save and roll. */
export function fieldsOf(spell: Omit<PlainSpell, "description">) {
  const plain = { ...spell, description: "" };
  return { system: host.spellSystem(plain), flags: { [MODULE_ID]: { ...spellMarkFlags(plain) } } };
}

/** Leaves out the fields that are alike for every spell, such as its list or how it is prepared. */
function ownFields(spell: OldSpell): object {
  const unlike = { level: 0, range: "?", duration: "?", allowsSave: !spell.allowsSave, roll: "?" };
  return foundry.utils.diffObject(fieldsOf(unlike), fieldsOf(spell));
}

const asText = (value: unknown) => (typeof value === "number" ? String(value) : (value ?? ""));

/** A game system may add fields, drop those that it does not know, and store a number as text. */
function matches(stored: unknown, expected: unknown): boolean {
  if (stored === undefined) return true;
  if (typeof expected !== "object" || expected === null) return asText(stored) === asText(expected);
  if (Array.isArray(stored) && stored.length !== Object.keys(expected).length) return false;
  return Object.entries(expected).every(([key, value]) =>
    matches((stored as Record<string, unknown> | null)?.[key], value),
  );
}
