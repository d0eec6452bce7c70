// Redraws cards in the chat log from their receipts, with this user's buttons and the current veils.
import { touchedKeys } from "../../foundry/compat.js";
import { rawFlags } from "../../foundry/module.js";
import { owedItems } from "../../play/casting/item-sync.js";
import { INSANITY_RULING } from "../../play/rules/insanity-limit.js";
import { digestOf, type Digest } from "../../play/storage/digest.js";
import { castOf } from "../../play/storage/ids.js";
import { castsOn, isHidden, type PostedCast } from "../../play/storage/message-flags.js";
import { castsIn, concealIfForPlayers, drawDigest } from "../digest/live.js";
import { bindActions } from "../shared/actions.js";
import { carryFocus, supportKeyboard, withSameKey } from "../shared/focus.js";
import { isPressed } from "../shared/pressed.js";
import { renderNote } from "../shared/templates.js";
import { CARD_ACTIONS } from "./actions.js";
import { GROUP_ACTIONS, groupControls, isBusy } from "./group-actions.js";
import { lineKey, renderCasts } from "./group-view.js";
import { addHideButton, concealIfHidden } from "./hiding.js";
import { hiddenNotice } from "./message.js";
import { drawRollNote } from "./roll-note.js";
import { viewOf } from "./visible-casts.js";

type Message = ChatMessage.Implementation;

interface DrawnCard {
  message: Message;
  casts: PostedCast[];
  /** Present for a digest, which has no casts of its own but is redrawn with those that it tells of. */
  digest?: Digest;
  /** The casts' ids and their casters' UUIDs. */
  subjects: Set<string>;
  /** The message's content when it was drawn, and the markup that Foundry made of it. */
  source: string;
  stored: string;
  content: WeakRef<HTMLElement>;
  /** When it was last drawn, one of its casts had yet to change an item. */
  awaitsItems?: boolean;
}

/** Every card on screen. One message can be drawn several times, and in another browser window. */
const drawn = new Set<DrawnCard>();
const cleanUp = new FinalizationRegistry<DrawnCard>((card) => drawn.delete(card));

/** The least time between two redraws. A spell with many targets makes one write for each, and each affects its card. */
const REDRAW_PAUSE_MS = 50;
/** A long card pauses this many times as long as it took to draw, so that the writes keep most of the time. */
const PAUSE_PER_DRAWING = 10;
/** The cards that wait for the pause to end. */
const stale = new Set<DrawnCard>();
let isPaused = false;

/** The keys of the parts that this user has unfolded. They outlast the element, which each update replaces. */
const unfoldedParts = new WeakMap<Message, Set<string>>();

function unfoldedIn(message: Message): Set<string> {
  const keys = unfoldedParts.get(message) ?? new Set();
  unfoldedParts.set(message, keys);
  return keys;
}

export function drawLiveCard(message: Message, html: HTMLElement): void {
  concealIfHidden(message, html);
  drawRollNote(message, html);
  const [casts, digest] = [castsOn(message), digestOf(message)];
  concealIfForPlayers(digest, html);
  const subjects = new Set(digest ? castsIn(digest) : casts.flatMap(({ actor, id }) => [actor, id]));
  const content = html.querySelector<HTMLElement>(".message-content");
  // The author of a blind cast gets the stored card, which is neutral.
  if (subjects.size === 0 || !content || !message.isContentVisible) return;
  const [source, stored] = [message.content, content.innerHTML];
  const card = { message, casts, digest, subjects, source, stored, content: new WeakRef(content) };
  drawn.add(card);
  cleanUp.register(content, card);
  supportKeyboard(content);
  content.addEventListener("click", (event) => redirectStaleClick(card, event), { capture: true });
  content.addEventListener("click", (event) => togglePart(card, event));
  draw(card, content, { showsStored: true });
}

/** Only markup that is rendered here gets working buttons. Stored markup is whatever its author wrote. */
function draw(card: DrawnCard, content: HTMLElement, { showsStored = false } = {}): void {
  const { message, stored, digest } = card;
  if (digest) return drawDigest(message, digest, content);
  const unfolded = unfoldedIn(message);
  const views = isHidden(message) && !game.user.isGM ? [] : card.casts.map(viewOf);
  const casts = views.flatMap(({ cast }) => cast ?? []);
  card.awaitsItems = casts.some(({ ledger, id }) => ledger && owedItems(ledger, [id]).length > 0);
  const fallback = views.some(({ wasHidden }) => wasHidden) ? hiddenNotice() : stored;
  const controls = () => groupControls(message, casts);
  const body = casts.length > 0 ? renderCasts(casts, { unfolded, controls }) : fallback;
  // A group's lines have their own notes.
  const note = views.length === 1 ? views[0]?.note : casts.length === 1 && casts[0]?.note;
  const html = body + (note ? renderNote(note) : "");
  if (!showsStored || html !== stored) content.innerHTML = html;
  if (casts.length > 0) bindActions(content.firstElementChild as HTMLElement, { ...CARD_ACTIONS, ...GROUP_ACTIONS });

  const parts = new Map(Array.from(content.querySelectorAll("details"), (part) => [part.dataset.chaosPart, part]));
  for (const key of unfolded) parts.get(key)?.toggleAttribute("open", true);
  if (casts.length > 1) {
    for (const cast of casts.filter(({ ledger }) => !ledger))
      addHideButton(message, cast, cast.receipt.hidden === true, parts.get(lineKey(cast)));
  } else if (card.casts[0] && !casts[0]?.ledger) addHideButton(message, card.casts[0], isHidden(message), content);
}

/** A part is unfolded by a redraw, because a group's card renders only the lines that are open. */
function togglePart(card: DrawnCard, event: MouseEvent): void {
  const part = (event.target as Element).closest("summary")?.parentElement;
  const key = part?.dataset.chaosPart;
  if (!part || !key) return;
  event.preventDefault();
  unfoldedIn(card.message)[part.hasAttribute("open") ? "delete" : "add"](key);
  redrawNow(card);
}

function redrawNow(card: DrawnCard): void {
  stale.delete(card);
  const content = card.content.deref();
  if (!content) return;
  // Foundry has drawn the message anew, and this element only waits to be collected.
  if (!content.isConnected && card.source !== card.message.content) return void drawn.delete(card);
  const focused = content.querySelector(":focus");
  draw(card, content);
  if (focused) carryFocus(focused, content);
}

function redrawStaleCards(): void {
  isPaused = stale.size > 0;
  if (!isPaused) return;
  const start = performance.now();
  try {
    for (const card of stale) if (!isBusy(card.message) && !isPressed(card.content.deref())) redrawNow(card);
  } finally {
    setTimeout(redrawStaleCards, Math.max(REDRAW_PAUSE_MS, PAUSE_PER_DRAWING * (performance.now() - start)));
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

  if ("forgottenBy" in flags || "relicState" in flags) redraw(({ awaitsItems }) => awaitsItems === true);
  if (!flags.ledgers) return;
  const ledgers = Object.values(flags.ledgers as Record<string, { entries?: object; receipts?: object } | null>);
  const ids = ledgers.flatMap((ledger) => touchedKeys({ ...ledger?.entries, ...ledger?.receipts }));
  if (ids.includes(INSANITY_RULING)) redraw(({ subjects }) => subjects.has(document.uuid));
  const casts = [...new Set(ids.map(castOf))];
  redraw(({ subjects }) => casts.some((cast) => subjects.has(cast)));
}
