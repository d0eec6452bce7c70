// What the message of a game system's own roll keeps of its modifiers. It is a copy, so it outlasts their conditions.
import * as v from "valibot";
import { Modifier } from "../../engine/effects.js";
import { maySee } from "../../foundry/audience.js";
import type { UpdateData } from "../../foundry/documents.js";
import { audienceFields } from "./citations.js";
import { flagsUpdate, newFlags, readFlags } from "./flags.js";

type Message = ChatMessage.Implementation;

/**
 * "counted" is in the roll. "byHand" holds, but the module could not put it in. "depends" is for the table to judge.
 * "secret" stayed out, because the roll's audience may not know of it.
 */
export const STANDINGS = ["counted", "byHand", "depends", "secret"] as const;
export type Standing = (typeof STANDINGS)[number];

const words = v.optional(v.string());

const NotedModifier = v.object({
  standing: v.picklist(STANDINGS),
  effect: Modifier,
  /** As much of its condition or mark as names it, and who may know of that. */
  entry: v.object({
    kind: v.picklist(["condition", "mark"]),
    key: v.string(),
    ...{ label: words, note: words, text: words },
    ...audienceFields,
  }),
  /** The id of the cast that it came from. */
  cast: v.string(),
});
export type NotedModifier = v.InferOutput<typeof NotedModifier>;

const RollNote = v.object({
  modifiers: v.optional(v.array(NotedModifier)),
  /** On a reaction roll: each character's modifiers to it. */
  party: v.optional(v.array(v.object({ name: v.string(), modifiers: v.array(NotedModifier) }))),
  /** The names of actors whose modifiers are missing, because their data is damaged or too new. */
  unreadable: v.optional(v.array(v.string())),
});
export type RollNote = v.InferOutput<typeof RollNote>;

const StoredNote = v.pipe(v.string(), v.parseJson(), RollNote);

export const rollNoteFlags = (note: RollNote): UpdateData => newFlags({ roll: JSON.stringify(note) });

function rollNoteOf(message: Message): RollNote | undefined {
  const stored = readFlags(message)?.roll;
  const parsed = stored === undefined ? undefined : v.safeParse(StoredNote, stored);
  return parsed?.success ? parsed.output : undefined;
}

/** It has no `entry` if it is in the roll, but this user may not know why. */
export type VisibleModifier = Omit<NotedModifier, "entry"> & Partial<NotedModifier>;

/** A message's note as this user may know it. Since the roll, the message may have been revealed or a cast hidden. */
export function visibleRollNote(message: Message) {
  const note = rollNoteOf(message);
  if (game.user.isGM || !note) return note;
  const known = ({ entry, ...rest }: NotedModifier): VisibleModifier | [] => {
    if (message.blind || rest.standing === "secret") return [];
    if (maySee(entry)) return { ...rest, entry };
    return rest.standing === "counted" ? rest : [];
  };
  return { modifiers: note.modifiers?.flatMap(known), party: undefined, unreadable: undefined };
}

/** The updates of every roll's message that hide the names of these casts' modifiers, or show them again. */
export function hidingInRollNotes(casts: ReadonlySet<unknown>, hidden: boolean): UpdateData[] {
  return game.messages.contents.flatMap((message) => {
    const note = rollNoteOf(message);
    const changed = note?.modifiers?.filter(({ cast }) => casts.has(cast)) ?? [];
    for (const { entry } of changed) entry.hidden = hidden || undefined;
    return changed.length > 0 ? { _id: message.id, ...flagsUpdate(message, { roll: JSON.stringify(note) }) } : [];
  });
}
