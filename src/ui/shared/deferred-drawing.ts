/** Puts off drawing what is on a closed tab until it opens. It is then drawn before the browser paints. */
export class DeferredDrawing {
  #observer: MutationObserver | undefined;

  /** Draws now or, if `isHidden`, once a change to the attributes of `tab` ends that. It replaces the last request. */
  request(tab: Element | undefined, isHidden: () => boolean, draw: () => void): void {
    this.cancel();
    if (!tab || !isHidden()) return draw();
    this.#observer = new MutationObserver(() => this.request(tab, isHidden, draw));
    this.#observer.observe(tab, { attributes: true });
  }

  cancel(): void {
    this.#observer?.disconnect();
  }
}
