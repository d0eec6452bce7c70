// Posts and updates the chat messages of a cast.
import { amendingMessages, post, speakerFor } from "../../foundry/chat.js";
import { diceSoNice } from "../../foundry/dice.js";
import { nameOf, type UpdateData } from "../../foundry/documents.js";
import { listOf, t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { inRefereeOrder } from "../../foundry/referee-order.js";
import { creatureOf } from "../../foundry/scene.js";
import { plainText } from "../../foundry/text.js";
import { heldSpell } from "../../play/items/items.js";
import { isDisguised } from "../../play/items/scrolls.js";
import { findCaster } from "../../play/storage/deleted-casters.js";
import { flagsUpdate, ifReadable, newFlags } from "../../play/storage/flags.js";
import { castOf } from "../../play/storage/ids.js";
import { castsOn, messagesOf, receiptCopyOf } from "../../play/storage/message-flags.js";
import type { CastPointer, PostedCast } from "../../play/storage/message-flags.js";
import { isOwnCast, resultsOf, type Receipt } from "../../play/storage/receipt.js";
import type { Ledger } from "../../play/storage/stored-ledger.js";
import { castToPost, visibleLedger } from "../../play/storage/visible.js";
import type { CastBy } from "../../play/undo/audience.js";
import { renderNote } from "../shared/templates.js";
import { textAndCatches } from "../wording/spell-text.js";
import type { CardCast } from "./group-view.js";

import { storedCard } from "./stored-card.js";

type Message = ChatMessage.Implementation;

export const postCard = (actor: Actor.Implementation, id: string): Promise<void> => postCasts([{ actor, id }]);

/** Posts one card for all of these casts. */
export async function postCasts(made: readonly CastBy[], { withDice = true } = {}): Promise<void> {
  const [first, ...rest] = made.flatMap(({ actor, id }): CardCast | [] => {
    const { receipt } = castToPost(actor, id) ?? {};
    if (!receipt) return [];
    return { actor: actor.uuid, id, name: creatureOf(actor).name, receipt, text: spellTextOf(actor, receipt) };
  });
  if (!first) throw new Problem(t("Problem.stale"));
  const { content, flags, isHidden, sender, audience } = storedCard([first, ...rest]);
  const rollsDice = ({ receipt: { roll, relics = [], triggers = [] } }: CardCast) =>
    triggers.some(({ face }) => face) ||
    relics.some(({ dice }) => dice.length > 0) ||
    (roll.rule === "points" ? roll.risk > 0 : roll.rule !== "system" && roll.rule !== "relic");
  const isHeard = withDice && diceSoNice() === undefined && [first, ...rest].some(rollsDice);
  const posted = await post({
    actor: sender,
    audience,
    content: isHidden ? hiddenNotice() : content,
    ...newFlags({ ...flags, ...(isHidden && { hiddenContent: content }) }),
    sound: isHeard ? CONFIG.sounds.dice : undefined,
  }).catch(() => false);
  if (!posted) throw new Problem(t("Problem.notPosted", { name: listOf(made.map(({ actor }) => nameOf(actor))) }));
}

/** Empty if the item no longer shows the spell that was cast, as can happen before a card is posted again. */
function spellTextOf(actor: Actor.Implementation, { spell }: Receipt): string[] {
  // The game system's own card has the text of a spell that it cast.
  const item = spell && spell.source !== "system" ? actor.items.get(spell.item) : undefined;
  const words = ifReadable(() =>
    item && !isDisguised(item) && (heldSpell(item) ?? item).name === spell?.name ? textAndCatches(item) : undefined,
  );
  return words ? [...words.text, ...words.catches] : [];
}

/**
 * Runs a task whose messages belong to a cast, and so are spoken by its caster and hidden with it. `id` may name one
 * of the cast's entries.
 */
export function asPartOfCast<T>(actor: Actor.Implementation, id: string, task: () => T): Promise<Awaited<T>> {
  const spell = visibleLedger(actor).receipts.get(castOf(id))?.spell?.name;
  return withCastsMessages(actor, { id: castOf(id), spell }, task);
}

/** `asPartOfCast` for a cast that may have no receipt yet. `onMessage` gets each message before it is created. */
export function withCastsMessages<T>(
  actor: Actor.Implementation,
  { id, spell }: { id: string; spell: string | undefined },
  task: () => T,
  onMessage?: (message: Message) => void,
): Promise<Awaited<T>> {
  const belongs = (message: Message) => {
    const { style, content, flavor, speaker } = message;
    // What a user types has a style, or is a bare roll. Some game systems name the wrong speaker.
    const isTyped = style !== CONST.CHAT_MESSAGE_STYLES.OTHER || (!flavor && /^-?\d+$/.test(content));
    const namesSpell = spell !== undefined && plainText(flavor + content).includes(spell);
    return !isTyped && castsOn(message).length === 0 && (speaker.actor === actor.id || namesSpell);
  };
  // Foundry names the selected token, or the user, when a game system does not say who speaks.
  const fallback = ChatMessage.implementation.getSpeaker();
  const changesTo = (message: Message) => {
    if (!belongs(message)) return undefined;
    onMessage?.(message);
    const { speaker } = message;
    const isFallback = (["actor", "token", "alias"] as const).every((key) => speaker[key] === fallback[key]);
    const caster = isFallback && { speaker: ChatMessage.implementation.getSpeaker({ actor }) };
    return { ...newFlags({ partOf: id }), ...caster };
  };
  return amendingMessages(changesTo, task);
}

/** `updatingCards` for one cast. `id` may name a part of it. */
export const updatingCard = (actor: Actor.Implementation, id: string, change: Promise<unknown>): Promise<void> =>
  updatingCards([{ actor, id: castOf(id) }], change);

/**
 * Makes a change to some casts, then updates their card. It does so after a failure too, which may have saved a part. If
 * the chat has been cleared it posts the card again, so that no sheet changes without a word.
 */
export function updatingCards(casts: readonly CastBy[], change: Promise<unknown>): Promise<void> {
  const pointers = casts.map(({ actor, id }) => ({ actor: actor.uuid, id }));
  return inRefereeOrder(async () => {
    await change.finally(() => saveMessages(cardsAffectedBy(pointers).flatMap((card) => cardUpdate(card) ?? [])));
    const isCleared = casts.length > 0 && casts.every(({ actor, id }) => lacksItsCard(visibleLedger(actor), id));
    if (isCleared) await postCasts(casts, { withDice: false });
  });
}

/** A victim's share and a copy of a cast never had a card, and one would name an actor that may be secret. */
export function lacksItsCard({ actor, receipts }: Ledger, id: string): boolean {
  const receipt = receipts.get(id);
  const isInDigest = receipt?.roll.rule === "trigger" && receipt.roll.inDigest;
  return receipt !== undefined && isOwnCast(receipt) && !isInDigest && messagesOf(actor.uuid, id).length === 0;
}

/** Returns a test of whether a cast is one of these. */
export function isAmong(casts: readonly CastPointer[]): (cast: CastPointer) => boolean {
  const keyOf = ({ actor, id }: CastPointer) => `${actor} ${id}`;
  const keys = new Set(casts.map(keyOf));
  return (cast) => keys.has(keyOf(cast));
}

/** The conditions and marks that a stored card may name: for its triggers, and for its damage. */
const citationsOn = (receipt: Receipt) => [
  ...(receipt.triggers ?? []).map(({ source }) => source),
  ...[receipt, ...resultsOf(receipt).flatMap(({ outcomes }) => outcomes)].flatMap(({ weaknesses = [] }) => weaknesses),
];

/** These casts' cards, and those of their casters' other cards whose words depend on who may know of another cast. */
export function cardsAffectedBy(casts: readonly CastPointer[]): Message[] {
  const [isChanged, casters] = [isAmong(casts), new Set(casts.map(({ actor }) => actor))];
  const ids = new Set(casts.map(({ id }) => id));
  const tellsOfOthers = (receipt: Receipt | undefined) =>
    receipt !== undefined &&
    (receipt.draws.some(({ variant }) => variant === "deepened") ||
      citationsOn(receipt).some(({ id, effect }) => effect.stage === "deepened" || ids.has(castOf(id))));
  const depends = (posted: PostedCast) => {
    const actor = casters.has(posted.actor) ? findCaster(posted.actor) : undefined;
    const receipt = actor && visibleLedger(actor).receipts.get(posted.id);
    return receipt !== undefined && [receipt, receiptCopyOf(posted)].some(tellsOfOthers);
  };
  return game.messages.filter((message) => castsOn(message).some((cast) => isChanged(cast) || depends(cast)));
}

/**
 * Update data that brings a card up to date. A cast whose receipt is gone is drawn from the card's copy, which `amend`
 * may change. Returns undefined for a message that has neither.
 */
export function cardUpdate(message: Message, amend?: (cast: CastPointer) => Partial<Receipt> | undefined) {
  const [first, ...rest] = castsOn(message).flatMap((posted) => {
    const [actor, copy] = [findCaster(posted.actor), receiptCopyOf(posted)];
    const current = actor && ifReadable(() => castToPost(actor, posted.id));
    const receipt = current?.receipt ?? (copy && { ...copy, ...amend?.(posted) });
    const name = posted.name || (actor ? creatureOf(actor).name : "");
    return receipt ? { ...posted, name, receipt, wasPublic: copy?.mode === "public" } : [];
  });
  if (!first) return undefined;
  const { content, flags, isHidden, sender } = storedCard([first, ...rest]);
  // A card that a referee made private with Foundry's own menu stays so.
  const isNewlyPublic = [first, ...rest].some(({ receipt, wasPublic }) => receipt.mode === "public" && !wasPublic);
  return wordsUpdate(message, { content, flavor: "" }, isHidden, flags, {
    ...(isNewlyPublic && { whisper: [], blind: false }),
    ...(rest.length > 0 && (!isHidden || isNewlyPublic) && { speaker: speakerFor(sender) }),
  });
}

export const hiddenNotice = (): string => renderNote(t("Card.hidden"));

/** A hidden message keeps its words in its flags. A whisper would not hide it, since its author still sees one. */
export function wordsUpdate(
  message: Message,
  words: { content: string; flavor: string },
  hidden: boolean,
  flags: UpdateData = {},
  fields: UpdateData = {},
) {
  const kept = { hiddenContent: hidden ? words.content : null, hiddenFlavor: hidden ? words.flavor : null };
  const shown = hidden ? { content: hiddenNotice(), flavor: "" } : words;
  return { _id: message.id, ...flagsUpdate(message, { ...flags, ...kept }, { ...fields, ...shown }) };
}

export async function saveMessages(updates: UpdateData[]): Promise<void> {
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
}
