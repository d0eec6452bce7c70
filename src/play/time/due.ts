// What a step of time does to each actor: effects end, debts fall due, spells strike again, fires burn and triggers fire.
import { findActor } from "../../foundry/documents.js";
import { notify, orProblem, showProblem } from "../../foundry/notify.js";
import { inRefereeOrder } from "../../foundry/referee-order.js";
import { afflictionsOf, isRunningSpell } from "../effects/afflictions.js";
import { isDown } from "../effects/death.js";
import { markDebtsDue } from "../effects/debts.js";
import { castsCutShort } from "../spells/duration.js";
import { dueRound, endSpell, openRound } from "../spells/repeats.js";
import { deletedCasters, isDeleted } from "../storage/deleted-casters.js";
import type { NoticeKind } from "../storage/digest.js";
import type { Affliction } from "../storage/entries.js";
import { readEach } from "../storage/flags.js";
import { castOf, joinId } from "../storage/ids.js";
import { actorsWithLedgers, entriesOf, readLedger } from "../storage/ledger.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { shareId } from "../storage/strikes.js";
import { transact } from "../storage/transact.js";
import { countdownOf, endOf, hasExpired, isFromElsewhere } from "./clock.js";
import { dueTriggers, saveAnnounced, type Moments } from "./moments.js";
import { withNightStep, type Step } from "./night.js";
import { announce, type Notice } from "./notices.js";

export interface TimeStep extends Moments {
  /** A round or more has been played, so fires burn. */
  isNewRound?: boolean;
  /** The step is long enough to be saved on each actor that has a timed effect, for a move to another world. */
  isLong?: boolean;
  /** The steps of the calendar that may be a night. */
  nights?: readonly Step[];
}

type Pair = readonly [string, Affliction];

const everyLedgerHolder = () => [...actorsWithLedgers(), ...deletedCasters()];

/** Does what a step has brought, and announces it. If it has brought nothing, nothing is written. */
export async function settleStep(step: TimeStep): Promise<void> {
  const isAffected = (ledger: Ledger) =>
    needsSaving(ledger, step) ||
    [dueRounds(ledger), firesOn(ledger, step), castsCutShort(ledger)].some(({ length }) => length > 0);
  const actors = everyLedgerHolder().filter((actor) =>
    orProblem(
      () => isAffected(readLedger(actor)),
      (problem) => notify("error", problem),
    ),
  );
  if (actors.length === 0 && dueTriggers(step).length === 0) return;
  // The ledgers are read again in this referee's turn, since another may have settled them by then.
  await inRefereeOrder(() => settle(readEach(actors, readLedger), step));
}

/** Makes a step by `change`, which may itself end effects, and announces all that it brought as one moment. */
export function makeStep<T>(step: TimeStep, change: () => Promise<T>): Promise<T> {
  return inRefereeOrder(async () => {
    const before = readEach(everyLedgerHolder(), readLedger);
    const result = await change();
    await settle(before, step);
    return result;
  });
}

async function settle(ledgers: Ledger[], step: TimeStep): Promise<void> {
  const notices = await Promise.all(ledgers.map((ledger) => settleActor(ledger, step).catch(showProblem)));
  const triggers = dueTriggers(step);
  await announce(step.occasion, [...triggers, ...notices.flatMap((own) => own ?? [])]);
  if (triggers.length > 0) await saveAnnounced(step);
}

async function settleActor(before: Ledger, step: TimeStep): Promise<Notice[]> {
  const { actor } = before;
  const { nights = [] } = step;
  const debts = needsSaving(readLedger(actor), step)
    ? await transact(actor, markDebtsDue, (clock) => nights.reduce(withNightStep, clock))
    : [];
  for (const cast of castsCutShort(readLedger(actor))) await endSpell(actor, cast);
  const rounds = await openDueRounds(before);
  const after = readLedger(actor);
  const noticesOf = (kind: NoticeKind, entries: readonly Pair[]) =>
    entries.map(([id, entry]): Notice => ({ kind, actor, id, entry }));
  return [
    ...rounds,
    ...noticesOf("burn", firesOn(after, step)),
    ...noticesOf("debt", debts),
    ...noticesOf("ended", endedBetween(before, after)),
  ];
}

function needsSaving(ledger: Ledger, { isLong = false, nights = [] }: TimeStep): boolean {
  const timed = [...ledger.entries.values()].filter((entry) => endOf(entry) < Infinity);
  if (timed.length === 0) return false;
  const mustSaveClock = isLong || nights.length > 0 || isFromElsewhere(ledger.clock);
  const secondsLeft = countdownOf(ledger);
  return (mustSaveClock && !isDeleted(ledger.actor)) || timed.some((entry) => secondsLeft(entry) <= 0);
}

/** The entries that have run out, unless the actor still has the same condition or wait from another cast. */
export function endedBetween(before: Ledger, after: Ledger): [string, Affliction][] {
  const secondsLeft = countdownOf(after);
  const nameOf = (entry: Affliction) => (entry.kind === "wait" ? entry.spell : entry.kind === "condition" && entry.key);
  const standing = new Set(afflictionsOf(after).map(([, entry]) => nameOf(entry)));
  standing.delete(false);
  return [...before.entries].flatMap<[string, Affliction]>(([id, entry]) => {
    const hasEnded = entry.kind !== "charge" && hasExpired(entry, secondsLeft) && !after.entries.has(id);
    return hasEnded && !standing.has(nameOf(entry)) ? [[id, entry]] : [];
  });
}

/** The spells that are to strike again. One that a rest has ended does not, whatever the world's clock says. */
const dueRounds = (ledger: Ledger) =>
  entriesOf(ledger, "condition")
    .filter(isRunningSpell)
    .flatMap(([id, entry]) => {
      const receipt = ledger.receipts.get(castOf(id));
      const round = receipt && dueRound(receipt);
      return round === undefined ? [] : { cast: castOf(id), entry, round };
    });

async function openDueRounds(before: Ledger): Promise<Notice[]> {
  const { actor } = before;
  const notices: Notice[] = [];
  for (const { cast, entry, round } of dueRounds(before)) {
    if (!(await openRound(actor, cast, round))) continue;
    const targets = readLedger(actor).receipts.get(cast)?.strikes?.at(-1)?.targets ?? [];
    const others = targets.flatMap((target) => findActor(target.actor) ?? []);
    notices.push({ kind: "round", actor, id: joinId(cast, shareId({ round })), entry, others });
  }
  return notices;
}

/** The conditions whose damage is to be offered. Those of a creature that is down are left to the referee. */
function firesOn(ledger: Ledger, { isNewRound }: TimeStep): Pair[] {
  if (!isNewRound || !entriesOf(ledger, "condition").some(([, { burns }]) => burns)) return [];
  const { actor } = ledger;
  if (!actor.hasPlayerOwner && isDown(actor)) return [];
  return afflictionsOf(ledger).filter(([, entry]) => entry.kind === "condition" && entry.burns);
}
