import type { Data } from "../../shared/objects.js";

/** A form's values by name, typed. Every named control that is not disabled counts, whoever put it there. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    for (const control of form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea)[name]:enabled")) {
      if (control.type === "radio" && !control.checked) this.object[control.name] ??= null;
      else this.object[control.name] = valueOf(control);
    }
  }
}

function valueOf({ type, checked, value, dataset }: HTMLInputElement): unknown {
  if (type === "checkbox") return checked;
  if (dataset.dtype === "Boolean") return value === "true";
  if (dataset.dtype === "Number" || type === "number" || type === "range") return value === "" ? null : Number(value);
  return value;
}
