import { fullReach, type Outcome, type TableKey } from "../../engine/effects.js";
import { lookUp, plural, t, type Values } from "../../foundry/i18n.js";
import type { DrawSnapshot } from "../../play/stored/draws.js";
import { durationText } from "./numbers.js";

export const tableName = (table: TableKey): string => t(`Table.${table}`);

export const rowName = (table: TableKey, row: string): string => lookUp(`Row.${table}.${row}.name`);

export interface RowWords {
  name: string;
  /** With every number filled in. A deepened row has two. */
  paragraphs: string[];
}

export function rowWords({ table, row, variant, text, outcomes }: DrawSnapshot): RowWords {
  if (text !== undefined) return { name: t("Card.refereesWord"), paragraphs: [text] };
  if (row === undefined) return { name: t("Card.usedUp.name"), paragraphs: [t("Card.usedUp.text")] };
  const values = Object.assign({}, ...outcomes.map(valuesIn)) as Values;
  const part = (key: string) => lookUp(`Row.${table}.${row}.${key}`, values);
  if (variant !== "deepened") return { name: part("name"), paragraphs: [part(variant ?? "text")] };
  return { name: t("Card.deepened", { name: part("name") }), paragraphs: [part("text"), part("deepened")] };
}

/** What a row's text can quote of an outcome. */
function valuesIn(outcome: Outcome): Values {
  const duration = "lasts" in outcome && outcome.lasts ? { duration: durationText(outcome.lasts) } : undefined;
  if (outcome.kind === "figure") return { [outcome.name]: outcome.amount };
  if (outcome.kind === "shift") return { levels: plural("Card.levels", Math.abs(outcome.levels)) };
  if (outcome.kind === "ability-loss") return { loss: outcome.amount, ...duration };
  return "amount" in outcome ? { [outcome.kind]: outcome.amount } : { ...duration };
}

/** Whom a draw befalls, if not the caster alone. `kin` is the name that the caster gave their nearest. */
export function reachText(draw: Pick<DrawSnapshot, "reach" | "area">, kin?: string | null): string | undefined {
  const reach = fullReach(draw);
  const kinSteps = reach.filter((step) => step === "kin").length;
  if (kinSteps === 0) return reach.length > 0 ? t("Reach.area") : undefined;
  const nearest = reach[0] === "area" ? t("Reach.victimsKin") : kin ? t("Reach.named", { kin }) : t("Reach.kin");
  const who = kinSteps > 1 ? plural("Reach.further", kinSteps - 1, { who: nearest }) : nearest;
  return t(reach.slice(1).includes("area") ? "Reach.around" : "Reach.befalls", { who });
}
