import { t } from "../../foundry/i18n.js";
import { spellParagraphs } from "../../play/items/items.js";
import { readSpellEffects } from "../../play/storage/item-magic.js";
import { catchLines } from "./spell-effects.js";

/** The text of the spell that an item casts, and its catches: those in its effects or, with none, those in its text. */
export function textAndCatches(item: Item.Implementation): { text: string[]; catches: string[] } {
  const opening = t("Scroll.catch", { catch: "" });
  const { text = [], stated = [] } = Object.groupBy(spellParagraphs(item), (paragraph) =>
    paragraph.startsWith(opening) ? "stated" : "text",
  );
  const debts = catchLines(readSpellEffects(item) ?? {});
  return { text, catches: debts.length > 0 ? debts : stated };
}
