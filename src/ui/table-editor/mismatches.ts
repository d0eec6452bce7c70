// Finds what a row's text says and its effects do not do, for the warnings in the row editor and the list of rows.
import { isDice } from "../../engine/amounts.js";
import { effectsOn, linesOf, type Line } from "../../engine/effect-lines.js";
import type { Effect, Row, TableKey } from "../../engine/effects.js";
import { claimsIn, isSameQuantity, quantitiesOf, unbackedClaims } from "../../engine/mentions.js";
import { applicableText } from "../../engine/row-text.js";
import { t, withoutVeils } from "../../foundry/i18n.js";
import { nouns } from "../../play/tables/nouns.js";
import { isCarrier, lostOngoing, withNested } from "../shared/built-in-effects.js";
import { printedRow } from "../wording/built-in-rows.js";
import { ongoingText } from "../wording/ongoing.js";
import { lineName } from "./effect-lines.js";
import { unbackedModifiers } from "./stated-modifiers.js";

/** A row as it stands in the editor. */
export interface EditedRow {
  text: string;
  lines: readonly Line[];
  area: boolean;
}

/** The built-in row that a row was copied from. */
export interface Original {
  table: TableKey;
  row: Row;
}

export async function mismatchWarnings(opened: EditedRow, now: EditedRow, original?: Original): Promise<string[]> {
  // Some built-in rows state a standing rule, such as 1 hit point a week, that no effect is meant to apply.
  const expected = original ? await numberWarnings(asEdited(original)) : [];
  return [
    ...(await numberWarnings(now)).filter((warning) => !expected.includes(warning)),
    ...ongoingWarnings(now),
    ...[...droppedNames(opened, now), ...droppedRules(opened, now)].map((effect) => t("RowEditor.dropped", { effect })),
  ];
}

/** The list of rows shows these too, since a row that was reworded in Foundry's own sheet may never be opened here. */
export function ongoingWarnings({ text, lines }: Omit<EditedRow, "area">): string[] {
  const effects = lines.map(({ effect }) => effect);
  return [
    ...(effects.flatMap(lostOngoing).length > 0 ? [t("RowEditor.lostOngoing")] : []),
    ...unbackedModifiers(text, effects).map((phrase) => t("RowEditor.unbacked", { phrase })),
  ];
}

const asEdited = ({ table, row }: Original) => ({
  text: withoutVeils(() => printedRow(table, row)).text,
  lines: [...linesOf(row.effects, "firstDraw"), ...linesOf(row.deepened ?? [], "secondDraw")],
});

/** Checks each part of the text against the effects of the same face of the d6 and the same draw. */
async function numberWarnings({ text, lines }: Omit<EditedRow, "area">): Promise<string[]> {
  const warnings = new Set<string>();
  for (const face of "123456") {
    const read = (isAgain: boolean) => applicableText(text, isAgain, () => Promise.resolve(Number(face)));
    const firstDraw = await read(false);
    const secondDraw = (await read(true)).replace(firstDraw, "");
    for (const [stage, part] of Object.entries({ firstDraw, secondDraw })) {
      const effects = effectsOn(lines, (on) => on === "" || on === stage || on.includes(face));
      const unbacked = unbackedClaims(claimsIn(part, nouns()), effects);
      const unbackedLater = unbackedClaims(unbacked, laterEffects(effects));
      for (const claim of unbacked) {
        const { phrase, amount } = claim;
        if (unbackedLater.includes(claim)) warnings.add(t("RowEditor.unbacked", { phrase }));
        else if (isDice(amount)) warnings.add(t("RowEditor.rolledNow", { phrase }));
      }
    }
  }
  return [...warnings];
}

/** What triggers and weaknesses do to the actor, after the row has come up. */
const laterEffects = (effects: readonly Effect[]): Effect[] =>
  effects.flatMap(withNested).flatMap((effect): Effect[] => {
    if (effect.kind === "weakness" && effect.plus) return [{ kind: "damage", amount: effect.plus }];
    return effect.kind === "trigger" ? (effect.effects ?? []) : [];
  });

/** Identifies a line by what it is. The text follows its numbers by itself, and need not state its other details. */
function identity({ effect, on }: Line): string {
  // An unnamed condition's key changes when it gets its first ongoing effect.
  if (effect.kind === "condition" && effect.label === "") return JSON.stringify([effect.kind, on]);
  if ("key" in effect) return JSON.stringify([effect.kind, effect.key, on]);
  return JSON.stringify([{ ...effect, amount: undefined, lasts: undefined, type: undefined, text: undefined }, on]);
}

/** Names what the row has lost since it was opened, where the text has no number by which to find the phrase. */
function droppedNames(opened: EditedRow, now: EditedRow): string[] {
  const claims = claimsIn(opened.text, nouns());
  const isClaimed = ({ effect }: Line) => {
    const [amount] = "amount" in effect ? quantitiesOf(effect) : [];
    return amount && claims.some((claim) => isSameQuantity(claim, amount));
  };
  const kept = new Set(now.lines.map(identity));
  const dropped = opened.lines.filter((line) => !kept.has(identity(line)) && !isClaimed(line));
  return [
    ...dropped.flatMap((line) => lineName(line) ?? []),
    ...(opened.area && !now.area ? [t("RowEditor.area")] : []),
  ];
}

/** Names the triggers and weaknesses that a line no longer has. A modifier is found by its phrase in the text. */
function droppedRules(opened: EditedRow, now: EditedRow): string[] {
  const rulesOf = ({ effect }: Line) =>
    (isCarrier(effect) ? (effect.ongoing ?? []) : [])
      .filter(({ kind }) => kind === "trigger" || kind === "weakness")
      .map(ongoingText);
  const [kept, rules] = [new Set(now.lines.map(identity)), new Set(now.lines.flatMap(rulesOf))];
  return opened.lines
    .flatMap((line) => (kept.has(identity(line)) ? rulesOf(line) : []))
    .filter((rule) => !rules.has(rule));
}
