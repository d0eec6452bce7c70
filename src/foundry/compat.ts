// Every difference between Foundry v13 and v14.
import { listen } from "./hooks.js";

export const CHAT_MODES = ["public", "gm", "blind", "self"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

type Application = foundry.applications.api.ApplicationV2.Any;

interface V14Application {
  parent: Application | null;
  renderChild(child: Application, options: object): Promise<unknown>;
}

interface DetachedWindow {
  window: Window;
  applications: Map<string, V14Application>;
}

/** What v14 adds; the type definitions stop at v13. */
interface V14 {
  _del: unknown;
  game: { settings: { get(scope: "core", key: "messageMode"): string } };
  foundry: { applications: { detached: { focused: Window | null; windows: Map<string, DetachedWindow> } } };
}

const v14 = () => (game.release.generation >= 14 ? (globalThis as unknown as V14) : undefined);

/** The mode that this user has picked in the chat bar, or undefined if another module added that mode. */
export const currentChatMode = (): ChatMode | undefined =>
  chatModeNamed(v14()?.game.settings.get("core", "messageMode") ?? String(game.settings.get("core", "rollMode")));

/** Reads v13's name for a mode, or v14's. Returns undefined for a mode that another module added. */
export function chatModeNamed(mode: string): ChatMode | undefined {
  if (mode === "ic") return "public";
  return CHAT_MODES.find((known) => mode === known || mode === `${known}roll`);
}

/** Whether `core.rollMode`, which older game systems read, still holds the user's mode. */
export const rollModeIsKept = (): boolean => !v14();

/** The update data that deletes one key of an object. */
export function deletion(key: string): Record<string, unknown> {
  const modern = v14();
  return modern ? { [key]: modern._del } : { [`-=${key}`]: null };
}

const SHOW_ICON_ALWAYS = 2;

/** The fields with which an ActiveEffect that has no duration is drawn on a token. On v13 its status is enough. */
export const alwaysShownIcon = (): object => (v14() ? { showIcon: SHOW_ICON_ALWAYS } : {});

/** Whether Foundry draws an effect on its actor's tokens. */
export const isDrawnOnTokens = (effect: ActiveEffect.Implementation): boolean =>
  v14() ? Reflect.get(effect, "showIcon") === SHOW_ICON_ALWAYS : effect.isTemporary;

/** Has a token read its bars again, and draw them. On v14 its document keeps a copy of their values. */
export function redrawBars(token: foundry.canvas.placeables.Token.Implementation): void {
  if (v14()) (token.document as { _prepareBars?(): void })._prepareBars?.();
  token.renderFlags.set({ refreshBars: true });
}

/** The keys that some update data sets or deletes. */
export const touchedKeys = (data: object): string[] => Object.keys(data).map((key) => key.replace(/^-=/, ""));

/** Calls `use` for the main browser window now, and for each window that is detached from it later. */
export function onEachBrowserWindow(use: (window: Window) => void): void {
  use(window);
  listen(["openDetachedWindow"], (_id: string, detached: Window) => use(detached));
}

/** Returns the detached browser window that the user is working in, or undefined if they are in the main one. */
function focusedDetachedWindow(): DetachedWindow | undefined {
  const detached = v14()?.foundry.applications.detached;
  return [...(detached?.windows.values() ?? [])].find(({ window }) => window === detached?.focused);
}

/** The element that has the keyboard's focus, in whichever browser window. */
export const activeElement = () =>
  (focusedDetachedWindow()?.window.document ?? document).activeElement as HTMLElement | null;

/**
 * Opens an application in the browser window that the user is working in. A child closes with its parent, so the parent
 * is the application that was detached, and never a dialog beside it.
 */
export function renderInFocusedWindow(application: Application): Promise<unknown> {
  const owner = [...(focusedDetachedWindow()?.applications.values() ?? [])].find(({ parent }) => !parent);
  return owner ? owner.renderChild(application, { force: true }) : application.render({ force: true });
}
