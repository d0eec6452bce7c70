// What a roll's message keeps of the effects that bore on it. It is a copy, so it outlasts their conditions.
import * as v from "valibot";
import type { Modifier } from "../../engine/effects.js";
import { maySee } from "../../foundry/audience.js";
import type { UpdateData } from "../../foundry/documents.js";
import { CitedModifier, CitedTrigger, CitedWeakness, type Cited } from "./citations.js";
import { flagsUpdate, newFlags, readFlags } from "./flags.js";
import { castOf } from "./ids.js";

type Message = ChatMessage.Implementation;

const RollNote = v.object({
  modifiers: v.optional(v.array(CitedModifier)),
  /** What bore on a roll of damage, or on a cast. */
  others: v.optional(v.array(v.union([CitedWeakness, CitedTrigger]))),
  /** On a reaction roll: each character's modifiers to it. */
  party: v.optional(v.array(v.object({ name: v.string(), modifiers: v.array(CitedModifier) }))),
  /** The names of actors whose modifiers are missing, because their data is damaged or too new. */
  unreadable: v.optional(v.array(v.string())),
});
export type RollNote = v.InferOutput<typeof RollNote>;

const StoredNote = v.pipe(v.string(), v.parseJson(), RollNote);

/** The flags of a new message that has this note, and perhaps `more`. */
export const rollNoteFlags = (note: RollNote, more: UpdateData = {}): UpdateData =>
  newFlags({ ...more, roll: JSON.stringify(note) });

function rollNoteOf(message: Message): RollNote | undefined {
  const stored = readFlags(message)?.roll;
  const parsed = stored === undefined ? undefined : v.safeParse(StoredNote, stored);
  return parsed?.success ? parsed.output : undefined;
}

/** It has no `entry` if it is in the roll, but this user may not know why. */
export type VisibleModifier = Omit<Cited<Modifier>, "entry"> & Partial<Cited<Modifier>>;

/** A message's note as this user may know it. Since the roll, the message may have been revealed or a cast hidden. */
export function visibleRollNote(message: Message) {
  const note = rollNoteOf(message);
  if (game.user.isGM || !note) return note;
  if (message.blind) return undefined;
  const isKnown = ({ entry, leftOut }: Cited) => leftOut !== "secret" && maySee(entry);
  const modifiers = note.modifiers?.flatMap((modifier): VisibleModifier | [] => {
    if (isKnown(modifier)) return modifier;
    return modifier.leftOut ? [] : { ...modifier, entry: undefined };
  });
  return { modifiers, others: note.others?.filter(isKnown), party: undefined, unreadable: undefined };
}

/** The updates of every roll's message that hide the names of these casts' modifiers, or show them again. */
export function hidingInRollNotes(casts: ReadonlySet<unknown>, hidden: boolean): UpdateData[] {
  return game.messages.contents.flatMap((message) => {
    const note = rollNoteOf(message);
    const changed = [...(note?.modifiers ?? []), ...(note?.others ?? [])].filter(({ id }) => casts.has(castOf(id)));
    for (const { entry } of changed) entry.hidden = hidden || undefined;
    return changed.length > 0 ? { _id: message.id, ...flagsUpdate(message, { roll: JSON.stringify(note) }) } : [];
  });
}
