// What the module stores on chat messages: on a cast's card, and on the messages that belong with it.
import * as v from "valibot";
import { readFlags } from "./flags.js";
import { Receipt } from "./receipt.js";

type Message = ChatMessage.Implementation;

const textFlag = (message: Message, name: string) => {
  const value = readFlags(message)?.[name];
  return typeof value === "string" ? value : undefined;
};

/** Names a cast: its caster's UUID, and its id. */
export interface CastPointer {
  actor: string;
  id: string;
}

/** What a card keeps of one cast. Its author can edit all of it, so a button acts only on the receipt itself. */
export interface PostedCast extends CastPointer {
  /** The caster's name as the table knew it. */
  name: string;
  /** The spell's text, in plain paragraphs. */
  text: string[];
  /** A copy of what the cast's audience may know, as JSON text. */
  copy?: string;
}

const CardFlags = v.object({
  casts: v.array(
    v.object({
      actor: v.string(),
      id: v.string(),
      name: v.optional(v.string(), ""),
      /** An index into `texts`. The casters of a group mostly share one. */
      text: v.optional(v.number(), -1),
      copy: v.optional(v.string()),
    }),
  ),
  texts: v.optional(v.array(v.array(v.string())), []),
});

/** The casts that a message is the card of: one, several for a group's cast, or none. */
export function castsOn(message: Message): PostedCast[] {
  const flags = readFlags(message);
  const parsed = flags?.casts ? v.safeParse(CardFlags, flags) : undefined;
  if (!parsed?.success) return [];
  const { casts, texts } = parsed.output;
  return casts.map((cast) => ({ ...cast, text: texts[cast.text] ?? [] }));
}

/** The flags from which `castsOn` reads these casts. */
export function cardFlags(casts: readonly PostedCast[]): v.InferInput<typeof CardFlags> {
  const texts = new Map<string, { index: number; text: string[] }>();
  const indexOf = (text: string[]) => {
    const key = text.join("\n");
    const known = texts.get(key) ?? { index: texts.size, text };
    texts.set(key, known);
    return known.index;
  };
  return {
    casts: casts.map(({ actor, id, name, text, copy }) => ({ actor, id, name, text: indexOf(text), copy })),
    texts: Array.from(texts.values(), ({ text }) => text),
  };
}

/** The cast that a message other than its card belongs to, such as the game system's own card for the spell. */
export const parentCastOf = (message: Message): string | undefined => textFlag(message, "partOf");

const StoredReceipt = v.pipe(v.string(), v.parseJson(), Receipt);

/** A card's own copy of a receipt. It is drawn, with the current veils, once the receipt is gone. */
export function receiptCopyOf({ copy }: PostedCast): Receipt | undefined {
  const { success, output } = v.safeParse(StoredReceipt, copy);
  return success ? output : undefined;
}

/** What a hidden message said. Never draw it: Foundry sanitises it only when it is saved as `content` and `flavor`. */
export function hiddenWordsOf(message: Message): { content: string; flavor: string } | undefined {
  const content = textFlag(message, "hiddenContent");
  return content === undefined ? undefined : { content, flavor: textFlag(message, "hiddenFlavor") ?? "" };
}

export const isHidden = (message: Message): boolean => hiddenWordsOf(message) !== undefined;

export const messagesOf = (actor: string, id: string): Message[] =>
  game.messages.filter((message) => castsOn(message).some((cast) => cast.id === id && cast.actor === actor));
