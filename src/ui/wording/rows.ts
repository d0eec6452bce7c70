import { amountText } from "../../engine/amounts.js";
import { fullReach } from "../../engine/draws.js";
import type { Effect, TableKey } from "../../engine/effects.js";
import { lookUpString, plural, t, type Values } from "../../foundry/i18n.js";
import type { DrawSnapshot } from "../../play/storage/draws.js";
import { lengthText } from "./numbers.js";

export const tableName = (table: TableKey): string => t(`Table.${table}`);

export const rowName = (table: TableKey, row: string): string => lookUpString(`Row.${table}.${row}.name`);

interface RowWords {
  name: string;
  /** The text, with every number filled in. A deepened row has two paragraphs. */
  paragraphs: string[];
}

export function rowWords({ table, row, variant, name, text, fault, outcomes }: DrawSnapshot): RowWords {
  const titled = (title: string) => (variant === "deepened" ? t("Card.deepened", { name: title }) : title);
  if (row === undefined) {
    if (text !== undefined) return { name: t("Card.refereesWord"), paragraphs: [text] };
    const reason = fault === "gap" ? "Card.noRow" : "Card.usedUp";
    return { name: t(`${reason}.name`), paragraphs: [t(`${reason}.text`)] };
  }
  if (text !== undefined)
    return { name: name ? titled(name) : variant === "deepened" ? t("Card.again") : "", paragraphs: [text] };
  const part = (key: string) => lookUpString(`Row.${table}.${row}.${key}`, placeholderValues(outcomes));
  const paragraphs = variant === "deepened" ? [part("text"), part("deepened")] : [part(variant ?? "text")];
  return { name: titled(name?.length ? name : part("name")), paragraphs };
}

/** The placeholder values for a built-in row's text. If two effects fill the same one, the first wins. */
export const placeholderValues = (effects: readonly Effect[]): Values =>
  Object.assign({}, ...effects.map(placeholdersOf).reverse()) as Values;

function placeholdersOf(effect: Effect): Values {
  const duration = "lasts" in effect && effect.lasts ? { duration: lengthText(effect.lasts) } : undefined;
  if (effect.kind === "shift") return { levels: plural("Card.levels", Math.abs(effect.levels)) };
  if (!("amount" in effect)) return { ...duration };
  const name = effect.kind === "figure" ? effect.name : effect.kind === "ability-loss" ? "loss" : effect.kind;
  return { [name]: amountText(effect.amount), ...duration };
}

const LONGEST_NAME = 40;
/** The end of a sentence, but not the full stop of a short abbreviation such as "St.". */
const SENTENCE_END = /(?<=.{4})[.:;!?]+(?: |$)|。/;
/** A last word, or a surrogate pair, that was cut in half. */
const CUT_SHORT = /,?\s+\S*$|\p{Surrogate}$/u;

/** Makes a name for a row that has only a text, from the start of its first sentence. */
export function nameFromText(text: string): string {
  const [first = ""] = text.split(SENTENCE_END);
  return first.length > LONGEST_NAME
    ? t("ShortenedName", { start: first.slice(0, LONGEST_NAME).replace(CUT_SHORT, "") })
    : first;
}

/** Says whom a draw affects, or returns undefined for the caster alone. `kin` is the name of their nearest kin. */
export function reachText(draw: Pick<DrawSnapshot, "reach" | "area">, kin?: string | null): string | undefined {
  const reach = fullReach(draw);
  const kinSteps = reach.filter((step) => step === "kin").length;
  if (kinSteps === 0) return reach.length > 0 ? t("Reach.area") : undefined;
  const sentences = [
    reach[0] === "area" ? t("Reach.victimsKin") : kin ? t("Reach.named", { kin }) : t("Reach.kin"),
    kinSteps > 1 && plural("Reach.further", kinSteps - 1),
    reach.includes("area", 1) && t("Reach.around"),
  ];
  return sentences.filter(Boolean).join(" ");
}
