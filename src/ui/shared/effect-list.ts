// The editor of one effect, and of a list of them. Each holds the other: a row or a spell lists its effects, a condition
// or mark its ongoing effects, and a trigger its results.
import { FACE_SETS, facesText, type Line } from "../../engine/effect-lines.js";
import type { Ongoing, UnrolledOutcome } from "../../engine/effects.js";
import { newId } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { ongoingOn } from "../../play/effects/ongoing.js";
import { derivedId } from "../../play/storage/ids.js";
import { ongoingText } from "../wording/ongoing.js";
import { isCarrier, lostOngoing } from "./built-in-effects.js";
import { additionsFor, defaultName, type Addition } from "./effect-additions.js";
import { fieldViews, type EffectOwner } from "./effect-field-views.js";
import { amountProblem, fieldReader, fieldsOf, KINDS_BY_OWNER, partsOf } from "./effect-fields.js";
import { problemsOf, readEffect, type EditedEffect } from "./effect-fields.js";
import { selectOptions } from "./fields.js";
import { render } from "./templates.js";

interface EditorOptions {
  owner: EffectOwner;
  /** The key of a condition or mark that has no name. */
  ownKey?: string;
  /** The key of the mark that a second draw deepens. Its ongoing effects can be for one stage. */
  deepeningKey?: string;
}

export class EffectEditor {
  readonly #opened: EditedEffect;
  readonly #options: EditorOptions;
  readonly #nested: EffectList<EditedEffect>;
  /** A condition with ongoing effects and no name needs a key of its own, or another such would hide it. */
  readonly #spareKey = newId();
  #element!: Element;

  constructor(effect: EditedEffect, options: EditorOptions) {
    this.#opened = effect;
    this.#options = options;
    const nested = (isCarrier(effect) ? effect.ongoing : effect.kind === "trigger" ? effect.effects : []) ?? [];
    const lost = lostOngoing(effect);
    this.#nested = new EffectList<EditedEffect>(
      nested.map((effect) => ({ effect, on: "" })),
      {
        name: "nested",
        owner: options.owner === "carrier" ? "trigger" : "carrier",
        additions: lost.length > 0 ? [{ label: t("Editor.adds.builtIn"), effects: lost, isOnce: true }] : [],
      },
    );
  }

  /** The context for the `effect-fields` template, with the options for the effect's kind. */
  view(): object {
    const [effect, { owner }] = [this.#opened, this.#options];
    // An ongoing effect keeps the kind that it was added as.
    const kinds = KINDS_BY_OWNER[owner].filter((kind) => owner !== "carrier" || kind === effect.kind);
    const names = kinds.flatMap((kind) => fieldsOf(kind));
    return {
      kind: effect.kind,
      kinds: selectOptions(effect.kind, kinds, (kind) => t(`Editor.kinds.${kind}`)),
      fields: Object.entries(fieldViews({ ...effect, label: this.#openedName() }, owner)).flatMap(([name, view]) =>
        view && names.includes(name) ? { ...view, name } : [],
      ),
      nested: names.includes("nested") && {
        title: t(owner === "carrier" ? "Editor.results" : "Editor.ongoing"),
        ...this.#nested.view(),
      },
    };
  }

  attach(element: Element): void {
    this.#element = element;
    this.#nested.attach(element);
  }

  /** The result fits its schema only if the fields are valid. */
  read(): EditedEffect {
    const field = fieldReader(this.#element);
    const nested = this.#nested.read().map(({ effect }) => effect);
    // An empty list says that the referee removed them all.
    const hasList = nested.length > 0 || (isCarrier(this.#opened) && this.#opened.ongoing !== undefined);
    const ongoing = hasList ? (nested as Ongoing[]) : undefined;
    const [kind, name] = [field("kind"), field("label")];
    const label = name || (kind === "condition" && this.#options.owner !== "row" ? defaultName(ongoing) : "");
    const own = { key: this.#keyFor(kind, name, nested.length > 0), label, ...(ongoing && { ongoing }) };
    return readEffect(field, { own, results: nested as UnrolledOutcome[] });
  }

  /** Shows the fields that the effect has, and marks those that cannot be saved. `hasStages` is its carrier's. */
  update(hasStages = false): void {
    const [field, { owner }, effect] = [fieldReader(this.#element), this.#options, this.read()];
    const shown = fieldsOf(effect.kind, field).filter((name) => name !== "stage" || hasStages || field(name));
    // A disabled field is hidden, and is not validated.
    for (const group of this.#parts<HTMLFieldSetElement>("[data-chaos-part]")) {
      group.disabled = !shown.includes(group.dataset.chaosPart ?? "");
    }
    this.#nested.update(this.#deepens(effect));

    const problems = problemsOf(effect, owner);
    if (!hasStages) problems.stage = t("Editor.problems.noStages");
    for (const input of this.#parts<HTMLInputElement>("[name]")) {
      const problem = "chaosAmount" in input.dataset ? amountProblem(input.value, owner) : problems[input.name];
      input.setCustomValidity(problem ?? "");
    }
    this.#describe(effect);
  }

  #parts<Part extends HTMLElement>(selector: string): Part[] {
    return partsOf<Part>(this.#element, selector);
  }

  /** Words an ongoing effect above its fields, and a built-in condition's or mark's below them. */
  #describe(effect: EditedEffect): void {
    for (const summary of this.#parts("summary")) {
      const isValid = !this.#element.querySelector(":invalid");
      summary.textContent = isValid ? ongoingText(effect as Ongoing) : (summary.dataset.chaosUnfinished ?? "");
    }
    const name = effect.kind === "condition" ? effect.label : undefined;
    if (this.#options.owner !== "row") this.#parts("[name=label]")[0]?.setAttribute("placeholder", name ?? "");
    const builtIn = isCarrier(effect) && effect.label === undefined ? ongoingOn(effect) : [];
    const items = builtIn.map((rule) =>
      Object.assign(document.createElement("li"), { textContent: ongoingText(rule) }),
    );
    this.#parts(".chaos-built-in")[0]?.replaceChildren(...items);
  }

  #deepens(effect: EditedEffect): boolean {
    if (effect.kind !== "mark") return false;
    const hadStages = this.#opened.kind === "mark" && this.#opened.ongoing?.some(({ stage }) => stage);
    return effect.key === this.#options.deepeningKey || Boolean(hadStages);
  }

  /** A default name is shown as none, so that it follows the effects. Returns undefined for a built-in effect. */
  #openedName(): string | undefined {
    const effect = this.#opened;
    const label = "label" in effect ? effect.label : undefined;
    const isDefault =
      effect.kind === "condition" && this.#options.owner !== "row" && label === defaultName(effect.ongoing);
    return isDefault ? "" : label;
  }

  /** Conditions with the same name are one condition, whatever gives them. One that keeps its name keeps its key. */
  #keyFor(kind: string, name: string, hasOngoing: boolean): string {
    const { owner, ownKey = "", deepeningKey } = this.#options;
    if (owner === "actor") return ownKey;
    const openedKey = isCarrier(this.#opened) && this.#opened.kind === kind ? this.#opened.key : "";
    if (kind === "mark" && openedKey === deepeningKey) return openedKey;
    const keptKey = this.#openedName() === name ? openedKey : "";
    if (kind === "condition" && !name && hasOngoing) return keptKey && keptKey !== ownKey ? keptKey : this.#spareKey;
    return keptKey || (name ? derivedId(name.toLowerCase()) : ownKey);
  }
}

interface ListOptions extends EditorOptions {
  /** Tells apart the lists of one form. */
  name: string;
  /** When a line can apply, besides always and on faces of the d6: the label for each value. */
  occasions?: Record<string, string>;
  /** Buttons besides the usual ones. */
  additions?: Addition[];
}

interface ListedEffect<Effect> {
  effect: Effect;
  on: Line["on"];
}

export class EffectList<Effect extends EditedEffect = Line["effect"]> {
  readonly #options: ListOptions;
  readonly #additions: Addition[];
  readonly #opened: (ListedEffect<Effect> & { editor: EffectEditor })[];
  /** The editor of each line, in order. */
  readonly #editors = new Map<Element, EffectEditor>();
  /** For each line that the list opened with: its effect, and what its fields made of that. */
  readonly #asOpened = new WeakMap<EffectEditor, { effect: Effect; asRead: string }>();

  constructor(lines: readonly ListedEffect<Effect>[], options: ListOptions) {
    this.#options = options;
    this.#additions = [...additionsFor(options.owner), ...(options.additions ?? [])];
    this.#opened = lines.map(({ effect, on }) => ({ effect, on, editor: new EffectEditor(effect, options) }));
  }

  /** The context for the `effect-list` template. */
  view(): object {
    const lines = this.#opened.map(({ editor, on }) => this.#lineView(editor, on));
    return { name: this.#options.name, lines, additions: this.#additions };
  }

  /** Takes charge of the list's markup. Adding or removing a line then fires an `input` event on the form. */
  attach(within: Element): void {
    const [root] = partsOf(within, `[data-chaos-list=${this.#options.name}]`);
    if (!root) return;
    root.addEventListener("click", ({ target }) => this.#onClick(target as Element, root));
    for (const [index, { editor, effect }] of this.#opened.entries()) {
      this.#adopt(root.children[index] as Element, editor);
      this.#asOpened.set(editor, { effect, asRead: JSON.stringify(editor.read()) });
    }
  }

  /** A line whose fields are unchanged gives the very effect that it opened with, so that nothing unshown is lost. */
  read(): (ListedEffect<Effect> & { element: Element })[] {
    return Array.from(this.#editors, ([element, editor]) => {
      const [edited, opened] = [editor.read() as Effect, this.#asOpened.get(editor)];
      const effect = opened?.asRead === JSON.stringify(edited) ? opened.effect : edited;
      return { effect, on: fieldReader(element)("on"), element };
    });
  }

  /** `hasStages` says that the list is of a mark that deepens. */
  update(hasStages = false): void {
    for (const editor of this.#editors.values()) editor.update(hasStages);
  }

  #adopt(line: Element, editor: EffectEditor): void {
    editor.attach(line);
    this.#editors.set(line, editor);
    // The browser cannot show what is wrong with a field that is folded away.
    line.addEventListener("invalid", () => unfold(partsOf(line, "details")), { capture: true });
    // An unfolded line makes the dialog taller, and the dialog finds its place again on an `input` event.
    for (const fold of partsOf(line, "details")) fold.addEventListener("toggle", () => announceChange(line));
  }

  #lineView(editor: EffectEditor, on = "") {
    const { owner, occasions = {} } = this.#options;
    const values = [...new Set(["", ...Object.keys(occasions), ...FACE_SETS, on])];
    const labelOf = (value: string) =>
      value ? (occasions[value] ?? t("RowEditor.onFaces", { faces: facesText(value) })) : t("RowEditor.always");
    return {
      ...editor.view(),
      isOngoing: owner === "carrier",
      occasions: owner !== "carrier" && owner !== "trigger" && selectOptions(on, values, labelOf),
    };
  }

  #onClick(target: Element, root: Element): void {
    const button = target.closest<HTMLElement>("[data-chaos-add], [data-chaos-remove]");
    if (button?.closest("[data-chaos-list]") !== root) return;
    const addition = this.#additions[Number(button.dataset.chaosAdd)];
    const buttons = root.lastElementChild as Element;
    const added = addition?.effects.map((effect) => this.#addLine(effect, buttons)).at(0);
    if (!addition) this.#removeLine(button.closest("[data-chaos-effect]") as Element);
    else if (addition.isOnce) button.remove();
    else if (added) unfold(added.querySelectorAll("details"));
    announceChange(root);
    // The focus goes to the new line, or else it would be lost with the removed one.
    const field = added?.querySelector<HTMLElement>("details[open] fieldset :is(input, select):enabled");
    (field ?? (added ?? buttons).querySelector<HTMLElement>("summary, select, button"))?.focus();
  }

  #addLine(effect: EditedEffect, buttons: Element): Element {
    const editor = new EffectEditor(effect, this.#options);
    buttons.insertAdjacentHTML("beforebegin", render("shared/effect-line", this.#lineView(editor)));
    const line = buttons.previousElementSibling as Element;
    this.#adopt(line, editor);
    return line;
  }

  #removeLine(line: Element): void {
    this.#editors.delete(line);
    line.remove();
  }
}

const announceChange = (within: Element) => within.closest("form")?.dispatchEvent(new Event("input"));

function unfold(folds: Iterable<Element>): void {
  for (const fold of folds) fold.setAttribute("open", "");
}
