// The module's dialogs: a DialogV2 with the module's look, whose fields are validated before it is submitted.
import { activeElement, renderInFocusedWindow } from "../../foundry/compat.js";
import { t, type StringKey } from "../../foundry/i18n.js";
import { ignoreHeldEnter, ignoreSecondPress } from "./focus.js";
import { render } from "./templates.js";

interface SubmitButton {
  label: StringKey;
  /** The answer's `button` field, which tells several buttons apart. */
  action?: string;
  class?: string;
}

export interface FormDialog {
  title: string;
  /** HTML in which users' text is already escaped. */
  content: string;
  /** The label of the one submit button, or a list of buttons whose last is the default. */
  submit: StringKey | SubmitButton[];
  cancel?: StringKey;
  width?: number;
  actions?: Record<string, (event: MouseEvent, target: HTMLElement) => void>;
  /** Called when the form is rendered, to add listeners. */
  onRender?: (form: HTMLFormElement) => void;
  /** Called at the start and after each change to a field, to update what depends on the fields. */
  onInput?: (form: HTMLFormElement) => void;
}

/** Shows a form and returns what was submitted, or undefined if it was dismissed. */
export async function formDialog(dialog: FormDialog): Promise<FormData | undefined> {
  const { title, content, submit, cancel, width = 400, actions = {} } = dialog;
  const buttons = typeof submit === "string" ? [{ label: submit }] : submit;
  const opener = activeElement();
  const answered = Promise.withResolvers<unknown>();
  // `DialogV2.wait` renders its dialog itself, which then cannot be the child of a detached window.
  const application = new foundry.applications.api.DialogV2({
    classes: ["chaos-window"],
    window: { title, icon: "fa-solid fa-hurricane", minimizable: true, contentClasses: ["chaos"] },
    position: { width },
    // Foundry would strip attributes such as `pattern` from a string.
    content: Object.assign(document.createElement("div"), { innerHTML: content }),
    actions,
    buttons: [
      { action: "close", label: cancel ? t(cancel) : t("Cancel"), type: "button", class: "chaos-button" },
      ...buttons.map((button) => submitButton(button, button === buttons.at(-1))),
    ],
    submit: (result: unknown) => Promise.resolve(answered.resolve(result)),
  });
  application.addEventListener("render", () => setUpForm(application.element, dialog));
  application.addEventListener("render", () => keepOnScreen(application));
  application.addEventListener("render", () => ignoreSecondPress(application));
  application.addEventListener("close", () => answered.resolve(undefined));
  renderInFocusedWindow(application).catch(answered.reject);
  const answer = await answered.promise;
  opener?.focus({ preventScroll: true });
  return answer instanceof FormData ? answer : undefined;
}

function setUpForm(element: HTMLElement, { onRender, onInput }: FormDialog): void {
  const form = element.querySelector("form") as HTMLFormElement;
  guardSubmission(element);
  onRender?.(form);
  onInput?.(form);
  form.addEventListener("input", () => onInput?.(form));
  // The field is focused anew, since it may have got the focus before it had its listeners.
  const first = form.querySelector<HTMLElement>("[autofocus]");
  first?.blur();
  first?.focus();
}

/** A field or a fold can make the form taller. Placing the window again keeps its buttons on the screen. */
function keepOnScreen(application: foundry.applications.api.DialogV2): void {
  const form = application.element.querySelector("form");
  const place = () => void application.setPosition();
  form?.addEventListener("input", place);
  form?.addEventListener("toggle", place, { capture: true });
}

const submitButton = ({ label, action = "ok", class: look }: SubmitButton, isDefault: boolean) => ({
  action,
  label: t(label),
  default: isDefault,
  class: ["chaos-button", isDefault && "chaos-primary", look].filter(Boolean).join(" "),
  callback(_event: Event, { form }: HTMLButtonElement) {
    const data = new FormData(form ?? undefined);
    data.set("button", action);
    return data;
  },
});

/** Ignores the rest of the double click or key press that opened the dialog, and any submission of invalid fields. */
function guardSubmission(element: HTMLElement): void {
  let hasOwnClick = false;
  const onClick = (event: MouseEvent) => {
    hasOwnClick ||= event.detail <= 1;
    // DialogV2 answers the click itself, before the browser would validate the form.
    const form = (event.target as Element).closest<HTMLButtonElement>("button[type=submit]")?.form;
    if (hasOwnClick && (form?.reportValidity() ?? true)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener("click", onClick, { capture: true });
  element.addEventListener("keydown", ignoreHeldEnter);
}

export const confirmDialog = async (title: string, lines: readonly string[], submit: StringKey): Promise<boolean> =>
  (await formDialog({ title, content: render("shared/confirm", { lines }), submit })) !== undefined;

/** A form's field. The caller's template says which kind of element it is. */
export const fieldIn = (form: HTMLFormElement | null, name: string) =>
  form?.elements.namedItem(name) as HTMLInputElement & Pick<HTMLSelectElement, "selectedIndex">;

export function textIn(data: FormData, name: string): string {
  const value = data.get(name);
  return typeof value === "string" ? value.trim() : "";
}

export const numberIn = (data: FormData, name: string): number => Number(textIn(data, name));

/** Returns the field's value if it is one of the choices. */
export const choiceIn = <Choice extends string>(data: FormData, name: string, choices: readonly Choice[]) =>
  choices.find((choice) => choice === data.get(name));
