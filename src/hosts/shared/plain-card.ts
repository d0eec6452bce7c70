import { post } from "../../foundry/chat.js";
import { t } from "../../foundry/i18n.js";
import { asParagraph } from "../../foundry/text.js";
import { host, hostMode } from "../active.js";
import { rangeAndDuration } from "./spell-facts.js";

/** Posts a spell's name, facts and text when the game system's own card is not available, to the same audience. */
export async function postPlainCard(spell: Item.Implementation, description: string): Promise<void> {
  const { actor, name } = spell;
  const audience = { mode: hostMode() ?? "gm", user: game.user.id };
  const content = [name, factsOf(spell)].filter(Boolean).map(asParagraph).join("");
  if (actor) await post({ actor, audience, content, richText: description });
}

function factsOf(spell: Item.Implementation): string {
  const read = host.readSpell(spell);
  const facts = [read?.level && t("Known.ofLevel", { level: read.level }), ...rangeAndDuration(read)];
  return facts.filter(Boolean).join(" · ");
}
