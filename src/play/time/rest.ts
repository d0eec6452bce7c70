import { newId } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { showProblem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { addCharge, copiesSetAside, today, type Today } from "../casting/charges.js";
import { endExpired } from "../storage/compaction.js";
import { deletedCasters } from "../storage/deleted-casters.js";
import { Draft } from "../storage/draft.js";
import type { Affliction } from "../storage/entries.js";
import { readEach } from "../storage/flags.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { transact } from "../storage/transact.js";
import { maySeeEntry } from "../storage/visible.js";
import { isShortenedByRests } from "./clock.js";
import { endedBetween } from "./due.js";
import { withRest } from "./night.js";

interface RestReport {
  points: number;
  /** The Chaos spells that are no longer prepared on points. */
  released: string[];
  /** The forgotten traditions, and the spells with a daily limit that were cast. */
  restored: string[];
  ended: Affliction[];
}

/**
 * What a new day will change for the actor's spells. Flags are read unchecked, so a damaged spell cannot stop a rest.
 */
function spellChanges({ items }: Actor.Implementation, used: Today): Pick<RestReport, "released" | "restored"> {
  const named = (test: (id: string, item: Item.Implementation) => boolean) => [
    ...new Set(items.filter((item) => test(item.id ?? "", item)).map(({ name }) => name)),
  ];
  const isForgottenTradition = (id: string) => used.times("forget", id) > 0 && used.times("prepare", id) === 0;
  return {
    released: named((id) => copiesSetAside(used, id) > 0),
    restored: named(
      (id, item) => isForgottenTradition(id) || (Boolean(rawFlags(item)?.limit) && used.times("cast", id) > 0),
    ),
  };
}

function addNight(draft: Draft): void {
  draft.rests += 1;
  draft.clock = withRest(draft.clock);
  endExpired(draft);
}

/** Passes the party's night for those outside it who have something that a night shortens. It gives nothing back. */
export async function passNightForOthers(): Promise<void> {
  const others = [...actorsWithLedgers().filter(({ hasPlayerOwner }) => !hasPlayerOwner), ...deletedCasters()];
  const affected = readEach(others, readLedger).filter(({ entries }) => [...entries.values()].some(isShortenedByRests));
  await Promise.all(affected.map(({ actor }) => transact(actor, addNight).catch(showProblem)));
}

export async function newDay(actor: Actor.Implementation): Promise<RestReport> {
  requireOwner(actor);
  const { entries, receipts } = readLedger(actor);
  if (entries.size + receipts.size === 0) return { points: 0, released: [], restored: [], ended: [] };

  return transact(actor, (draft) => {
    const used = today(draft);
    draft.day = newId(8);
    addNight(draft);
    const ended = endedBetween(readLedger(actor), draft).flatMap(([id, entry]) =>
      maySeeEntry(draft, id, entry) ? [entry] : [],
    );
    return { points: used.spent, ...spellChanges(actor, used), ended };
  });
}

/** Changes the points spent today, to no fewer than are set aside, and returns the difference. */
export function adjustSpent(actor: Actor.Implementation, change: (spent: number) => number): Promise<number> {
  return transact(actor, (draft) => {
    const { spent: from, setAside } = today(draft);
    const to = Math.max(setAside, change(from));
    const logged = { change: { from, to }, user: game.user.id };
    if (to !== from) addCharge(draft, newId(), { use: "adjust", points: to - from, ...logged });
    return to - from;
  });
}
