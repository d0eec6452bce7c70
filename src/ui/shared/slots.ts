/** Draws the parts of a dialog that follow its fields. Each goes into the element with that `data-chaos-slot`. */
export function fillSlots(form: HTMLFormElement, parts: Record<string, string>): void {
  for (const slot of form.querySelectorAll<HTMLElement>("[data-chaos-slot]")) {
    const html = parts[slot.dataset.chaosSlot ?? ""];
    if (html !== undefined) slot.innerHTML = html;
  }
}
