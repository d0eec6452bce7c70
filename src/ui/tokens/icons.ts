import { iconWriter } from "../../play/tokens/icon-writer.js";
import { afflictionWords } from "../wording/effects.js";
import { ownRulesText } from "../wording/ongoing.js";

/** An icon has the name and text that its condition has on the Chaos tab. */
export const { checkAll: checkAllIcons, hooks: ICON_HOOKS } = iconWriter((condition) => {
  const { name, paragraphs } = afflictionWords(condition);
  return { name, paragraphs: [...paragraphs, ownRulesText(condition)].flatMap((text) => (text?.length ? text : [])) };
});
