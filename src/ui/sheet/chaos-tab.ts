import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { rootOf, type ActorSheet } from "../../foundry/sheets.js";
import type { Anchors } from "../../hosts/host.js";
import { DeferredDrawing } from "../shared/deferred-drawing.js";
import { makeKeyboardAccessible } from "../shared/focus.js";
import { PanelMount } from "./panel-mount.js";

const ACTIVE = "active";

/** Is on a sheet's window while this tab is open. A V1 sheet keeps that through a render: see sheet.css. */
const TAB_IS_OPEN = "chaos-tab-open";

/** The Chaos panel as a tab of a sheet. It is drawn only while that tab is open, so other tabs render no slower. */
export class ChaosTab {
  readonly #panel: PanelMount;
  readonly #otherTabs = new DeferredDrawing();
  #link: HTMLElement | undefined;
  #body: HTMLElement | undefined;

  constructor(readonly sheet: ActorSheet) {
    this.#panel = new PanelMount(() => sheet.document);
  }

  get #isOpen(): boolean {
    return this.#link?.classList.contains(ACTIVE) ?? false;
  }

  /** Adds the tab again after each render, since a V2 sheet may replace its links and keep the rest. */
  addTo(root: HTMLElement, { tabNav, tabBody, tabClass = "tab" }: Anchors): void {
    const wasOpen = this.#isOpen;
    this.#detach();
    // A V2 sheet that the user cannot edit disables every button in it, so the panel's node cannot be reused.
    if (!this.sheet.isEditable) this.#panel.clear();
    const nav = root.querySelector<HTMLElement>(tabNav);
    const model = nav?.querySelector<HTMLElement>("[data-tab]");
    const container = root.querySelector(tabBody);
    if (!nav || !model || !container) return;

    const group = model.dataset.group ?? nav.dataset.group ?? "";
    const link = (this.#link ??= this.#newLink(model));
    const body = (this.#body = document.createElement("section"));
    body.className = `${tabClass} chaos-tab`;
    Object.assign(body.dataset, { tab: MODULE_ID, group });
    link.onclick = () => this.#open(group);
    model.parentElement?.append(link);
    container.append(body);

    // The sheet restored its open tab before this one was added.
    const { tabGroups } = this.sheet;
    if (tabGroups?.[group] === MODULE_ID) for (const part of [link, body]) part.classList.add(ACTIVE);
    else if (wasOpen) this.#reopen(group, model);
  }

  /** If this tab is open, the sheet's first opens in its place, or a V2 sheet would be left with none. */
  removeFrom(root: HTMLElement, { tabNav }: Anchors): void {
    const wasOpen = this.#isOpen;
    this.#detach();
    if (wasOpen) root.querySelector(tabNav)?.querySelector<HTMLElement>("[data-tab]")?.click();
  }

  #detach(): void {
    this.#otherTabs.cancel();
    this.#link?.classList.remove(ACTIVE);
    this.#link?.remove();
    // Taking the panel out of markup that the sheet has thrown away would be wasted time.
    if (this.#body?.isConnected) this.#body.remove();
  }

  #newLink(model: HTMLElement): HTMLElement {
    const link = linkLike(model);
    link.classList.remove(ACTIVE);
    const markWindow = () => rootOf(this.sheet)?.classList.toggle(TAB_IS_OPEN, this.#isOpen);
    new MutationObserver(markWindow).observe(link, { attributeFilter: ["class"] });
    return link;
  }

  /** A V1 sheet goes back to its first tab when the open one is not its own, and so do some V2 sheets. */
  #reopen(group: string, firstLink: HTMLElement): void {
    const { tabGroups } = this.sheet;
    const { action, tab } = firstLink.dataset;
    if (!tabGroups) this.sheet.activateTab?.(MODULE_ID);
    // A sheet that switches tabs by rendering, without Foundry's action, may have been sent there by the user.
    else if (action === "tab" && tabGroups[group] === tab) this.sheet.changeTab?.(MODULE_ID, group);
  }

  draw(): void {
    if (this.#isOpen) this.#drawPanel();
  }

  /** Calls `draw` now or, if all in `root` that matches `selector` is on other tabs, once this one closes. */
  drawOnOtherTabs(root: HTMLElement, selector: string, draw: () => void): void {
    const matches = (element: Element) => element.matches(selector) || element.querySelector(selector) !== null;
    const isHidden = () => this.#isOpen && !besideTabs(this.#body, root).some(matches);
    this.#otherTabs.request(this.#link, isHidden, draw);
  }

  #drawPanel(): void {
    if (this.#body) this.#panel.drawIn(this.#body);
  }

  #open(group: string): void {
    const { tabGroups } = this.sheet;
    this.#drawPanel();
    if (!tabGroups || this.#link?.dataset.action) return;
    // A V2 sheet that switches tabs with listeners of its own has none on this link.
    tabGroups[group] = MODULE_ID;
    this.sheet.render();
  }
}

/** The parts of a sheet that are in view whichever of this tab and its neighbours is open. */
function besideTabs(tab: HTMLElement | undefined, root: HTMLElement): Element[] {
  const beside: Element[] = [];
  for (let inner = tab; inner?.parentElement && inner !== root; inner = inner.parentElement) {
    for (const other of inner.parentElement.children) {
      if (other !== inner && !(inner === tab && other.hasAttribute("data-tab"))) beside.push(other);
    }
  }
  return beside;
}

/** Makes a tab link that looks and works like one of the sheet's own, with an icon, a word, or both. */
function linkLike(model: HTMLElement): HTMLElement {
  const label = t("Panel.tab");
  const link = Object.assign(document.createElement(model.localName), {
    className: `${model.className} chaos-tab-link`,
    ariaLabel: label,
  });
  makeKeyboardAccessible(link);
  const { action, group } = model.dataset;
  Object.assign(link.dataset, { tab: MODULE_ID }, action && { action }, group && { group });

  if (model.querySelector("i")) link.innerHTML = '<i class="fa-solid fa-hurricane" inert></i> ';
  if (!model.textContent.trim()) link.dataset.tooltip = label;
  else if (!model.querySelector("span")) link.append(label);
  else link.append(Object.assign(document.createElement("span"), { textContent: label }));
  return link;
}
