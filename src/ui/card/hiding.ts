// The referee hides a cast from the players, and shows it again.
import { inRefereeOrder } from "../../foundry/referee-order.js";
import { findCaster } from "../../play/storage/deleted-casters.js";
import { hiddenWordsOf, isHidden, parentCastOf, type CastPointer } from "../../play/storage/message-flags.js";
import { hidingInRollNotes } from "../../play/storage/roll-note.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { changeAudience, type CastBy } from "../../play/undo/audience.js";
import { buttonElement } from "../shared/buttons.js";
import { cardsAffectedBy, cardUpdate, isAmong, saveMessages, wordsUpdate } from "./message.js";

type Message = ChatMessage.Implementation;

const wordsOf = (message: Message) => hiddenWordsOf(message) ?? { content: message.content, flavor: message.flavor };

/** The ids of the fired triggers that are hidden, on these casts' casters. */
const hiddenFirings = (casts: readonly CastBy[]) =>
  casts.flatMap(({ actor }) =>
    [...visibleLedger(actor).receipts].flatMap(([id, { roll, hidden }]) =>
      roll.rule === "trigger" && hidden ? id : [],
    ),
  );

/** Hides casts, or shows them again: in their ledgers if the casters are still there, and in all of their messages. */
export function setHidden(casts: readonly CastPointer[], hidden: boolean): Promise<void> {
  return inRefereeOrder(async () => {
    const kept = casts.flatMap(({ actor: uuid, id }) => {
      const actor = findCaster(uuid);
      return actor ? { actor, id } : [];
    });
    const change = { hidden: hidden || undefined };
    const before = hiddenFirings(kept);
    await changeAudience(kept, change);

    // What the casts' marks have triggered follows them, and a later roll may name it.
    const after = hiddenFirings(kept);
    const followers = [...before, ...after].filter((id) => before.includes(id) !== after.includes(id));
    const ids = new Set<string | undefined>([...casts.map(({ id }) => id), ...followers]);
    // A duplicate's copy of a cast has the original's id, and none of its messages.
    for (const { actor, id } of kept) if (visibleLedger(actor).receipts.get(id)?.copied) ids.delete(id);
    const others = game.messages.filter((message) => ids.has(parentCastOf(message)));
    const isChanged = isAmong(casts);
    const update = (message: Message) =>
      cardUpdate(message, (cast) => (isChanged(cast) ? change : undefined)) ??
      wordsUpdate(message, wordsOf(message), hidden);
    await saveMessages([...cardsAffectedBy(casts), ...others].map(update));
    await saveMessages(hidingInRollNotes(ids, hidden));
  });
}

const isSentToPlayers = ({ whisper, author }: Message) =>
  whisper.length === 0 || game.users.some((user) => !user.isGM && (user === author || whisper.includes(user.id)));

/** Adds the button to the card of a cast whose receipt is gone. Any other card has it among its controls. */
export function addHideButton(message: Message, cast: CastPointer, hidden: boolean, within?: Element): void {
  if (!game.user.isGM || (!hidden && !isSentToPlayers(message))) return;
  const toggle = () => setHidden([cast], !hidden);
  const label = hidden ? "Card.unhide" : "Card.hide";
  const row = Object.assign(document.createElement("div"), { className: "chaos-buttons" });
  row.append(buttonElement("chaos-button chaos-tool", label, `hide ${cast.id}`, toggle));
  within?.querySelector(".chaos")?.append(row);
}

/** A game system may draw its card from more than the message's words, so players get no element for a hidden one. */
export function concealIfHidden(message: Message, html: HTMLElement): void {
  if (!game.user.isGM && parentCastOf(message) && isHidden(message)) html.style.display = "none";
}
