// Open sheets and windows, which must also be redrawn when the clock or a setting changes.
const views = new Map<HTMLElement, () => void>();

export function keepLive(element: HTMLElement, redraw: () => void): void {
  forgetClosed();
  views.set(element, redraw);
}

export function stopKeepingLive(element: HTMLElement): void {
  views.delete(element);
}

export function redrawLiveViews(): void {
  forgetClosed();
  for (const redraw of [...views.values()]) redraw();
}

function forgetClosed(): void {
  for (const element of views.keys()) if (!element.isConnected) views.delete(element);
}
