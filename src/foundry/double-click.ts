let current: MouseEvent | undefined;

/** A game system's cast method is not handed the click that called it, so the click is noted on its way down. */
export const watchClicks = (within: EventTarget): void => within.addEventListener("click", note, { capture: true });

function note(click: Event): void {
  current = click as MouseEvent;
  setTimeout(() => {
    if (current === click) current = undefined;
  });
}

/** Whether the code now running was started by the second click of a double click. */
export const isRepeatClick = (): boolean => (current?.detail ?? 0) > 1;
