import { t } from "../../foundry/i18n.js";

/** Moves the rows of Chaos spells to a list of their own, at the end of the spell list. They keep their listeners. */
export function drawSecondBook(spellList: HTMLElement, rows: readonly HTMLElement[]): void {
  const firstList = rows[0]?.parentElement;
  if (!firstList || spellList.querySelector(".chaos-book")) return;
  const heading = Object.assign(document.createElement("p"), {
    className: "chaos chaos-book",
    textContent: t("Panel.secondBook"),
  });
  const list = firstList.cloneNode(false) as HTMLElement;
  list.append(...rows);
  spellList.append(heading, list);
}
