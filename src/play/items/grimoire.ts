// The module's own spells, scrolls and relics as items, in folders.
import { GRIMOIRE } from "../../../packs/grimoire.js";
import { RELICS, type WrittenRelic } from "../../../packs/relics.js";
import type { GrimoireSpell } from "../../../packs/spells/grimoire-spell.js";
import { SPELL_LEVELS } from "../../engine/limits.js";
import { t } from "../../foundry/i18n.js";
import { iconPath } from "../../foundry/module.js";
import { asParagraph } from "../../foundry/text.js";
import { host } from "../../hosts/active.js";
import { newFlags } from "../storage/flags.js";
import { derivedId } from "../storage/ids.js";
import { gearData, priceText } from "./gear.js";
import { fitsInBook } from "./items.js";
import { scrollData, spellMarkFlags } from "./scrolls.js";

const ID_LENGTH = 16;

export const packedId = (kind: "spell" | "scroll" | "relic", key: string): string =>
  `${kind}${key}`.padEnd(ID_LENGTH, "0");

const folderId = (level: number | "relics") => derivedId("folder", level);

/** A spell with its text as HTML, and its effects as they are stored. */
export const plainSpellOf = (source: GrimoireSpell) => ({
  ...source,
  description: asParagraph(source.rules) + asParagraph(t("Scroll.catch", { catch: source.catch })),
  effects: JSON.stringify(source.effects),
});

export const grimoireFolders = () =>
  [...SPELL_LEVELS, "relics" as const].map((level, sort) => ({
    _id: folderId(level),
    name: level === "relics" ? t("Relic.title") : t("Known.ofLevel", { level }),
    type: "Item" as const,
    sorting: "a" as const,
    sort,
  }));

export const grimoireItems = () => [...GRIMOIRE.flatMap(spellItems), ...RELICS.map(relicItem)];

function spellItems(source: GrimoireSpell, sort: number) {
  const plain = plainSpellOf(source);
  const { key, name, icon, level, effects } = plain;
  const spell = { name, type: host.itemTypes.spell, img: iconPath(icon), system: host.spellSystem(plain) };
  const placed = (kind: "spell" | "scroll") => ({ _id: packedId(kind, key), folder: folderId(level), sort });
  const flags = newFlags({ role: "chaos", effects, ...spellMarkFlags(plain) });
  return [
    ...(fitsInBook(level) ? [{ ...placed("spell"), ...spell, ...flags }] : []),
    { ...placed("scroll"), ...scrollData(spell, plain) },
  ];
}

function relicItem({ key, name, icon, form, text, price, traits }: WrittenRelic, sort: number) {
  const gear = { name, img: iconPath(icon), form, text: asParagraph(text) + priceText(price), price };
  const data = gearData(gear, { role: "relic", relic: JSON.stringify(traits) });
  return { _id: packedId("relic", key), folder: folderId("relics"), sort, ...data };
}
