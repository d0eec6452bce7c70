// Brings a world's copies of the first release's spells and scrolls up to date, except for those that were edited.
import { sum } from "../../engine/dice.js";
import { isSameData } from "../../engine/same-data.js";
import { everyActor, type UpdateData } from "../../foundry/documents.js";
import { iconPath } from "../../foundry/module.js";
import { requireReferee } from "../../foundry/permissions.js";
import { roleTraits } from "../../hosts/item-roles.js";
import { flagsUpdate, newFlags } from "../storage/flags.js";
import { readItemMagic } from "../storage/item-magic.js";
import { isScrollPicture, scrollPicture } from "../tokens/pictures.js";
import { priceOf, priceUpdate, scrollPriceData } from "./gear.js";
import { plainSpellOf } from "./grimoire.js";
import { descriptionPathOf, heldSpell, spellIn } from "./items.js";
import { fieldsOf, readOldCopy, type Edit, type OldCopy } from "./old-spells.js";
import { copyOfSpell, scrollText, spellMarkFlags, type SpellData } from "./scrolls.js";

export interface Finding {
  item: Item.Implementation;
  /** The name of the spell in the grimoire. Undefined if the item cannot be read. */
  spell?: string;
  /** Undefined if the item can be brought up to date. */
  leftOut?: Edit | "unreadable";
}

/** Null stands for the world, whose items are in the sidebar. */
type Owner = Actor.Implementation | null;

/** An unlinked token follows its actor in each item that it has not changed. */
function isInherited({ actor, id, _source }: Item.Implementation): boolean {
  const original = actor?.token?.baseActor?.items.get(id ?? "");
  return original !== undefined && isSameData(original._source, _source);
}

function findingsOn(owner: Owner): (Finding & { copy?: OldCopy })[] {
  return (owner?.items.contents ?? game.items.contents).flatMap((item) => {
    if (!roleTraits(item) || isInherited(item)) return [];
    try {
      const copy = readOldCopy(item);
      return copy ? { item, copy, spell: copy.current.name, leftOut: copy.edit } : [];
    } catch {
      // The flags may be damaged or too new, and the game system may refuse a scroll's copy of its spell.
      return { item, leftOut: "unreadable" as const };
    }
  });
}

/** The old spells and scrolls in the sidebar, on actors and on unlinked tokens. */
export const findOldCopies = (): Finding[] => [null, ...everyActor()].flatMap(findingsOn);

/** Makes one write for each owner, and returns how many items changed. An owner whose write fails is left as it is. */
export async function upgradeOldCopies(): Promise<number> {
  requireReferee();
  const actors = everyActor();
  // Tokens are read last. By then they have inherited what they will, and what is still old is their own.
  const waves = [[null, ...actors.filter(({ token }) => !token)], actors.filter(({ token }) => token)];
  let count = 0;
  for (const owners of waves) count += sum(await Promise.all(owners.map(upgradeOwner)));
  return count;
}

async function upgradeOwner(owner: Owner): Promise<number> {
  const updates = findingsOn(owner).flatMap(({ item, copy, leftOut }) =>
    copy && !leftOut ? { _id: item.id, ...upgradeOf(item, copy) } : [],
  );
  if (updates.length === 0) return 0;
  try {
    return (await Item.implementation.updateDocuments(updates, { parent: owner })).length;
  } catch (error) {
    console.error(error);
    return 0;
  }
}

/** It sets only what differs between the two versions, so whatever else a user has set on the item stays. */
function upgradeOf(item: Item.Implementation, { old, current }: OldCopy): UpdateData {
  const plain = plainSpellOf(current);
  const { effects } = plain;
  const spellChanges = foundry.utils.mergeObject(foundry.utils.diffObject(fieldsOf(old), fieldsOf(plain)), {
    ...newFlags(spellMarkFlags(plain) ?? {}),
    [descriptionPathOf(spellIn(item))]: plain.description,
  });
  const held = heldSpell(item);
  if (!held) return flagsUpdate(item, { effects }, spellChanges);

  const spell = copyOfSpell(foundry.utils.mergeObject(JSON.parse(held.item) as SpellData, spellChanges), plain);
  const text = scrollText(held.name, plain);
  const { realIdentity } = readItemMagic(item);
  const picture = isScrollPicture((realIdentity ?? item).img) && { img: scrollPicture(iconPath(current.icon)) };
  const price = (realIdentity?.price ?? priceOf(item)) ? undefined : scrollPriceData(plain.level);
  return realIdentity
    ? flagsUpdate(item, { effects, spell, realIdentity: { description: text, ...picture, ...(price && { price }) } })
    : flagsUpdate(item, { effects, spell }, { [descriptionPathOf(item)]: text, ...picture, ...priceUpdate(price) });
}
