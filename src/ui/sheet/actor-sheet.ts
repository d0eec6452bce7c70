// The module's additions to a game system's actor sheet.
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { host } from "../../hosts/active.js";
import { standingOf } from "../../play/plan.js";
import { bindFields } from "../fields.js";
import { keepLive } from "../live-views.js";
import { orProblem } from "../or-problem.js";
import { Slot } from "../slot.js";
import { render } from "../templates.js";
import { clearBadges, drawBadges } from "./badges.js";
import { Panel } from "./panel.js";
import { poolView, saveSpent } from "./pool.js";
import { drawSecondBook } from "./second-book.js";

type Sheet = foundry.appv1.sheets.ActorSheet.Any;

interface Additions {
  pool: Slot;
  panel: Panel;
  /** The sheet restores its tab before ours is there, so it cannot remember ours. */
  tabIsOpen: boolean;
  /** Likewise it restores the list's scroll position while the list is still too tall to reach it. */
  listScrollTop: number;
}

const additionsTo = new WeakMap<Sheet, Additions>();

export function extendActorSheet(sheet: Sheet): void {
  const { actor } = sheet;
  const root = sheet.element[0];
  if (!root || !actor.testUserPermission(game.user, "OBSERVER")) return;
  const additions = additionsTo.get(sheet) ?? {
    pool: new Slot((node) => bindFields(node, (_field, value) => saveSpent(sheet.actor, value))),
    panel: new Panel(() => sheet.actor),
    tabIsOpen: false,
    listScrollTop: 0,
  };
  additionsTo.set(sheet, additions);
  keepLive(root, () => extendActorSheet(sheet));

  clearBadges(root);
  const standing = standingOf(actor);
  const spellList = root.querySelector<HTMLElement>(host.anchors.spellList);
  const pool = orProblem(() => {
    const chaosRows = drawBadges(root, actor, standing);
    // Only the sheet can put the rows back where they were.
    if (chaosRows.length === 0 && root.querySelector(".chaos-book")) sheet.render();
    else if (spellList) drawSecondBook(spellList, chaosRows);
    const view = poolView(standing());
    return view && render("pool", view);
  });
  if (pool && spellList) additions.pool.draw(pool, (node) => putAbove(spellList, node, additions));
  else additions.pool.clear();

  const tab = root.querySelector<HTMLElement>(".chaos-tab") ?? addTab(sheet, root, additions);
  if (tab && additions.tabIsOpen) additions.panel.drawIn(tab);
}

function putAbove(spellList: HTMLElement, pool: HTMLElement, additions: Additions): void {
  spellList.before(pool);
  if (additions.listScrollTop > 0) spellList.scrollTop = additions.listScrollTop;
  spellList.onscroll = () => (additions.listScrollTop = spellList.scrollTop);
}

function addTab(sheet: Sheet, root: HTMLElement, additions: Additions): HTMLElement | undefined {
  const nav = root.querySelector<HTMLElement>(host.anchors.tabNav);
  const body = root.querySelector(host.anchors.tabBody);
  if (!nav || !body) return undefined;

  const link = Object.assign(document.createElement("a"), {
    className: `${host.anchors.tabLinkClass} chaos-tab-link`,
    textContent: t("Panel.tab"),
    tabIndex: 0,
    role: "button",
    onkeydown: ({ key }: KeyboardEvent) => {
      if (key === "Enter" || key === " ") link.click();
    },
  });
  const tab = Object.assign(document.createElement("div"), { className: "tab chaos-tab" });
  link.dataset.tab = tab.dataset.tab = MODULE_ID;
  link.dataset.keyboardFocus = "true";
  tab.dataset.group = nav.dataset.group;
  nav.append(link);
  body.append(tab);

  // The panel is drawn only while it shows, so it costs the other tabs nothing.
  nav.addEventListener("click", ({ target }) => {
    const clicked = (target as Element).closest("[data-tab]");
    if (clicked) additions.tabIsOpen = clicked === link;
    if (clicked === link) additions.panel.drawIn(tab);
  });
  if (additions.tabIsOpen) sheet.activateTab(MODULE_ID);
  return tab;
}
