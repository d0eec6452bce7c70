// The rolls that come after a cast: checks, and the damage of a fire.
import { rollTerm, sum } from "../../engine/dice.js";
import type { Ability, Modifier } from "../../engine/effects.js";
import { audienceOf, defaultAudience, type Audience } from "../../foundry/audience.js";
import { withDice } from "../../foundry/dice.js";
import { showProblem } from "../../foundry/notify.js";
import { requireOwner } from "../../foundry/permissions.js";
import { creatureOf } from "../../foundry/scene.js";
import { host, hostMatchesAudience } from "../../hosts/active.js";
import type { Check } from "../../hosts/host.js";
import { withModifier } from "../../hosts/shared/checks.js";
import type { Cited } from "../storage/citations.js";
import type { Draft, Wound } from "../storage/draft.js";
import type { Dealt } from "../storage/draws.js";
import { countOf, type Entry } from "../storage/entries.js";
import { castOf, derivedId, isUnder, nextId, splitId } from "../storage/ids.js";
import { entriesOf, readLedger, readReceipt } from "../storage/ledger.js";
import { withActorLock, withSharedLock } from "../storage/locks.js";
import { resultsOf } from "../storage/receipt.js";
import { transact } from "../storage/transact.js";
import { damageTo } from "./damage.js";
import { endAffliction } from "./kinds.js";
import { citeModifiers, modifiersTo } from "./modifiers.js";

export interface CheckResult {
  audience: Audience;
  ability: Ability;
  passed: boolean;
  /** The roll, if the module made it. `check` has the modifiers that count in it. */
  rolled?: { roll: number; check: Check; modifiers: Cited<Modifier>[] };
  /** The game system has posted its own card for it. */
  hasHostCard: boolean;
}

function abilityToCheck(entry: Entry | undefined): Ability | undefined {
  if (entry?.kind === "check") return entry.ability;
  return entry?.kind === "condition" ? entry.untilCheck : undefined;
}

/** Makes the check that an entry calls for. `verdict` replaces the roll if the sheet has no such score. */
export function makeCheck(
  actor: Actor.Implementation,
  id: string,
  verdict?: boolean,
): Promise<CheckResult | undefined> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    const entry = readLedger(actor).entries.get(id);
    const ability = abilityToCheck(entry);
    if (!ability || !entry || entry.kind === "charge") return undefined;

    const result =
      verdict === undefined ? await rollCheck(actor, ability, entry) : { passed: verdict, hasHostCard: false };
    if (!result) return undefined;
    const wasPending = await transact(actor, (draft) => {
      if (!draft.entries.has(id)) return false;
      if (entry.kind === "check" || result.passed) endAffliction(draft, id);
      else renewId(draft, id);
      if (entry.kind === "check" && result.passed) {
        const { at, cause, spellLevel } = entry;
        // A merged check can be passed several times, so each reward needs its own id.
        const rewardId = countOf(entry) > 1 ? derivedId("reward", id) : nextId(id);
        draft.entries.set(rewardId, { kind: "spell-reward", spellLevel, ...audienceOf(entry), at, cause });
      }
      return true;
    });
    return wasPending ? { audience: entry, ability, ...result } : undefined;
  });
}

async function rollCheck(actor: Actor.Implementation, ability: Ability, audience: Audience) {
  const modifiers = modifiersTo(readLedger(actor), { roll: "check", audience });
  // The game system's own check gets its modifiers through `modifyRolls`, and without that would miss them.
  const isCounted = modifiers.total === 0 || host.modifyRolls !== undefined;
  if (host.rollCheck && isCounted && hostMatchesAudience(audience)) {
    const passed = await host.rollCheck(actor, ability);
    return passed === undefined ? undefined : { passed, hasHostCard: true };
  }
  const check = withModifier(host.readCheck(actor, ability), modifiers.total);
  const roll = await rollOne(check.faces, audience);
  return {
    passed: check.passes(roll),
    rolled: { roll, check, modifiers: citeModifiers(modifiers) },
    hasHostCard: false,
  };
}

/** What a round of a fire did to one actor. */
export interface Burned extends Dealt {
  actor: Actor.Implementation;
  byHand: boolean;
}

/** One roll of a fire's damage, and those who took it. */
export interface Burn {
  audience: Audience;
  cast: string;
  faces: number;
  damage: number;
  burned: Burned[];
}

/** Rolls and takes one round's damage from a condition that burns. */
export function takeBurnDamage(actor: Actor.Implementation, id: string): Promise<Burn | undefined> {
  return withActorLock(actor, async () => {
    requireOwner(actor);
    const entry = readLedger(actor).entries.get(id);
    if (entry?.kind !== "condition" || !entry.burns) return undefined;
    const faces = entry.burns;
    const damage = await rollOne(faces, entry);
    const taken = await burn({ actor, id }, damage);
    return taken && { audience: entry, cast: castOf(id), faces, damage, burned: [taken] };
  });
}

/** A burning condition on an actor. */
export interface Fire {
  actor: Actor.Implementation;
  id: string;
}

/** Takes one round's damage from many fires. One roll serves those of one cast that have the same audience. */
export function burnTogether(fires: readonly Fire[]): Promise<Burn[]> {
  return withSharedLock("fires", async () => {
    const burning = fires.flatMap(({ actor, id }) => {
      requireOwner(actor);
      const entry = readLedger(actor).entries.get(id);
      if (entry?.kind !== "condition" || !entry.burns) return [];
      // The token may have been hidden since it caught fire.
      const isSecret = !actor.hasPlayerOwner && creatureOf(actor).hidden;
      const audience = isSecret ? defaultAudience(actor) : audienceOf(entry);
      return { actor, id, source: { audience, faces: entry.burns, cast: castOf(id) } };
    });
    const burns: Burn[] = [];
    for (const group of Map.groupBy(burning, ({ source }) => JSON.stringify(source)).values()) {
      const [{ source }] = group as [(typeof group)[number]];
      const damage = await rollOne(source.faces, source.audience);
      const results = await Promise.all(group.map((fire) => burn(fire, damage).catch(showProblem)));
      const burned = results.flatMap((result) => result ?? []);
      if (burned.length > 0) burns.push({ ...source, damage, burned });
    }
    return burns;
  });
}

/** Returns undefined if the fire has ended, or has been dealt with, while the die rolled. */
const burn = ({ actor, id }: Fire, amount: number) =>
  transact(actor, (draft): Burned | undefined => {
    if (!draft.entries.has(id)) return undefined;
    const damage = damageTo(draft, { amount, type: "fire" });
    const byHand = !draft.hurt(damage.dealt ?? amount, outcomeBehind(draft, id));
    renewId(draft, id);
    return { actor, ...damage, byHand };
  });

/** Ends the fire that is under this id, however often it has burned since. Returns its audience, unless it had ended. */
export function putOut(actor: Actor.Implementation, id: string): Promise<Audience | undefined> {
  return transact(actor, (draft) => {
    const fire = entriesOf(draft, "condition").find(([entryId, { burns }]) => burns && isUnder(entryId, id));
    if (fire) endAffliction(draft, fire[0]);
    return fire?.[1];
  });
}

/** The outcome that an entry came from. Later damage is recorded on it, so that undo gives that back too. */
function outcomeBehind(draft: Draft, id: string): Wound {
  const { cast, draw, outcome: index } = splitId(id);
  const receipt = readReceipt(draft, cast);
  const outcome = receipt && resultsOf(receipt).find((result) => result.id === draw)?.outcomes[index];
  if (outcome) draft.receipts.set(cast, receipt);
  return outcome ?? {};
}

const rollOne = async (faces: number, audience: Audience) =>
  sum(await withDice(audience, (dice) => rollTerm(dice, { count: 1, faces })));

/** Moves an entry to a new id, so that a second click on the button just used does nothing. */
function renewId(draft: Draft, id: string): void {
  const entry = draft.entries.get(id);
  draft.entries.delete(id);
  if (entry) draft.entries.set(nextId(id), entry);
}
