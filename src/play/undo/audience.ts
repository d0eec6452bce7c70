// The referee changes who may know of a cast. The change reaches all that the cast left, on its victims too.
import { isSameData } from "../../engine/same-data.js";
import type { Audience } from "../../foundry/audience.js";
import { requireReferee } from "../../foundry/permissions.js";
import { presentAudience } from "../effects/secrecy.js";
import { audienceOfFiring } from "../effects/triggers.js";
import { stampVictimEntries, transactEach } from "../effects/victims.js";
import type { Draft } from "../storage/draft.js";
import { ifReadable } from "../storage/flags.js";
import { isUnder } from "../storage/ids.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { withActorLocks } from "../storage/locks.js";
import { receiptIds } from "../storage/stored-ledger.js";

/** A cast, by its caster and its id. */
export interface CastBy {
  actor: Actor.Implementation;
  id: string;
}

/** Makes a cast public. If it is held, it stays held. */
export const showCast = (actor: Actor.Implementation, id: string): Promise<void> =>
  changeAudience([{ actor, id }], { mode: "public" });

/** Hides a cast from every player, or stops hiding it. */
export const hideCast = (actor: Actor.Implementation, id: string, hidden: boolean): Promise<void> =>
  changeAudience([{ actor, id }], { hidden: hidden || undefined });

/** Makes one write to each actor that these casts reached. A cast's entries follow even if its receipt is gone. */
export function changeAudience(casts: readonly CastBy[], change: Partial<Audience>): Promise<void> {
  requireReferee();
  const changeOn = (lines: readonly CastBy[]) => {
    const byActor = Map.groupBy(lines, ({ actor }) => actor);
    return transactEach([...byActor.keys()], (draft) => {
      for (const { id } of byActor.get(draft.actor) ?? []) setAudience(draft, id, change);
    });
  };
  return withActorLocks(
    casts.map(({ actor }) => actor),
    async () => {
      await changeOn(sharesIn(casts));
      await changeOn(casts);
    },
  );
}

/** The victims' receipts of these casts. They are searched for, since a caster's receipt may be gone. */
function sharesIn(casts: readonly CastBy[]): CastBy[] {
  const ids = new Set(casts.flatMap(({ actor, id }) => (readLedger(actor).receipts.get(id)?.copied ? [] : id)));
  return actorsWithLedgers().flatMap((actor) =>
    receiptIds(actor)
      .filter((id) => ids.has(id) && ifReadable(() => readLedger(actor).receipts.get(id)?.roll.rule === "victim"))
      .map((id) => ({ actor, id })),
  );
}

/** What the triggers of the cast's conditions and marks have given follows them. */
export function setAudience(draft: Draft, cast: string, change: Partial<Audience>): void {
  const before = audiencesOfFirings(draft);
  stampCast(draft, cast, change);
  for (const [id, audience] of audiencesOfFirings(draft)) {
    if (!isSameData(audience, before.get(id))) stampCast(draft, id, audience);
  }
}

/** The audience that each fired trigger would have now, by its receipt's id. */
function audiencesOfFirings(draft: Draft): Map<string, Audience> {
  const audiences = new Map<string, Audience>();
  for (const [id, { roll, triggers: [fired] = [] }] of draft.receipts) {
    if (fired && roll.rule === "trigger") {
      audiences.set(id, audienceOfFiring(draft, presentAudience(draft, fired.source)));
    }
  }
  return audiences;
}

function stampCast(draft: Draft, cast: string, change: Partial<Audience>): void {
  const old = draft.receipts.get(cast);
  const receipt = old && { ...old, ...change };
  if (receipt) draft.receipts.set(cast, receipt);
  if (receipt?.roll.rule === "victim") return stampVictimEntries(draft, cast, receipt);
  for (const [id, entry] of draft.entries) if (isUnder(id, cast)) draft.entries.set(id, { ...entry, ...change });
}
