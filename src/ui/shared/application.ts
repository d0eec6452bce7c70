import { activeElement, renderInFocusedWindow } from "../../foundry/compat.js";
import { listen } from "../../foundry/hooks.js";
import { runOnce } from "./actions.js";
import { carryFocus, focusedIn, ignoreSecondPress, supportKeyboard } from "./focus.js";
import { keepLive } from "./live-views.js";
import { isPressed } from "./pressed.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Animation frames stop in a hidden tab, even if a detached window is visible, so renders use a timer. */
const RENDER_DELAY_MS = 16;

/** The base of the module's windows. Each has one part, `body`, and renders again when the world changes. */
export abstract class ChaosApplication extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["chaos-window"],
    window: { icon: "fa-solid fa-hurricane", resizable: true },
  };

  /** The hooks on which the window renders again. */
  protected abstract readonly hooks: readonly string[];

  /** How long the world must be quiet before the window renders again, in milliseconds. */
  protected readonly renderDelay: number = RENDER_DELAY_MS;

  readonly #opener = activeElement();
  #stopListening: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #html: string | undefined;

  /** Returns the context for the window's template. */
  protected abstract prepareView(): object;

  /** Adds listeners to the window's frame, once. */
  protected abstract addListeners(root: HTMLElement): void;

  /** Whether what the window shows is gone, in which case it closes. */
  protected isObsolete(): boolean {
    return false;
  }

  /** Opens the window with the keyboard's focus in it, or brings the one with this id to the front. */
  async open(): Promise<void> {
    const existing = foundry.applications.instances.get(this.id);
    if (existing?.minimized) void existing.maximize();
    if (existing) return existing.bringToFront();
    await runOnce(`open ${this.id}`, async () => {
      this.#stopListening = listen(this.hooks, () => this.renderSoon());
      await renderInFocusedWindow(this);
      this.element.querySelector<HTMLElement>(".chaos[tabindex]")?.focus();
    });
  }

  /** Renders after a short delay, so that one render serves a click that writes to many documents. */
  renderSoon(delay = this.renderDelay): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (isPressed(this.parts.body)) this.renderSoon();
      else void (this.isObsolete() ? this.close() : this.render());
    }, delay);
  }

  protected override _prepareContext() {
    return Promise.resolve(this.prepareView());
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    keepLive(this.element, () => this.renderSoon());
    supportKeyboard(this.element);
    ignoreSecondPress(this);
    this.addListeners(this.element);
  }

  /** Leaves unchanged markup in place, since replacing it would lose a click that is in progress. */
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const html = result.body?.outerHTML;
    if (!result.body || html === this.#html) return;
    this.#html = html;
    const focused = focusedIn(content);
    super._replaceHTML(result, content, options);
    if (focused) carryFocus(focused, result.body);
  }

  protected override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    if (target.closest(".chaos")) throw new Error(`There is no action ${target.dataset.action ?? ""} here.`);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopListening?.();
    this.#opener?.focus({ preventScroll: true });
  }
}
