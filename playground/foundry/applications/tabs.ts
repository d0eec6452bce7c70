import { delegate } from "../dom.js";

export interface TabsOptions {
  navSelector: string;
  contentSelector: string;
  initial?: string;
}

/** The tabs of a V1 window. */
export class Tabs {
  active: string | undefined;
  #nav: HTMLElement | null = null;
  #content: HTMLElement | null = null;

  constructor(
    private readonly options: TabsOptions,
    private readonly onChange: (event: Event | null, tabs: Tabs, active: string | undefined) => void,
  ) {
    this.active = options.initial;
  }

  /** Runs before the render hooks, so a tab that a module is about to add again is not there to be restored. */
  bind(root: HTMLElement): void {
    this.#nav = root.querySelector(this.options.navSelector);
    this.#content = root.querySelector(this.options.contentSelector);
    if (!this.#nav) return;
    this.activate(this.active);
    delegate(this.#nav, "click", "[data-tab]", (event, { dataset: { tab } }) => {
      event.preventDefault();
      if (tab !== this.active) this.activate(tab, { triggerCallback: true });
    });
  }

  /** A name that no tab has gives the first tab. */
  activate(name: string | undefined, { triggerCallback = false } = {}): void {
    const links = [...(this.#nav?.querySelectorAll<HTMLElement>("[data-tab]") ?? [])];
    const pages = [...(this.#content?.querySelectorAll<HTMLElement>(".tab[data-tab]") ?? [])];
    this.active = (links.find((link) => link.dataset.tab === name) ?? links[0])?.dataset.tab;
    for (const part of [...links, ...pages]) part.classList.toggle("active", part.dataset.tab === this.active);
    if (triggerCallback) this.onChange(null, this, this.active);
  }
}
