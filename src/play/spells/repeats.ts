// A spell that is still running: its later rounds, and ending it early.
import { effectRoller } from "../../engine/resolve.js";
import { withDice } from "../../foundry/dice.js";
import { findActor } from "../../foundry/documents.js";
import { requireReferee } from "../../foundry/permissions.js";
import { creatureAgain } from "../../foundry/scene.js";
import { amendReceipt, requireReceipt } from "../casting/receipts.js";
import { endEntry } from "../effects/kinds.js";
import { otherVictims, transactEach } from "../effects/victims.js";
import type { Draft } from "../storage/draft.js";
import { isUnder } from "../storage/ids.js";
import { entriesOf, readLedger } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { targetsOf, type Receipt } from "../storage/receipt.js";
import type { Target } from "../storage/strikes.js";
import { transact } from "../storage/transact.js";
import { secondsOf } from "../time/clock.js";
import { secondsIn } from "../time/world-clock.js";
import { secondsRun, tiedToSpell } from "./duration.js";
import { shareNow } from "./shares.js";
import { asTargets } from "./start.js";

const roundsOf = ({ rules }: Receipt) => (rules?.lasts ? Math.floor(secondsOf(rules.lasts) / secondsIn("rounds")) : 0);

/** The round in which a spell is next to strike. Returns undefined if it will not strike again. */
export function nextRound(receipt: Receipt): number | undefined {
  const { status, rules, strikes } = receipt;
  if (status !== "applied" || !rules?.eachRound || rules.began === undefined) return undefined;
  const next = (strikes?.at(-1)?.round ?? Infinity) + 1;
  return next <= roundsOf(receipt) ? next : undefined;
}

/** The round of a spell that has come by the clock and has not struck. The rounds that a long step jumps are lost. */
export function dueRound(receipt: Receipt): number | undefined {
  const next = nextRound(receipt);
  if (next === undefined) return undefined;
  const passed = Math.floor(secondsRun(receipt) / secondsIn("rounds"));
  return passed + 1 >= next ? Math.min(passed + 1, roundsOf(receipt)) : undefined;
}

/** Rolls a later round of a spell, which then waits for the referee. Returns false if that round has already come. */
export function openRound(caster: Actor.Implementation, cast: string, round: number): Promise<boolean> {
  requireReferee();
  const isToCome = (receipt: Receipt) => round >= (nextRound(receipt) ?? Infinity) && round <= roundsOf(receipt);
  return withActorLock(caster, async () => {
    const before = requireReceipt(readLedger(caster), cast);
    if (!isToCome(before)) return false;
    const { spellLevel, rules } = before;
    const rolled = await withDice(before, (dice) => effectRoller({ spellLevel, dice })(rules?.eachRound ?? []));
    const outcomes = tiedToSpell(rolled.outcomes, { amount: roundsOf(before) - round + 1, unit: "rounds" });
    return transact(caster, (draft) =>
      amendReceipt(draft, cast, (receipt) => {
        if (!isToCome(receipt)) return false;
        receipt.strikes?.push({ round, dice: rolled.dice, outcomes, targets: remainingTargets(cast, receipt) });
        return true;
      }),
    );
  });
}

/** The latest targets, without those that have been deleted or undone. */
function remainingTargets(cast: string, { strikes = [] }: Receipt): Target[] {
  const latest = strikes.findLast(({ targets }) => targets.length > 0);
  const creatures = latest?.targets.flatMap((target) => {
    const actor = findActor(target.actor);
    // A share can also be undone from the target's own cast log, which leaves the caster's copy as it was.
    return actor && !(shareNow(actor, cast, latest) ?? target.result)?.undone ? creatureAgain(actor, target) : [];
  });
  return asTargets(creatures ?? []);
}

/** Ends a running spell early, with each condition that was to last as long, on its targets and on its caster. */
export function endSpell(caster: Actor.Implementation, cast: string): Promise<void> {
  requireReferee();
  const endConditions = (draft: Draft) => {
    for (const [id, { endsWithSpell }] of entriesOf(draft, "condition")) {
      if (endsWithSpell && isUnder(id, cast)) endEntry(draft, id);
    }
  };
  return withActorLock(caster, async () => {
    const receipt = readLedger(caster).receipts.get(cast);
    await transactEach(otherVictims(caster, cast, receipt && targetsOf(receipt)), endConditions);
    await transact(caster, (draft) => {
      endConditions(draft);
      const current = draft.receipts.get(cast);
      if (current?.rules) draft.receipts.set(cast, { ...current, rules: { ...current.rules, began: undefined } });
    });
  });
}
