import { MAX_SPELL_LEVEL } from "../engine/limits.js";
import { t } from "../foundry/i18n.js";
import { Problem } from "../foundry/notify.js";
import { host } from "../hosts/active.js";
import { readItemMagic, saveItemMagic, type ScrollSpell } from "./stored/item-magic.js";

interface SpellData {
  name: string;
  type: string;
  img?: string | null;
  system: object;
}

export const copyOfSpell = ({ name, type, img, system }: SpellData, level: number): ScrollSpell => ({
  name,
  level,
  item: JSON.stringify({ name, type, img, system }),
});

/** Writes a copy of a spell on a piece of gear, which then needs the original no more. */
export async function inscribe(scroll: Item.Implementation, spell: Item.Implementation): Promise<void> {
  const read = host.readSpell(spell);
  if (!read) throw new Problem(t("Problem.notASpell", { name: spell.name }));
  const { level = 0 } = read;
  if (level < 1 || level > MAX_SPELL_LEVEL) throw new Problem(t("Flaw.level", { spell: spell.name }));
  const [own, given] = [readItemMagic(scroll), readItemMagic(spell)];
  await saveItemMagic(scroll, {
    role: "scroll",
    spell: copyOfSpell(spell.toObject(), level),
    requirement: own.requirement ?? given.requirement,
    limit: own.limit ?? given.limit,
  });
}

/** The spell that an item casts: itself, or an unsaved item made from a scroll's copy. */
export function spellIn(item: Item.Implementation): Item.Implementation {
  const { role, spell } = readItemMagic(item);
  if (role !== "scroll" || !spell) return item;
  // It borrows the scroll's id, so that buttons on the system's own card find an item that the actor has.
  const data = { ...(JSON.parse(spell.item) as Item.CreateData), _id: item.id };
  return new Item.implementation(data, { parent: item.parent });
}
