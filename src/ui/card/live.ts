// Redraws cards in the chat log from their receipts, with this user's buttons and the current veils.
import { touchedKeys } from "../../foundry/compat.js";
import { t } from "../../foundry/i18n.js";
import { rawFlags } from "../../foundry/module.js";
import { orProblem } from "../../foundry/notify.js";
import { findCaster, isDeleted } from "../../play/storage/deleted-casters.js";
import { castOf } from "../../play/storage/ids.js";
import { isHidden, receiptCopyOf, receiptPointerOf } from "../../play/storage/message-flags.js";
import { hasReceipt } from "../../play/storage/stored-ledger.js";
import { visibleLedger, wasHiddenFromUser } from "../../play/storage/visible.js";
import { bindActions } from "../shared/actions.js";
import { carryFocus, supportKeyboard, withSameKey } from "../shared/focus.js";
import { renderNote } from "../shared/templates.js";
import { CARD_ACTIONS } from "./actions.js";
import { addHideButton, concealIfHidden } from "./hiding.js";
import { hiddenNotice } from "./message.js";
import { renderCard } from "./view.js";

interface DrawnCard {
  message: ChatMessage.Implementation;
  actor: string;
  cast: string;
  stored: string;
  content: WeakRef<HTMLElement>;
}

/** Every card on screen. One message can be drawn several times, and in another browser window. */
const drawn = new Set<DrawnCard>();
const cleanUp = new FinalizationRegistry<DrawnCard>((card) => drawn.delete(card));

/** The least time between two redraws. A spell with many targets makes one write for each, and each affects its card. */
const REDRAW_PAUSE_MS = 50;
/** The cards that wait for the pause to end. */
const stale = new Set<DrawnCard>();
let isPaused = false;

export function drawLiveCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  concealIfHidden(message, html);
  const pointer = receiptPointerOf(message);
  const content = html.querySelector<HTMLElement>(".message-content");
  // The author of a blind cast gets the stored card, which is neutral.
  if (!pointer || !content || !message.isContentVisible) return;
  const card = { ...pointer, message, stored: content.innerHTML, content: new WeakRef(content) };
  drawn.add(card);
  cleanUp.register(content, card);
  supportKeyboard(content);
  content.addEventListener("click", (event) => redirectStaleClick(card, event), { capture: true });
  draw(card, content, { showsStored: true });
}

/** Only a card that is drawn from the ledger gets working buttons. Stored markup is whatever its author wrote. */
function draw(card: DrawnCard, content: HTMLElement, { showsStored = false } = {}): void {
  const { live, fixed, note } = orProblem(
    () => cardHtml(card),
    (note): CardHtml => ({ note }),
  );
  const html = (live ?? fixed ?? card.stored) + (note ? renderNote(note) : "");
  if (!showsStored || html !== card.stored) content.innerHTML = html;
  if (live) bindActions(content.firstElementChild as HTMLElement, CARD_ACTIONS);
  else addHideButton(card.message, card, content);
}

/** With neither `live` nor `fixed`, the stored card is shown. */
interface CardHtml {
  /** The card as the ledger has it. */
  live?: string;
  /** A card with no buttons. */
  fixed?: string;
  note?: string;
}

function cardHtml({ actor: uuid, cast: id, message }: DrawnCard): CardHtml {
  if (isHidden(message) && !game.user.isGM) return {};
  const actor = findCaster(uuid);
  const note = actor && !isDeleted(actor) ? undefined : t("Card.gone");
  if (!actor || !hasReceipt(actor, id)) {
    const receipt = receiptCopyOf(message);
    return { fixed: receipt && renderCard({ id, receipt }), note };
  }
  const ledger = visibleLedger(actor);
  const receipt = ledger.receipts.get(id);
  if (receipt) return { live: renderCard({ id, receipt }, ledger), note };
  return wasHiddenFromUser(ledger, id) ? { fixed: hiddenNotice() } : {};
}

function redrawNow(card: DrawnCard): void {
  stale.delete(card);
  const content = card.content.deref();
  if (!content) return;
  const focused = content.querySelector(":focus");
  draw(card, content);
  if (focused) carryFocus(focused, content);
}

function redrawStaleCards(): void {
  isPaused = stale.size > 0;
  if (!isPaused) return;
  try {
    stale.forEach(redrawNow);
  } finally {
    setTimeout(redrawStaleCards, REDRAW_PAUSE_MS);
  }
}

function redraw(which: (card: DrawnCard) => boolean): void {
  for (const card of drawn) if (which(card)) stale.add(card);
  if (!isPaused) redrawStaleCards();
}

/** A click on a card that waits to be redrawn counts only if the card still has that button afterwards. */
function redirectStaleClick(card: DrawnCard, event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button || !stale.has(card)) return;
  event.stopPropagation();
  redrawNow(card);
  withSameKey(button, event.currentTarget as HTMLElement)?.dispatchEvent(new MouseEvent("click", event));
}

export const redrawAllCards = (): void => redraw(() => true);

/** Redraws the cards that an update to an actor, or to one of its items, has affected. */
export function redrawCardsOf(document: Actor.Implementation | Item.Implementation, changed: object): void {
  const flags = "flags" in changed ? rawFlags(changed as { flags: object }) : undefined;
  if (!flags) return;
  const owner = document instanceof Item ? document.actor : document;
  if ("forgottenBy" in flags) redraw(({ actor }) => actor === owner?.uuid);
  if (!flags.ledgers) return;
  const ledgers = Object.values(flags.ledgers as Record<string, { entries?: object; receipts?: object } | null>);
  const ids = ledgers.flatMap((ledger) => touchedKeys({ ...ledger?.entries, ...ledger?.receipts }));
  const casts = new Set(ids.map(castOf));
  redraw(({ cast }) => casts.has(cast));
}
