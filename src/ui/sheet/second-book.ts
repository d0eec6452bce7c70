import { t } from "../../foundry/i18n.js";

export const hasSecondBook = (spellList: HTMLElement): boolean =>
  spellList.lastElementChild?.previousElementSibling?.matches(".chaos-book") ?? false;

/** Moves the rows of Chaos spells to a list of their own, after the other known spells. They keep their listeners. */
export function drawSecondBook(spellList: HTMLElement, chaosRows: readonly HTMLElement[]): void {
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
