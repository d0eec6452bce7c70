import { parseAmount } from "../../engine/amounts.js";
import { effectsOf, effectsOn, linesOf, type Line } from "../../engine/effect-lines.js";
import type { TableKey } from "../../engine/effects.js";
import { TABLES } from "../../engine/tables/index.js";
import { t, withoutVeils } from "../../foundry/i18n.js";
import { asParagraph } from "../../foundry/text.js";
import { saveFlags } from "../../play/storage/flags.js";
import { derivedId } from "../../play/storage/ids.js";
import { readRowMagic } from "../../play/storage/row-magic.js";
import { resultRange, resultWords, splitRow } from "../../play/tables/own-row.js";
import { fieldIn, formDialog, textIn } from "../shared/dialog.js";
import { effectFormView, fieldReader, OWN, readEffect, showFieldsOfKind } from "../shared/effect-fields.js";
import { render } from "../shared/templates.js";
import { shownWords } from "../wording/built-in-rows.js";
import { rangeText } from "../wording/numbers.js";
import { baseLines, stageOf, STAGES, whenOptions } from "./effect-lines.js";
import { mismatchWarnings, type EditedRow, type Original } from "./mismatches.js";
import { reword } from "./reword.js";

const NEW_LINE: Line = { effect: { kind: "damage", amount: 1 }, on: "" };

/** Edits a row's words and effects. */
export async function editRow(result: TableResult.Implementation, table: TableKey): Promise<void> {
  const parts = splitRow(result, table);
  const { base, added } = parts;
  // The fields are saved as they stand, so they must not hold veiled words.
  const words = withoutVeils(() => shownWords(table, base));
  const isBuiltIn = base.words?.text === undefined;
  const ownKey = base.deepened ? base.key : (result.id ?? "");
  // A figure only feeds the text, so it is kept but not shown.
  const { figure: figures = [], shown = [] } = Object.groupBy(baseLines(parts), ({ effect }) =>
    effect.kind === "figure" ? "figure" : "shown",
  );
  const lineHtml = (line: Line) =>
    render("table-editor/effect-line", lineView(line, ownKey, base.deepened !== undefined));

  let lines: Line[] = [];
  let opened: Line[] | undefined;
  let listMismatches: (() => Promise<void>) | undefined;

  const answer = await formDialog({
    title: t("RowEditor.title", { range: rangeText(...resultRange(result)) }),
    content: render("table-editor/row-editor", {
      ...words,
      area: base.area,
      isBuiltIn,
      isVeiled: JSON.stringify(shownWords(table, base)) !== JSON.stringify(words),
      lines: [...shown, ...linesOf(added)].map(lineHtml),
    }),
    width: 520,
    submit: "Editor.save",
    actions: {
      addLine: (_event, button) =>
        changeLines(button, () => button.insertAdjacentHTML("beforebegin", lineHtml(NEW_LINE))),
      removeLine: (_event, button) => changeLines(button, () => button.closest(".chaos-line")?.remove()),
    },
    onRender(form) {
      listMismatches = mismatchLister(form, keepTextInStep(form, ownKey), originalOf(result));
    },
    onInput(form) {
      lines = readLines(form, ownKey);
      opened ??= lines;
      void listMismatches?.();
    },
  });
  if (!answer) return;

  const [name, text, area] = [textIn(answer, "name"), textIn(answer, "text"), answer.has("area")];
  const areLinesUnchanged = (count?: number) =>
    JSON.stringify(lines.slice(0, count)) === JSON.stringify(opened?.slice(0, count));
  const isReworded = text !== words.text;
  if (name === words.name && !isReworded && area === Boolean(base.area) && areLinesUnchanged()) return;
  const extra = lines.slice(shown.length);
  const stages = Object.fromEntries(STAGES.map((stage) => [stage, effectsOn(lines, (on) => on === stage)]));
  const effects =
    areLinesUnchanged(shown.length) && !extra.some(({ on }) => stageOf(on))
      ? { added: effectsOf(extra) }
      : { effects: effectsOf([...figures, ...lines]), ...stages, added: [] };
  // A copy is recognised by its stored words, so one that stays built-in keeps them.
  const staysBuiltIn = isBuiltIn && !isReworded && !("effects" in effects);
  const stored = resultWords(result);
  const saved = staysBuiltIn ? { name: name === words.name ? stored.name : name, text: stored.text } : { name, text };
  // The description is written only if it changed, so that it keeps any formatting from Foundry's own editor.
  const description = (saved.text !== stored.text || !result.description) && { description: asParagraph(saved.text) };
  await saveFlags(result, { area, ...effects }, { name: saved.name, ...description });
}

function lineView({ effect, on }: Line, ownKey: string, deepens: boolean) {
  // Once a copied corruption is edited, its mark is the row's own.
  const isOwn = ("label" in effect && effect.label !== undefined) || (effect.kind === "mark" && effect.key === ownKey);
  return {
    ...effectFormView({ ...effect, ...(isOwn && { key: OWN }) }, { byHand: false }),
    faces: whenOptions(on, deepens),
  };
}

/** Adds or removes a line, then has the form read its lines again. */
function changeLines(button: HTMLElement, change: () => void): void {
  const form = button.closest("form");
  change();
  form?.dispatchEvent(new Event("input"));
  if (!button.isConnected) form?.querySelector<HTMLElement>("[data-action=addLine]")?.focus();
}

/**
 * When a line's numbers change, changes them in the text too. Otherwise the card would contradict itself. Returns a
 * function that reads the row as it will be once the field that is being typed in is left.
 */
function keepTextInStep(form: HTMLFormElement, ownKey: string): () => EditedRow {
  const text = fieldIn(form, "text");
  /** Each line's effect, as the text last stated it. */
  const stated = new WeakMap<Element, Line["effect"]>();
  const readRow = () => {
    const changes = Array.from(form.querySelectorAll(".chaos-line"), (element) => {
      const { effect, on } = readLine(element, ownKey);
      const old = stated.get(element) ?? effect;
      return { element, old, effect: element.querySelector("input:invalid") ? old : effect, on };
    });
    const [before, after] = [changes.map(({ old }) => old), changes.map(({ effect }) => effect)];
    return { text: reword(text.value, before, after), lines: changes, area: fieldIn(form, "area").checked };
  };
  const update = () => {
    const row = readRow();
    text.value = row.text;
    for (const { element, effect } of row.lines) stated.set(element, effect);
  };
  update();
  form.addEventListener("change", update);
  return readRow;
}

function originalOf(result: TableResult.Implementation): Original | undefined {
  const { copyOf } = readRowMagic(result) ?? {};
  const row = copyOf && TABLES[copyOf.table].rows[copyOf.index];
  return row && { table: copyOf.table, row };
}

/** Returns a function that lists what the text says and no effect does. It does not stop a save: that may be meant. */
function mismatchLister(form: HTMLFormElement, readRow: () => EditedRow, original: Original | undefined) {
  const status = form.querySelector("[role=status]");
  const opened = readRow();
  return async () => {
    const warnings = await mismatchWarnings(opened, readRow(), original);
    // A screen reader would read the same warnings again after each key.
    if (status?.textContent === warnings.join("")) return;
    status?.replaceChildren(
      ...warnings.map((textContent) =>
        Object.assign(document.createElement("p"), { className: "chaos-warning", textContent }),
      ),
    );
  };
}

function readLine(line: Element, ownKey: string): Line {
  const field = fieldReader(line);
  // Conditions with the same name are one condition, whichever row gives them. One with no name is the row's own.
  const label = field("label");
  const key = label ? derivedId(label.toLowerCase()) : ownKey;
  return { effect: readEffect(field, { key, label }), on: field("on") };
}

/** Reads the form's lines. It also shows the right fields for each, and marks those that are invalid. */
function readLines(form: HTMLFormElement, ownKey: string): Line[] {
  const lines = Array.from(form.querySelectorAll(".chaos-line"), (line): Line => {
    const field = fieldReader(line);
    showFieldsOfKind(line, field("kind"));
    const labelInput = line.querySelector<HTMLInputElement>("[name=label]");
    if (labelInput) labelInput.disabled = field(field("kind")) !== OWN;
    return readLine(line, ownKey);
  });
  for (const input of form.querySelectorAll<HTMLInputElement>("[data-chaos-amount]")) {
    const isWrong = input.value.trim() !== "" && parseAmount(input.value) === undefined;
    input.setCustomValidity(isWrong ? t("RowEditor.notAnAmount") : "");
  }
  // A chain cannot branch, so no face of the d6 may have two draws.
  const draws = lines.filter(({ effect }) => effect.kind === "draw");
  const branches = STAGES.some((stage) => {
    const faces = draws.map(({ on }) => (on === "" || on === stage ? "123456" : stageOf(on) ? "" : on)).join("");
    return new Set(faces).size < faces.length;
  });
  for (const select of form.querySelectorAll<HTMLSelectElement>("[name=table]")) {
    select.setCustomValidity(branches ? t("RowEditor.oneDraw") : "");
  }
  return lines;
}
