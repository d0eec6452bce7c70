// Resolves a spell on its targets. They are on the caster's receipt before any is struck, so that undo finds them, and
// a strike is closed last, so that an interrupted run can be repeated.
import { maySee } from "../../foundry/audience.js";
import { findActor } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { requireOwner, requireReferee } from "../../foundry/permissions.js";
import type { Creature } from "../../foundry/scene.js";
import { amendReceipt, requireReceipt } from "../casting/receipts.js";
import { transactEach } from "../effects/victims.js";
import { ifReadable } from "../storage/flags.js";
import { joinId } from "../storage/ids.js";
import { readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import type { Receipt } from "../storage/receipt.js";
import { shareId, type Strike, type Target } from "../storage/strikes.js";
import { transact } from "../storage/transact.js";
import { secondsToRun, withinSpell } from "./duration.js";
import { allowsSave, rollSaves } from "./saves.js";
import { applyShare, removeShares, resultOf, shareNow, shareOf, undoStrike, type Verdict } from "./shares.js";
import { asTargets } from "./start.js";

/** Names a strike, as cast-share, or one of its targets, as cast-share-UUID. */
function splitRef(ref: string) {
  const [cast = ref, share, ...uuid] = ref.split("-");
  return { cast, share, uuid: uuid.join("-") };
}

export function requireStrike(receipt: Receipt, ref: string): Strike {
  const strike = receipt.strikes?.find((candidate) => shareId(candidate) === splitRef(ref).share);
  if (!strike || receipt.status !== "applied") throw new Problem(t("Problem.stale"));
  return strike;
}

/** The strike as it would fall now, with its conditions cut to the time that the spell has left. */
function readStrike(caster: Actor.Implementation, ref: string) {
  const { cast: id } = splitRef(ref);
  const ledger = readLedger(caster);
  const receipt = requireReceipt(ledger, id);
  if (!maySee(receipt)) throw new Problem(t("Problem.stale"));
  const strike = requireStrike(receipt, ref);
  const outcomes = withinSpell(strike.outcomes, secondsToRun(ledger, id));
  return { cast: { id, receipt }, strike: { ...strike, outcomes } };
}

/** A target, with its actor. */
type Line = Omit<Target, "actor"> & { actor: Actor.Implementation };

/** Leaves out the targets that have been deleted. */
const linesOf = (targets: readonly Target[]): Line[] =>
  targets.flatMap((target) => {
    const actor = findActor(target.actor);
    return actor ? { ...target, actor } : [];
  });

function requireLine(strike: Strike, ref: string): Line {
  const [line] = linesOf(strike.targets.filter(({ actor }) => actor === splitRef(ref).uuid));
  if (!line) throw new Problem(t("Problem.stale"));
  return line;
}

/** Changes a strike, and copies its targets' results to it. It is closed once each of them has one. */
function updateStrike(caster: Actor.Implementation, ref: string, change?: (strike: Strike) => void): Promise<void> {
  const { cast } = splitRef(ref);
  return transact(caster, (draft) =>
    amendReceipt(draft, cast, (receipt) => {
      const strike = requireStrike(receipt, ref);
      strike.targets = strike.targets.flatMap((target) => {
        const actor = findActor(target.actor);
        const share = actor && shareNow(actor, cast, strike);
        const result = share ? resultOf(share) : target.result;
        return (actor ?? result) ? { ...target, result } : [];
      });
      strike.closed = undefined;
      change?.(strike);
      if (strike.targets.length > 0 && strike.targets.every(({ result }) => result)) strike.closed = true;
    }),
  );
}

/**
 * Runs a referee's change to a strike's targets, and then records their results. Nothing is recorded after a failure:
 * this client may not have heard of a write that was saved, and would overwrite it if the caster is a target.
 */
function asReferee(caster: Actor.Implementation, ref: string, task: () => Promise<void>): Promise<void> {
  requireReferee();
  return withActorLock(caster, () => task().then(() => updateStrike(caster, ref)));
}

/** Strikes these targets, with new saves unless a verdict is given. One with no save to read is left for a verdict. */
async function strikeLines(
  caster: Actor.Implementation,
  ref: string,
  pick: (strike: Strike) => Line[],
  given?: Verdict,
) {
  const before = readStrike(caster, ref);
  // The card offers a save by what the strike held when it was rolled.
  const verdict = allowsSave(before.cast.receipt, requireStrike(before.cast.receipt, ref)) ? given : {};
  const lines = pick(before.strike)
    .map((line) => ({ ...line, ledger: ifReadable(() => readLedger(line.actor)) }))
    .filter(({ result, ledger }) => !result && !(ledger && shareOf(ledger, before.cast.id, before.strike)));
  const verdicts = verdict
    ? new Map(lines.map(({ actor }) => [actor, verdict]))
    : await rollSaves(before.cast.receipt, before.strike, lines);

  // The cast may have been undone, or its targets changed, while the dice rolled.
  const { cast, strike } = readStrike(caster, ref);
  const targets = new Map(strike.targets.map((target) => [target.actor, target]));
  const struck = [...verdicts.keys()].filter(({ uuid }) => targets.has(uuid));
  await transactEach(struck, (draft) => {
    // A player may have rolled their own line meanwhile.
    if (shareOf(draft, cast.id, strike)) return;
    applyShare(draft, cast, strike, { ...verdicts.get(draft.actor), hidden: targets.get(draft.actor.uuid)?.hidden });
  });
}

/** Rolls the save of each target who has not been struck yet, and applies the results. */
export const resolveStrike = (caster: Actor.Implementation, ref: string): Promise<void> =>
  asReferee(caster, ref, () => strikeLines(caster, ref, ({ targets }) => linesOf(targets)));

/** Resolves one target, for its owner or the referee. `passed` replaces the roll if there is no save to read. */
export function resolveTarget(caster: Actor.Implementation, ref: string, passed?: boolean): Promise<void> {
  const { actor } = requireLine(readStrike(caster, ref).strike, ref);
  requireOwner(actor);
  const verdict = passed === undefined ? undefined : { passed };
  const task = () => strikeLines(caster, ref, (strike) => [requireLine(strike, ref)], verdict);
  // A player cannot write to the caster, whose card reads the result from the target.
  return game.user.isGM ? asReferee(caster, ref, task) : withActorLock(actor, task);
}

/** Strikes a target again in place of what befell them: with the same save, or with `turnedTo` as its result. */
export const restrikeTarget = (caster: Actor.Implementation, ref: string, turnedTo?: boolean): Promise<void> =>
  asReferee(caster, ref, async () => {
    const { cast, strike } = readStrike(caster, ref);
    const { actor, hidden } = requireLine(strike, ref);
    await transact(actor, (draft) => {
      const old = shareOf(draft, cast.id, strike);
      if (!old) throw new Problem(t("Problem.stale"));
      const passed = turnedTo ?? old.passed;
      const turned = passed === old.passed ? old.turned : !old.turned || undefined;
      applyShare(draft, cast, strike, { passed, save: old.save, turned, hidden });
    });
  });

/** Undoes what a strike did to one target, who is also taken off the later rounds that have yet to strike them. */
export const undoTarget = (caster: Actor.Implementation, ref: string): Promise<void> =>
  asReferee(caster, ref, async () => {
    const { cast, strike } = readStrike(caster, ref);
    const { actor } = requireLine(strike, ref);
    await transact(actor, (draft) => undoStrike(draft, cast.id, shareId(strike)));
    const isOther = (target: Target) => target.actor !== actor.uuid;
    for (const later of cast.receipt.strikes?.filter(({ round }) => round > strike.round) ?? []) {
      if (later.targets.every(isOther) || shareNow(actor, cast.id, later)) continue;
      await updateStrike(caster, joinId(cast.id, shareId(later)), (current) => {
        current.targets = current.targets.filter(isOther);
      });
    }
  });

/** Replaces a strike's targets. One who is dropped gets back what it did to them. */
export function setTargets(caster: Actor.Implementation, ref: string, creatures: readonly Creature[]): Promise<void> {
  requireReferee();
  return withActorLock(caster, async () => {
    const { cast, strike } = readStrike(caster, ref);
    const picked = asTargets(creatures);
    const uuids = new Set(picked.map(({ actor }) => actor));
    const dropped = linesOf(strike.targets.filter(({ actor }) => !uuids.has(actor))).map(({ actor }) => actor);
    const struck = dropped.filter((actor) => shareNow(actor, cast.id, strike));
    await transactEach(struck, (draft) => removeShares(draft, cast.id, shareId(strike)));
    await updateStrike(caster, ref, (current) => {
      const results = new Map(current.targets.map(({ actor, result }) => [actor, result]));
      const deleted = current.targets.filter(({ actor }) => !findActor(actor));
      current.targets = [...deleted, ...picked.map((target) => ({ ...target, result: results.get(target.actor) }))];
    });
  });
}

/** Closes a strike, and spares the targets who have not been struck. */
export function skipStrike(caster: Actor.Implementation, ref: string): Promise<void> {
  requireReferee();
  return withActorLock(caster, () =>
    updateStrike(caster, ref, (strike) => {
      strike.targets = strike.targets.filter(({ result }) => result);
      strike.closed = true;
    }),
  );
}
