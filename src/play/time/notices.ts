// What a moment brings that someone should hear of, and who may. The UI makes one digest of it for each audience.
import { mayAllSee, ownerIds, refereeIds } from "../../foundry/audience.js";
import { newId } from "../../foundry/documents.js";
import { entryRules } from "../effects/kinds.js";
import type { DueTrigger, NoticeKind, Occasion } from "../storage/digest.js";
import type { Affliction } from "../storage/entries.js";
import { castOf } from "../storage/ids.js";
import { readLedger } from "../storage/ledger.js";

export interface Notice {
  kind: NoticeKind;
  actor: Actor.Implementation;
  /** The id of the entry or, for a spell's round, of its strike. */
  id: string;
  /** What the notice is about. Whoever may not see this entry does not hear of it. */
  entry: Affliction;
  /** Other actors whose owners are concerned, such as a spell's targets. */
  others?: Actor.Implementation[];
  /** Present for the kind "trigger". */
  trigger?: DueTrigger;
}

export interface Announcement {
  /** An id that the digests of all audiences share. */
  moment: string;
  occasion: Occasion;
  /** The ids of the referees, or of players who are all to hear the same. */
  users: string[];
  isForReferees: boolean;
  notices: Notice[];
}

type Announcer = (announcement: Announcement) => Promise<void>;

let announcer: Announcer | undefined;

export function useAnnouncer(post: Announcer): void {
  announcer = post;
}

/** Tells the referees everything, and each player what they may know of their own actors. */
export async function announce(occasion: Occasion, notices: Notice[]): Promise<void> {
  if (notices.length === 0) return;
  const heard = notices.flatMap((notice, index) => playersToTell(notice).map((user) => ({ user, index, notice })));
  const byPlayer = Map.groupBy(heard, ({ user }) => user);
  const alike = Map.groupBy(byPlayer, ([, own]) => own.map(({ index }) => index).join());
  const forPlayers = Array.from(alike.values(), (players) => ({
    users: players.map(([user]) => user),
    isForReferees: false,
    notices: players[0]?.[1].map(({ notice }) => notice) ?? [],
  }));
  const moment = newId();
  for (const audience of [{ users: refereeIds(), isForReferees: true, notices }, ...forPlayers]) {
    await announcer?.({ moment, occasion, ...audience });
  }
}

/** Whether the referee has since hidden the cast that a notice with this id told of. */
export const isWithdrawn = (actor: Actor.Implementation, id: string): boolean =>
  readLedger(actor).receipts.get(castOf(id))?.hidden === true;

function playersToTell({ actor, entry, others = [] }: Notice): string[] {
  const { seenBy } = entryRules(entry);
  if (seenBy !== "audience") return seenBy === "owner" ? ownerIds(actor) : [];
  return ownerIds(actor, ...others).filter((user) => mayAllSee({ mode: "self", user }, entry));
}
