import type { Data } from "../shared/objects.js";
import { ChatMessage, foundry, game, Roll, templatePath, ui } from "./api.js";
import type { SystemItem } from "./item.js";

type Card = Data & { title: string; speaker: object };

export interface RollCard extends Card {
  verdict?(total: number): string;
  /** The Roll's data. */
  data?: object;
  /** A second formula, which is rolled with the same data. */
  damage?: string;
  /** What a dialog picked. */
  mode?: string;
}

type WithDiceSoNice = typeof game & { dice3d?: { showForRoll(...args: unknown[]): Promise<unknown> } };

/** The mode in the user's chat bar, by v13's name for it. */
export const currentMode = () =>
  String(game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode")).replace(
    /(roll)?$/,
    "roll",
  );

/** Only a dialog can name another mode than the chat bar's. */
function audience(mode = currentMode()) {
  if (mode.startsWith("self")) return { whisper: [game.user.id] };
  if (!/^(gm|blind)/.test(mode)) return {};
  return { whisper: ChatMessage.getWhisperRecipients("GM"), blind: mode.startsWith("blind") };
}

const draw = (card: Card) => foundry.applications.handlebars.renderTemplate(templatePath("card"), card);

export async function postCard(card: Card) {
  return ChatMessage.create({ content: await draw(card), speaker: card.speaker, ...audience() });
}

/** The message carries no `rolls`, and is still on its way when this resolves. */
export async function postRoll(formula: string, card: RollCard) {
  const roll = await new Roll(formula, card.data).evaluate();
  const damage = card.damage && (await new Roll(card.damage, card.data).evaluate());
  const { whisper, blind } = audience(card.mode);
  const dice = { dice: await roll.render(), damage: damage && (await damage.render()) };
  const content = await draw({ ...card, blind, ...dice, verdict: card.verdict?.(roll.total ?? 0) });
  await (game as WithDiceSoNice).dice3d?.showForRoll(roll, game.user, true, whisper, blind);
  if (card.chatMessage !== false) void ChatMessage.create({ content, speaker: card.speaker, whisper, blind });
  return roll;
}

export function hideBlindRoll({ blind }: { blind: boolean }, html: HTMLElement): void {
  if (blind && !game.user.isGM) html.querySelector('.blindable[data-blind="true"]')?.replaceChildren("???");
}

/**
 * Claims every `.card-buttons button` in the log, whoever posted it. The button rolls without spending the spell.
 * As in ACKS, it is on the card of every cast that has a formula.
 */
export function listenToCards(log: HTMLElement): void {
  log.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest(".card-buttons button");
    if (!button) return;
    const { actorId, itemId, tokenId = "" } = (button.closest(".chat-card") as HTMLElement).dataset;
    const item = (game.actors.tokens[tokenId] ?? game.actors.get(actorId))?.items.get(itemId);
    if (item) void (item as SystemItem).rollFormula();
    else ui.notifications.error("That item is no longer on its actor.");
  });
}
