// The journal page of the creatures that some rows summon.
import type { Row } from "../../engine/effects.js";
import { openSheet } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { derivedId } from "../../play/storage/ids.js";

export const CREATURES_ID = derivedId("creatures");
const CREATURES_UUID = `Compendium.${MODULE_ID}.rules.JournalEntry.${CREATURES_ID}`;

export const isSummoning = (topic: string): boolean => topic === "attackers" || topic === "servants";

export const summons = ({ effects }: Row): boolean =>
  effects.some((effect) => effect.kind === "ruling" && isSummoning(effect.topic));

/** A link for Foundry's rich text. */
export const creaturesLink = (): string => `@UUID[${CREATURES_UUID}]{${t("Ruling.creatures")}}`;

export async function openCreatures(): Promise<void> {
  const journal = await fromUuid(CREATURES_UUID);
  if (journal instanceof JournalEntry) await openSheet(journal);
}
