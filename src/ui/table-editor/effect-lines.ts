// A row's effects as a flat list of lines. Each line says when it applies.
import { facesText, linesOf, type Line } from "../../engine/effect-lines.js";
import { t } from "../../foundry/i18n.js";
import type { RowParts } from "../../play/tables/own-row.js";
import { tableName } from "../wording/rows.js";
import { summaryWithRules } from "../wording/spell-effects.js";

/** The draws of a row that deepens. */
export const STAGES = ["firstDraw", "secondDraw"] as const;

export const stageOf = (on: string) => STAGES.find((stage) => stage === on);

/** The lines of a row's own effects, without those that the referee added. */
export const baseLines = ({ base: { effects, deepened = [] }, shared }: RowParts): Line[] => [
  ...linesOf(effects.slice(0, shared)),
  ...linesOf(effects.slice(shared), deepened.length > 0 ? "firstDraw" : ""),
  ...linesOf(deepened.slice(shared), "secondDraw"),
];

export function lineName({ effect, on }: Line): string | undefined {
  let name: string | undefined;
  if (effect.kind === "draw") name = t("Effect.draw", { table: tableName(effect.table) });
  else if (effect.kind === "ruling") name = t(`RowEditor.rulings.${effect.topic}`);
  else name = summaryWithRules(effect);
  if (!name || !on) return name;
  const stage = stageOf(on);
  return stage ? t(`Effect.${stage}`, { effect: name }) : t("Effect.on", { effect: name, faces: facesText(on) });
}
