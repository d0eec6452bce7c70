// The editor of a list of effects, for a table's row and for a spell. It has a line for each, which says when it applies.
import { parseAmount } from "../../engine/amounts.js";
import { FACE_SETS, facesText, type Line } from "../../engine/effect-lines.js";
import { t } from "../../foundry/i18n.js";
import { derivedId } from "../../play/storage/ids.js";
import { effectFormView, fieldReader, OWN, readEffect, showFieldsOfKind, type EffectOwner } from "./effect-fields.js";
import { selectOptions } from "./fields.js";
import { render } from "./templates.js";

/** A button that adds a line, with the effect that the line starts as. */
interface Addition {
  label: string;
  effect: Line["effect"];
}

interface ListOptions {
  /** Tells apart the lists of one form. */
  name: string;
  owner: Exclude<EffectOwner, "actor">;
  /** The key of a condition or mark that has no name. */
  ownKey?: string;
  /** When a line can apply, besides always and on faces of the d6: the label for each value. */
  occasions?: Record<string, string>;
  additions?: Addition[];
}

export interface EditedLine extends Line {
  element: Element;
}

export class EffectList {
  readonly #lines: readonly Line[];
  readonly #options: ListOptions;
  readonly #additions: Addition[];
  /** For each line that the list opened with: its effect, and what its fields made of that. */
  readonly #opened = new WeakMap<Element, { effect: Line["effect"]; asRead: string }>();
  #root: Element | null = null;

  constructor(lines: readonly Line[], options: ListOptions) {
    this.#lines = lines;
    this.#options = options;
    this.#additions = [{ label: t("Panel.add"), effect: { kind: "damage", amount: 1 } }, ...(options.additions ?? [])];
  }

  /** The context for the `effect-list` template. */
  view(): object {
    const lines = this.#lines.map((line) => this.#lineView(line));
    return { name: this.#options.name, lines, additions: this.#additions };
  }

  /** Takes charge of the list's markup. Adding or removing a line then fires an `input` event on the form. */
  attach(form: HTMLFormElement): void {
    this.#root = form.querySelector(`[data-chaos-list=${this.#options.name}]`);
    this.#root?.addEventListener("click", ({ target }) => this.#onClick(target as Element, form));
    for (const [index, element] of this.#elements().entries()) {
      const effect = this.#lines[index]?.effect;
      if (effect) this.#opened.set(element, { effect, asRead: JSON.stringify(this.#readFields(element, effect)) });
    }
  }

  /** A line whose fields are unchanged gives the very effect that it opened with, so that nothing unshown is lost. */
  read(): EditedLine[] {
    return this.#elements().map((element) => {
      const opened = this.#opened.get(element);
      const edited = this.#readFields(element, opened?.effect);
      const effect = opened?.asRead === JSON.stringify(edited) ? opened.effect : edited;
      return { effect, on: fieldReader(element)("on"), element };
    });
  }

  /** Shows each line the fields of its kind, and marks the amounts that cannot be read. */
  update(): void {
    for (const element of this.#elements()) {
      showFieldsOfKind(element, fieldReader(element)("kind"));
      for (const input of element.querySelectorAll<HTMLInputElement>("[data-chaos-amount]")) {
        input.setCustomValidity(amountProblem(input.value) ?? "");
      }
    }
  }

  #elements(): Element[] {
    return [...(this.#root?.querySelectorAll(".chaos-line") ?? [])];
  }

  #lineView({ effect, on }: Line) {
    const { owner, occasions = {} } = this.#options;
    const values = new Set(["", ...Object.keys(occasions), ...FACE_SETS, on]);
    const onFaces = (faces: string) => t("RowEditor.onFaces", { faces: facesText(faces) });
    return {
      ...effectFormView({ ...effect, ...(labelOf(effect) !== undefined && { key: OWN }) }, owner),
      occasions: selectOptions(on, [...values], (value) =>
        value ? (occasions[value] ?? onFaces(value)) : t("RowEditor.always"),
      ),
    };
  }

  #readFields(element: Element, opened?: Line["effect"]): Line["effect"] {
    const field = fieldReader(element);
    const label = field("label");
    // Conditions with the same name are one condition, whatever gives them. One that keeps its name keeps its key.
    const keptKey = opened && "key" in opened && opened.label === label ? opened.key : undefined;
    const key = keptKey ?? (label ? derivedId(label.toLowerCase()) : (this.#options.ownKey ?? ""));
    return readEffect(field, { key, label });
  }

  #onClick(target: Element, form: HTMLFormElement): void {
    const button = target.closest<HTMLElement>("[data-chaos-add], [data-chaos-remove]");
    if (!button) return;
    const addition = this.#additions[Number(button.dataset.chaosAdd)];
    const lineHtml = ({ effect }: Addition) => render("shared/effect-line", this.#lineView({ effect, on: "" }));
    if (addition) button.parentElement?.insertAdjacentHTML("beforebegin", lineHtml(addition));
    else button.closest(".chaos-line")?.remove();
    form.dispatchEvent(new Event("input"));
    // The focus goes to the new line, or else it would be lost with the removed one.
    const next = addition ? this.#elements().at(-1) : this.#root;
    next?.querySelector<HTMLElement>(addition ? "[name=kind]" : "[data-chaos-add]")?.focus();
  }
}

const labelOf = (effect: Line["effect"]) => ("label" in effect ? effect.label : undefined);

/** Returns undefined for an amount, and for a blank. */
export const amountProblem = (text: string): string | undefined =>
  text.trim() !== "" && parseAmount(text) === undefined ? t("RowEditor.notAnAmount") : undefined;
