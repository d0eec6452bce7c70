// Clicks on a game system's own controls, heard before the system hears them.
import { onEachBrowserWindow } from "./compat.js";
import { rootOf, type ActorSheet } from "./sheets.js";

/** Calls `use` with what was clicked, by either button and in any browser window, before its own listeners run. */
export function beforeEachClick(use: (target: Element) => void): void {
  const listener = ({ target }: Event) => {
    if (target && "closest" in target) use(target as Element);
  };
  onEachBrowserWindow((window) => {
    for (const type of ["click", "contextmenu"]) window.addEventListener(type, listener, { capture: true });
  });
}

/** Returns the actor whose open sheet has this element in it, if any. */
export function actorOfSheetWith(element: Element): Actor.Implementation | undefined {
  const windows: object[] = [...Object.values(ui.windows), ...foundry.applications.instances.values()];
  const document: unknown = (windows as ActorSheet[]).find((sheet) => rootOf(sheet)?.contains(element))?.document;
  return document instanceof Actor ? document : undefined;
}
