// The module's own spells as items. The build packs them; where there is no pack, the referee creates them.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import type { GrimoireSpell } from "../../../packs/spells/grimoire-spell.js";
import { firstCreated } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { iconPath } from "../../foundry/module.js";
import { requireReferee } from "../../foundry/permissions.js";
import { asParagraph } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import { newFlags } from "../storage/flags.js";
import { fitsInBook } from "./items.js";
import { scrollData, spellMarkFlags } from "./scrolls.js";

const ID_LENGTH = 16;

/** A spell with its text as HTML, and its effects as they are stored. */
export const plainSpellOf = (source: GrimoireSpell) => ({
  ...source,
  description: asParagraph(source.rules) + asParagraph(t("Scroll.catch", { catch: source.catch })),
  effects: JSON.stringify(source.effects),
});

export function grimoireItems() {
  return GRIMOIRE.flatMap((source, sort) => {
    const plain = plainSpellOf(source);
    const { key, name, icon, effects } = plain;
    const spell = { name, type: host.itemTypes.spell, img: iconPath(icon), system: host.spellSystem(plain) };
    const placed = (kind: string) => ({ _id: `${kind}${key}`.padEnd(ID_LENGTH, "0"), sort });
    const flags = newFlags({ role: "chaos", effects, ...spellMarkFlags(plain) });
    return [
      ...(fitsInBook(source.level) ? [{ ...placed("spell"), ...spell, ...flags }] : []),
      { ...placed("scroll"), ...scrollData(spell, plain) },
    ];
  });
}

/** Creates the spells and scrolls that the world lacks, and returns how many that was. */
export async function createGrimoire(): Promise<number> {
  requireReferee();
  const missing = grimoireItems().filter(({ _id }) => !game.items.has(_id));
  if (missing.length === 0) return 0;
  const name = t("Scroll.folder");
  const folder =
    game.folders.find((found) => found.type === "Item" && found.name === name) ??
    (await firstCreated({ name }, Folder.implementation.createDocuments([{ name, type: "Item" }])));
  const data = missing.map((item) => ({ ...item, folder: folder.id }) as Item.CreateData);
  await firstCreated({ name }, Item.implementation.createDocuments(data, { keepId: true }));
  return missing.length;
}
