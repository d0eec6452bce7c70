import type { TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { hasString, lookUp, t } from "../../foundry/i18n.js";
import type { Affliction } from "../../play/afflictions.js";
import type { RecordedOutcome } from "../../play/stored/draws.js";
import { reachText, rowWords, tableName } from "./rows.js";

export const CORRUPTION_TABLES = ["minor-corruption", "major-corruption"] as const satisfies TableKey[];

export const corruptionTableOf = (key: string) =>
  CORRUPTION_TABLES.find((table) => TABLES[table].rows.some((row) => row.key === key));

interface Keyed {
  key: string;
  /** For one of the referee's own, this is its name. */
  note?: string;
}

/** A corruption is worded by its table's row; the other marks have strings of their own. */
function markStem(key: string): string {
  const table = corruptionTableOf(key);
  return table ? `Row.${table}.${key}` : `Mark.${key}`;
}

const part = (stem: string, name: string) => (hasString(`${stem}.${name}`) ? lookUp(`${stem}.${name}`) : undefined);

export const conditionName = ({ key, note }: Keyed): string => part(`Condition.${key}`, "name") ?? note ?? key;

export const markName = ({ key, note }: Keyed): string => part(markStem(key), "name") ?? note ?? key;

/** A few words for an effect, to name it on a button. Nothing for one that only feeds the row's text. */
export function outcomeName(outcome: RecordedOutcome): string | undefined {
  switch (outcome.kind) {
    case "damage":
      return t("Effect.damage", { amount: outcome.amount });
    case "condition":
      return conditionName(outcome);
    case "mark":
      return markName(outcome);
    case "ability-loss":
      return t("Effect.loss", { amount: outcome.amount, ability: t(`Ability.${outcome.ability}`) });
    case "insanity":
      return t("Effect.insanity", { amount: outcome.amount });
    case "check":
      return t("Effect.check", { ability: t(`Ability.${outcome.ability}`) });
    case "shift":
      return t("Effect.shift");
    case "referee":
    case "figure":
      return undefined;
  }
}

interface Words {
  name: string;
  paragraphs: (string | undefined)[];
}

/** `deepens` says that an earlier mark has the same key. */
export function afflictionWords(entry: Affliction, about: { deepens?: boolean; kin?: string | null } = {}): Words {
  const { note } = entry;
  switch (entry.kind) {
    case "condition": {
      const text = part(`Condition.${entry.key}`, "text");
      return { name: conditionName(entry), paragraphs: text ? [text, note] : [] };
    }
    case "mark": {
      const deepened = about.deepens ? part(markStem(entry.key), "deepened") : undefined;
      const text = deepened ?? part(markStem(entry.key), "text");
      const name = deepened ? t("Card.deepened", { name: markName(entry) }) : markName(entry);
      return { name, paragraphs: text ? [text, note] : [] };
    }
    case "ability-loss": {
      const { amount, took } = entry;
      const name = t("Effect.loss", { amount, ability: t(`Ability.${entry.ability}`) });
      return { name, paragraphs: [took < amount ? t("Panel.partlyTaken", { took }) : undefined, note] };
    }
    case "insanity":
      return { name: t("Effect.insanity", { amount: entry.amount }), paragraphs: [note] };
    case "check":
      return { name: t("Effect.check", { ability: t(`Ability.${entry.ability}`) }), paragraphs: [t("Panel.checkDue")] };
    case "gift":
      return { name: t("Gift.title"), paragraphs: [t("Gift.due", { level: entry.spellLevel })] };
    case "sacrifice":
      return { name: t(`Sacrifice.${entry.sacrifice}.made`, { victim: entry.victim ?? "" }), paragraphs: [] };
    case "matter": {
      const { name, paragraphs } = rowWords(entry.draw);
      const title = t("Matter.title", { table: tableName(entry.draw.table), row: name });
      return {
        name: title,
        paragraphs: [reachText(entry.draw, about.kin), ...paragraphs, t(`Matter.${entry.matter}`)],
      };
    }
  }
}
