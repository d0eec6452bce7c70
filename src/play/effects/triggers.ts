// The triggers that an actor bears, and who may know of each.
import type { Trigger } from "../../engine/effects.js";
import { audienceOf, type Audience } from "../../foundry/audience.js";
import { derivedId } from "../storage/ids.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { ongoingOfKind, type Borne } from "./ongoing.js";

export interface BorneTrigger extends Borne<Trigger> {
  key: string;
  /** Who may know of the trigger, and of what it gives. */
  audience: Audience;
}

/** Each trigger is an object of its own, which never changes. A sheet asks for its key at every render. */
const keys = new WeakMap<Trigger, string>();

/** Names a trigger by what it is. Its entry's id can change, and an edit may put another trigger in its place. */
export function triggerKey({ entry, index, effect }: Borne<Trigger>): string {
  const key = keys.get(effect) ?? derivedId(entry.kind, entry.key, index, JSON.stringify(effect));
  keys.set(effect, key);
  return key;
}

/** False for a trigger that is only a reminder. */
export const hasResult = ({ chance, effects = [] }: Trigger): boolean => chance !== undefined || effects.length > 0;

/** `known` is who may know of the trigger. A creature's token may be hidden, so its dice are for the referee alone. */
export const audienceOfFiring = ({ actor }: Ledger, known: Audience): Audience =>
  audienceOf(actor.hasPlayerOwner ? known : { mode: "blind", user: known.user });

/** All but those that bear on a cast, which are rolled in it. `ledger` is the whole ledger. */
export const triggersOf = (ledger: Ledger): BorneTrigger[] =>
  ongoingOfKind(ledger, "trigger")
    .filter(({ effect }) => effect.at !== "cast")
    .map((borne) => ({ ...borne, key: triggerKey(borne), audience: audienceOfFiring(ledger, borne.entry) }));
