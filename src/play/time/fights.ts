// Who is in a fight, and who has just come into one.
import { everyActor } from "../../foundry/documents.js";
import { ledgersOfToken } from "../storage/ledger.js";
import { readClock } from "./world-clock.js";

type Actors = Actor.Implementation[];

/** The party, without the unlinked tokens that have no ledger, since having Foundry build their actors is slow. */
export const partyToRemind = (): Actors =>
  everyActor((token) => ledgersOfToken(token) !== undefined).filter(({ hasPlayerOwner }) => hasPlayerOwner);

/** The combats that have started. One that was taken back to before its first round is still among them. */
const runningCombats = () => readClock().combats.flatMap(({ id }) => game.combats.get(id) ?? []);

function actorsIn({ combatants }: Combat.Implementation): Actors {
  const { contents } = combatants;
  if (contents.length === 0) return partyToRemind();
  return contents.flatMap(({ actor, isDefeated }) => (actor && !isDefeated ? actor : []));
}

/** Those in the running combats or, at a table that has none, the party. */
export function fighters(): Actors {
  const combats = runningCombats();
  return combats.length > 0 ? [...new Set(combats.flatMap(actorsIn))] : partyToRemind();
}

/** The UUIDs of all who have been in each running combat, as of this client's last look. */
let known: Map<string, Set<string>> | undefined;

/** What is new since the last call. The first call, as the page loads, finds nothing new. */
export function newsOfFights(): { hasBegun: boolean; joined: Actors } {
  const before = known;
  const [joined, now] = [new Set<Actor.Implementation>(), new Map<string, Set<string>>()];
  for (const combat of runningCombats()) {
    const uuids = new Set(before?.get(combat.id));
    for (const actor of actorsIn(combat)) {
      if (before && !uuids.has(actor.uuid)) joined.add(actor);
      uuids.add(actor.uuid);
    }
    now.set(combat.id, uuids);
  }
  known = now;
  return { hasBegun: [...now.keys()].some((id) => before?.has(id) === false), joined: [...joined] };
}
