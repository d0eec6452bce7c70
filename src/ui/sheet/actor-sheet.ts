// The module's additions to a game system's actor sheet.
import { t } from "../../foundry/i18n.js";
import { orProblem, showProblem } from "../../foundry/notify.js";
import { rootOf, type ActorSheet } from "../../foundry/sheets.js";
import { host } from "../../hosts/active.js";
import type { Anchors, Places } from "../../hosts/host.js";
import { lazyCasterState, type LazyCasterState } from "../../play/casting/plan.js";
import { warnOfMissingControls } from "../maintenance/route-warning.js";
import { DeferredDrawing } from "../shared/deferred-drawing.js";
import { bindFields } from "../shared/fields.js";
import { makeHeaderButtonAccessible } from "../shared/focus.js";
import { keepLive, stopKeepingLive } from "../shared/live-views.js";
import { Mount } from "../shared/mount.js";
import { render, renderNote } from "../shared/templates.js";
import { clearBadges, drawBadges } from "./badges.js";
import { ChaosTab } from "./chaos-tab.js";
import { PanelMount } from "./panel-mount.js";
import { poolView, saveSpent } from "./pool.js";

interface Additions {
  pool: Mount;
  tab: ChaosTab;
  /** For a sheet that makes the tab itself. */
  panel: PanelMount;
  panelDrawing: DeferredDrawing;
  /** Kept here because the sheet restores its scroll position before the pool has made the list shorter. */
  listScrollTop: number;
}

const additionsTo = new WeakMap<ActorSheet, Additions>();

/** Runs after each render of the sheet. */
export function extendActorSheet(sheet: ActorSheet): void {
  const { anchors } = host;
  const root = rootOf(sheet);
  warnOfMissingControls(sheet).catch(showProblem);
  makeHeaderButtonAccessible(root);
  if (!root || !anchors || anchors.skippedTypes?.includes(sheet.document.type)) return;
  if (!sheet.document.testUserPermission(game.user, "OBSERVER")) return removeAdditions(sheet, root, anchors);
  const additions = additionsTo.get(sheet) ?? {
    pool: new Mount((node) => bindFields(node, (_field, value) => saveSpent(sheet.document, value))),
    tab: new ChaosTab(sheet),
    panel: new PanelMount(() => sheet.document),
    panelDrawing: new DeferredDrawing(),
    listScrollTop: 0,
  };
  additionsTo.set(sheet, additions);

  const places = host.placesOn?.(sheet);
  const draw = () => {
    if (places) return drawInPlaces(sheet, root, places, additions);
    const drawnOn = [anchors.itemRow, anchors.spellList, anchors.pool].filter(Boolean).join();
    additions.tab.drawOnOtherTabs(root, drawnOn, () => drawOnSpells(sheet, root, anchors, additions));
    additions.tab.draw();
  };
  if (!places) additions.tab.addTo(root, anchors);
  draw();
  keepLive(root, draw);
}

/** For a user who loses their permission while the sheet is open. A V2 sheet keeps what is outside its own parts. */
function removeAdditions(sheet: ActorSheet, root: HTMLElement, anchors: Anchors): void {
  const additions = additionsTo.get(sheet);
  if (!additions) return;
  stopKeepingLive(root);
  additions.tab.removeFrom(root, anchors);
  additions.panelDrawing.cancel();
  additions.panel.clear();
  additions.pool.clear();
}

function renderPool(casterState: LazyCasterState): string | undefined {
  const view = poolView(casterState());
  return view && render("sheet/pool", view);
}

function drawInPlaces(sheet: ActorSheet, root: HTMLElement, places: Places, additions: Additions): void {
  const tab = root.querySelector<HTMLElement>(places.panel);
  if (tab) {
    const isClosed = () => getComputedStyle(tab).display === "none";
    additions.panelDrawing.request(tab, isClosed, () => additions.panel.drawIn(tab));
  }
  const poolPlace = root.querySelector(places.pool);
  const pool = poolPlace && orProblem(() => renderPool(lazyCasterState(sheet.document)), renderNote);
  if (pool) additions.pool.draw(pool, (node) => poolPlace.append(node));
  else additions.pool.clear();
}

function drawOnSpells(sheet: ActorSheet, root: HTMLElement, anchors: Anchors, additions: Additions): void {
  clearBadges(root);
  const casterState = lazyCasterState(sheet.document);
  const spellList = root.querySelector<HTMLElement>(anchors.spellList);
  const drawRowsAndPool = () => {
    const chaosRows = drawBadges(root, anchors, sheet.document, casterState);
    if (spellList && !anchors.keepsRows) {
      if (!hasSecondBook(spellList)) drawSecondBook(spellList, chaosRows);
      // Only the sheet can put the rows back where they were.
      else if (chaosRows.length === 0) sheet.render();
    }
    return renderPool(casterState);
  };
  const pool = orProblem(drawRowsAndPool, renderNote);

  const below = anchors.pool ? root.querySelector(anchors.pool) : spellList;
  if (!pool || !spellList || !below) return additions.pool.clear();
  additions.pool.draw(pool, (node) => {
    below.before(node);
    if (additions.listScrollTop > 0) spellList.scrollTop = additions.listScrollTop;
    spellList.onscroll = () => (additions.listScrollTop = spellList.scrollTop);
  });
}

const hasSecondBook = (spellList: HTMLElement): boolean =>
  spellList.lastElementChild?.previousElementSibling?.matches(".chaos-book") ?? false;

/** Moves the rows of Chaos spells to a list of their own, after the other spells. They keep their listeners. */
function drawSecondBook(spellList: HTMLElement, chaosRows: readonly HTMLElement[]): void {
  const rows = chaosRows.filter((row) => spellList.contains(row));
  const firstList = rows[0]?.parentElement;
  if (!firstList) return;
  const heading = Object.assign(document.createElement("p"), {
    className: "chaos chaos-book",
    textContent: t("Panel.secondBook"),
  });
  const list = firstList.cloneNode(false) as HTMLElement;
  list.append(...rows);
  spellList.append(heading, list);
}
