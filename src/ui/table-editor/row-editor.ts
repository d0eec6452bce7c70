import { effectsOf, effectsOn, linesOf, type Line } from "../../engine/effect-lines.js";
import type { TableKey } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { TABLES } from "../../engine/tables/index.js";
import { t, withoutVeils } from "../../foundry/i18n.js";
import { asParagraph } from "../../foundry/text.js";
import { ongoingOn } from "../../play/effects/ongoing.js";
import { saveFlags } from "../../play/storage/flags.js";
import { readRowMagic } from "../../play/storage/row-magic.js";
import { resultRange, resultWords, splitRow } from "../../play/tables/own-row.js";
import { fieldIn, formDialog, textIn } from "../shared/dialog.js";
import { EffectList } from "../shared/effect-list.js";
import { render } from "../shared/templates.js";
import { shownWords } from "../wording/built-in-rows.js";
import { rangeText } from "../wording/numbers.js";
import { baseLines, stageOf, STAGES } from "./effect-lines.js";
import { mismatchWarnings, type EditedRow, type Original } from "./mismatches.js";
import { reword } from "./reword.js";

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
  // Once a copied corruption is edited, its mark is the row's own, and holds what its key gave it.
  const asOwn = ({ effect, on }: Line): Line => {
    const isCopied = effect.kind === "mark" && effect.key === ownKey && effect.label === undefined;
    return { effect: isCopied ? { ...effect, label: "", ongoing: [...ongoingOn(effect)] } : effect, on };
  };
  const opened = [...shown, ...linesOf(added)].map(asOwn);
  const occasions = base.deepened && Object.fromEntries(STAGES.map((stage) => [stage, t(`RowEditor.${stage}`)]));
  const deepeningKey = base.deepened && ownKey;
  const list = new EffectList(opened, { name: "row", owner: "row", ownKey, deepeningKey, occasions });

  let lines = opened;
  let listMismatches: (() => Promise<void>) | undefined;

  const answer = await formDialog({
    title: t("RowEditor.title", { range: rangeText(...resultRange(result)) }),
    content: render("table-editor/row-editor", {
      ...words,
      area: base.area,
      isBuiltIn,
      isVeiled: !isSameData(shownWords(table, base), words),
      effects: list.view(),
    }),
    width: 600,
    submit: "Editor.save",
    onRender(form) {
      list.attach(form);
      listMismatches = mismatchLister(form, keepTextInStep(form, list), originalOf(result));
    },
    onInput(form) {
      list.update();
      lines = list.read().map(({ effect, on }) => ({ effect, on }));
      refuseBranches(form, lines);
      void listMismatches?.();
    },
  });
  if (!answer) return;

  const [name, text, area] = [textIn(answer, "name"), textIn(answer, "text"), answer.has("area")];
  const areLinesUnchanged = (count?: number) => isSameData(lines.slice(0, count), opened.slice(0, count));
  const isReworded = text !== words.text;
  if (name === words.name && !isReworded && area === Boolean(base.area) && areLinesUnchanged()) return;
  const extra = lines.slice(shown.length);
  const stages = Object.fromEntries(STAGES.map((stage) => [stage, effectsOn(lines, (on) => on === stage)]));
  // A reworded corruption gets no ongoing effects from its key, so those that the editor showed are stored.
  const losesOngoing = isBuiltIn && isReworded && base.deepened !== undefined;
  const effects =
    areLinesUnchanged(shown.length) && !losesOngoing && !extra.some(({ on }) => stageOf(on))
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

/**
 * When a line's numbers change, changes them in the text too. Otherwise the card would contradict itself. Returns a
 * function that reads the row as it will be once the field that is being typed in is left.
 */
function keepTextInStep(form: HTMLFormElement, list: EffectList): () => EditedRow {
  const text = fieldIn(form, "text");
  /** Each line's effect, as the text last stated it. */
  const stated = new WeakMap<Element, Line["effect"]>();
  const readRow = () => {
    const changes = list.read().map(({ effect, on, element }) => {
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

/** A chain cannot branch, so no face of the d6 may have two draws. */
function refuseBranches(form: HTMLFormElement, lines: readonly Line[]): void {
  const draws = lines.filter(({ effect }) => effect.kind === "draw");
  const branches = STAGES.some((stage) => {
    const faces = draws.map(({ on }) => (on === "" || on === stage ? "123456" : stageOf(on) ? "" : on)).join("");
    return new Set(faces).size < faces.length;
  });
  for (const select of form.querySelectorAll<HTMLSelectElement>("[name=table]")) {
    select.setCustomValidity(branches ? t("RowEditor.oneDraw") : "");
  }
}
