// Scrolls: writing a spell on one, disguising one, and copying one into a spell book.
import { isSpellLevel } from "../../engine/limits.js";
import { isSameData } from "../../engine/same-data.js";
import { nameOf } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { asParagraph } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import type { PlainSpell } from "../../hosts/host.js";
import { isScroll, ITEM_ROLES, type ItemRole } from "../../hosts/item-roles.js";
import { rangeAndDuration } from "../../hosts/shared/spell-facts.js";
import { readCaster, type Caster } from "../casting/caster.js";
import { newFlags, saveFlags } from "../storage/flags.js";
import { readItemMagic, saveItemMagic, type HeldSpell, type ItemMagic } from "../storage/item-magic.js";
import { withActorLock } from "../storage/locks.js";
import { isScrollPicture, scrollPicture } from "../tokens/pictures.js";
import { gearData, priceOf, priceText, priceUpdate, scrollPrice, scrollPriceData } from "./gear.js";
import { createItem, descriptionOf, descriptionPathOf, fitsInBook, freshCopy, heldSpell } from "./items.js";

export interface SpellData {
  name: string;
  type: string;
  img?: string | null;
  system: object;
  effects?: unknown[];
}

/** The flags that go with a spell when it is written on a scroll, or copied from one. */
const NO_RULES = { requirement: null, limit: null, effects: null } satisfies Partial<ItemMagic>;
type Rules = Pick<ItemMagic, keyof typeof NO_RULES>;

/** Leaves out the rules that are not set. */
const rulesOf = (source: Partial<Rules>): Partial<Rules> =>
  Object.fromEntries(Object.entries(source).filter(([key, value]) => key in NO_RULES && value));

type SpellFacts = Omit<PlainSpell, "allowsSave"> & Partial<Rules>;

/** The flags that mark an item as a spell, or undefined if the game system has spells of its own. */
export const spellMarkFlags = ({ level, range, duration, description }: SpellFacts) =>
  host.marksSpells ? { plain: { level, range, duration, text: description } } : undefined;

export function copyOfSpell({ name, type, img, system, effects = [] }: SpellData, facts: SpellFacts): HeldSpell {
  const mark = spellMarkFlags(facts);
  const item = { name, type, img, system, ...(effects.length > 0 && { effects }), ...(mark && newFlags(mark)) };
  return { name, level: facts.level, item: JSON.stringify(item) };
}

function factsOf(spell: Item.Implementation): SpellFacts {
  const read = host.readSpell(spell);
  if (!read) throw new Problem(t("Problem.notASpell", { name: spell.name }));
  const { level = 0, range, duration } = read;
  if (!isSpellLevel(level)) throw new Problem(t("Flaw.level", { spell: spell.name }));
  return { level, range, duration, description: descriptionOf(spell), ...rulesOf(readItemMagic(spell)) };
}

/** A scroll's description. It repeats the spell's text, so that it can be read with the module disabled. */
export function scrollText(spell: string, { level, range, duration, description }: SpellFacts): string {
  const heading = [t("Item.holds", { spell, level }), ...rangeAndDuration({ range, duration })];
  return asParagraph(t("Scroll.text")) + asParagraph(heading.join(" · ")) + description + priceText(scrollPrice(level));
}

export function scrollData(spell: SpellData, facts: SpellFacts) {
  const look = { name: t("Scroll.name", { spell: spell.name }), img: scrollPicture(spell.img) };
  return gearData(
    { ...look, form: "scroll", text: scrollText(spell.name, facts), price: scrollPrice(facts.level) },
    { role: "scroll", spell: copyOfSpell(spell, facts), ...rulesOf(facts) },
  );
}

export const scrollOf = (spell: Item.Implementation) => scrollData(spell.toObject(), factsOf(spell));

/** Whether a scroll has a price other than the one for its spell's level. */
function hasOwnPrice(scroll: Item.Implementation): boolean {
  const [price, level = 0] = [priceOf(scroll), heldSpell(scroll)?.level];
  return price !== undefined && !isSameData(price, scrollPriceData(level));
}

/** Writes a copy of a spell on a piece of gear. Its name, picture, price and text change too, unless they are the user's. */
export async function writeSpellOnScroll(scroll: Item.Implementation, spell: Item.Implementation): Promise<void> {
  const [own, given] = [readItemMagic(scroll), factsOf(spell)];
  const copy = copyOfSpell(spell.toObject(), given);
  const description = descriptionOf(scroll);
  const changes = {
    ...(scroll.name === t("Scroll.name", { spell: own.spell?.name ?? "" }) && {
      name: t("Scroll.name", { spell: spell.name }),
    }),
    ...(isScrollPicture(scroll.img) && { img: scrollPicture(spell.img) }),
    ...((!description || description.includes(t("Scroll.text"))) && {
      [descriptionPathOf(scroll)]: scrollText(spell.name, given),
    }),
    ...(!own.realIdentity && !hasOwnPrice(scroll) && priceUpdate(scrollPriceData(given.level))),
  };
  const magic = {
    role: "scroll",
    spell: copy,
    ...NO_RULES,
    ...rulesOf(given),
    // Rules that were typed on a blank scroll are for the first spell that it gets.
    ...(!own.spell && rulesOf(own)),
  };
  if (heldSpell(scroll)?.item !== copy.item) await saveFlags(scroll, magic, changes);
  // The copy has no flags, so it is the same for a spell that has been given other effects since.
  else if (given.effects) await saveItemMagic(scroll, { effects: given.effects });
}

/** Changes an item's role. An item that no longer holds a spell loses it, with its rules. */
export function saveRole(item: Item.Implementation, role: ItemRole | null): Promise<void> {
  const losesSpell = isScroll(item) && !(role && ITEM_ROLES[role].holdsSpell);
  return saveItemMagic(item, { role, ...(losesSpell && { spell: null, ...NO_RULES }) });
}

/** Hides a scroll's name, picture, price and text. A null `falseName` restores them, after any text written meanwhile. */
export async function disguise(scroll: Item.Implementation, falseName: string | null): Promise<void> {
  const { realIdentity } = readItemMagic(scroll);
  if (falseName === (realIdentity ? scroll.name : null)) return;
  const price = priceOf(scroll);
  const real = realIdentity ?? {
    name: scroll.name,
    description: descriptionOf(scroll),
    img: scroll.img,
    ...(price && { price }),
  };
  const contents = {
    [descriptionPathOf(scroll)]: falseName ? "" : descriptionOf(scroll) + real.description,
    ...priceUpdate(real.price && falseName ? host.priceSystem?.(0) : real.price),
  };
  const look = {
    name: falseName ?? real.name,
    img: falseName ? Item.implementation.DEFAULT_ICON : (real.img ?? scroll.img),
    ...(!(realIdentity && falseName) && contents),
  };
  await saveFlags(scroll, { realIdentity: falseName ? real : null }, look);
}

export const isDisguised = (item: Item.Implementation): boolean => readItemMagic(item).realIdentity !== null;

/** Whether this actor has a spell book that can take this scroll's spell, and does not have it yet. */
export function mayCopy({ actor, kind }: Caster, scroll: Item.Implementation): boolean {
  const spell = heldSpell(scroll);
  if (!spell || !fitsInBook(spell.level) || isDisguised(scroll) || kind !== "arcane") return false;
  return !actor.items.some((item) => item.name === spell.name && readItemMagic(item).role === "chaos");
}

export function copyToBook(actor: Actor.Implementation, scroll: Item.Implementation): Promise<Item.Implementation> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    const { spell, ...magic } = readItemMagic(scroll);
    if (!spell || !mayCopy(readCaster(actor), scroll)) throw new Problem(t("Loot.cannotCopy", { name: nameOf(actor) }));
    const data = freshCopy(JSON.parse(spell.item) as object, "spell");
    return createItem(actor, foundry.utils.mergeObject(data, newFlags({ role: "chaos", ...rulesOf(magic) })));
  });
}
