let current: MouseEvent | undefined;

/** A game system's cast method is not handed the click that called it, so the click is noted on its way down. */
export function watchClicks(): void {
  window.addEventListener(
    "click",
    (event) => {
      current = event;
      setTimeout(() => {
        if (current === event) current = undefined;
      });
    },
    { capture: true },
  );
}

/** Whether the code now running was started by the second click of a double click. */
export const isRepeatClick = (): boolean => (current?.detail ?? 0) > 1;
