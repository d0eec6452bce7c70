// Modifiers in the game system's own rolls: in the roll where its adapter has a way in, and named on its message.
import { audienceOfMessage, type Audience } from "../../foundry/audience.js";
import { nameOf } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { keepForMessageOf, takeKeptChanges } from "../../foundry/rolls.js";
import { host } from "../../hosts/active.js";
import type { PostedRoll, RollAdjustment, SystemRoll } from "../../hosts/host.js";
import { ifReadable } from "../storage/flags.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { rollNoteFlags, type RollNote } from "../storage/roll-note.js";
import { isDead } from "./death.js";
import { citeModifiers, modifiersTo, totalOf, type RollRequest } from "./modifiers.js";

type Message = ChatMessage.Implementation;

export function followSystemRolls(): void {
  host.modifyRolls?.(adjustRoll);
  Hooks.on("preCreateChatMessage", (message) => {
    const changes = takeKeptChanges(message) ?? nameBesideRoll(message);
    if (changes) message.updateSource(changes);
  });
}

/** For a roll that is about to be made. Returns undefined if there is nothing to add or to name. */
function adjustRoll({ mode = "public", ...roll }: SystemRoll): RollAdjustment | undefined {
  const note = noteOn(roll, { mode, user: game.user.id });
  if (!note) return undefined;
  const messageData = rollNoteFlags(note);
  return {
    amount: totalOf(note.modifiers?.filter(({ leftOut }) => !leftOut) ?? []),
    messageData,
    nameOnMessageOf: (made) => keepForMessageOf(made, messageData),
  };
}

function nameBesideRoll(message: Message) {
  const roll = rawFlags(message)?.roll === undefined ? host.readRoll?.(message) : undefined;
  const note = roll && noteOn(roll, audienceOfMessage(message), "byHand");
  return note && rollNoteFlags(note);
}

function noteOn({ actor, kind, against }: PostedRoll, audience: Audience, holding?: "byHand"): RollNote | undefined {
  if (kind === "reaction") return reactionNote();
  // An unlinked token has its actor's flags too, so most actors stop here.
  if (!actor || rawFlags(actor)?.ledgers === undefined) return undefined;
  const modifiers = notedModifiers(actor, { roll: kind, against, audience }, holding);
  if (!modifiers) return { unreadable: [nameOf(actor)] };
  return modifiers.length > 0 ? { modifiers } : undefined;
}

/** The roll is the creature's, and the referee decides which character it reacts to. */
function reactionNote(): RollNote | undefined {
  const request: RollRequest = { roll: "reaction", audience: { mode: "blind", user: game.user.id } };
  const characters = actorsWithLedgers()
    .filter((actor) => actor.hasPlayerOwner && !ifReadable(() => isDead(actor)))
    .map((actor) => ({ name: nameOf(actor), modifiers: notedModifiers(actor, request, "byHand") }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const party = characters.flatMap(({ name, modifiers }) => (modifiers?.length ? { name, modifiers } : []));
  const unreadable = characters.flatMap(({ name, modifiers }) => (modifiers ? [] : name));
  return party.length + unreadable.length > 0 ? { party, unreadable } : undefined;
}

/** Returns undefined if the actor's data cannot be read. */
const notedModifiers = (actor: Actor.Implementation, request: RollRequest, holding?: "byHand") =>
  ifReadable(() => citeModifiers(modifiersTo(readLedger(actor), request), holding));
