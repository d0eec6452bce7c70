// An actor can come by a ledger that it did not write: an unlinked token has its actor's numbers, and a duplicate has a
// copy of everything. This works out what of it is theirs. Their next write saves that, and from then on it is their own.
import { sum } from "../../engine/dice.js";
import type { Ability } from "../../engine/effects.js";
import { everyActor, findActor } from "../../foundry/documents.js";
import { host } from "../../hosts/active.js";
import { isFromElsewhere, now } from "../time/clock.js";
import type { Entry } from "./entries.js";
import { ifReadable } from "./flags.js";
import { castOf } from "./ids.js";
import type { Receipt } from "./receipt.js";
import { hasStoredLedger, ledgerKey, readStoredLedger, type Ledger } from "./stored-ledger.js";

/** The referee is to settle these once, however often their actor is copied. */
const FOR_THE_REFEREE: readonly Entry["kind"][] = ["pending-ruling", "insanity-limit", "handover", "debt"];
const waitsForReferee = ({ kind }: Entry) => FOR_THE_REFEREE.includes(kind);

export function inherit(stored: Ledger): Ledger {
  const { actor, owner } = stored;
  if (owner === actor.uuid) return stored;
  const base = actor.token?.baseActor;
  if (!base || !hasStoredLedger(base)) return withoutOriginalsPast(stored);
  if (!hasStoredLedger(actor)) return asToken(actor, base);
  return withoutOriginalsPast(owner === undefined ? withInheritedLosses(stored, base) : stored);
}

function withoutOriginalsPast(stored: Ledger): Ledger {
  const { actor, owner } = stored;
  const original = originalOf(stored);
  if (original) return original.uuid === actor.uuid ? stored : asCopy(stored, original);
  // A deleted original has a stand-in. An actor from another world has none here, and all of its past is still its own.
  return owner === undefined || isFromElsewhere(stored.clock) ? stored : asCopy(stored);
}

function asToken(actor: Actor.Implementation, base: Actor.Implementation): Ledger {
  const ledger = inherit(readStoredLedger(base));
  const [own, inherited] = [host.readVitals(actor).scores, host.readVitals(base).scores];
  const isInherited = (entry: Entry) =>
    entry.kind === "ability-loss" ? own[entry.ability] === inherited[entry.ability] : !waitsForReferee(entry);
  const entries = [...ledger.entries].filter(([, entry]) => isInherited(entry));
  return {
    ...ledger,
    actor,
    entries: new Map(entries.map(([id, entry]) => [inheritedId(id), entry])),
    receipts: new Map(),
  };
}

/** The ids change, so that a token can be a victim of its actor's casts like anyone else. */
const inheritedId = (id: string) => `from${id}`;

/** Under format 1 a token had its actor's drained scores, but not the entries that give them back. */
function withInheritedLosses(token: Ledger, base: Actor.Implementation): Ledger {
  const ledger = readStoredLedger(base);
  const [own, inherited] = [host.readVitals(token.actor).scores, host.readVitals(base).scores];
  const ownLoss = (ability: Ability) =>
    sum(
      Array.from(token.entries.values(), (entry) =>
        entry.kind === "ability-loss" && entry.ability === ability ? entry.took : 0,
      ),
    );
  const losses = [...ledger.entries].flatMap(([id, entry]) => {
    if (
      entry.kind !== "ability-loss" ||
      (own[entry.ability] ?? NaN) + ownLoss(entry.ability) !== inherited[entry.ability]
    )
      return [];
    const endsAt = entry.endsAt === undefined ? undefined : entry.endsAt + now(token) - now(ledger);
    return [[inheritedId(id), { ...entry, endsAt }] as const];
  });
  return losses.length > 0 ? { ...token, entries: new Map([...token.entries, ...losses]) } : token;
}

/** A ledger of format 1 names no owner, so its original is known only from Foundry's record or from a token's key. */
function originalOf({ actor, owner }: Ledger): Actor.Implementation | undefined {
  if (owner !== undefined) return findActor(owner);
  if (!hasStoredLedger(actor)) return undefined;
  const key = ledgerKey(actor);
  if (actor.token)
    return actor.token.id === key ? undefined : everyActor(({ id }) => id === key).find(({ token }) => token);
  const { duplicateSource } = (actor._stats as typeof actor._stats | undefined) ?? {};
  return duplicateSource ? findActor(duplicateSource) : undefined;
}

function asCopy(stored: Ledger, original?: Actor.Implementation): Ledger {
  // A copy that was made under format 1 may have casts of its own by now.
  const shared = original && stored.owner === undefined ? ifReadable(() => readStoredLedger(original)) : stored;
  const isCopied = (id: string) => shared !== undefined && (shared.entries.has(id) || shared.receipts.has(castOf(id)));
  return {
    ...stored,
    entries: new Map([...stored.entries].filter(([id, entry]) => !(waitsForReferee(entry) && isCopied(id)))),
    receipts: new Map([...stored.receipts].map(([id, receipt]) => [id, isCopied(id) ? copyOf(receipt) : receipt])),
  };
}

const copyOf = (receipt: Receipt): Receipt => ({
  ...receipt,
  copied: true,
  draws: receipt.draws.map((draw) => ({ ...draw, victims: undefined })),
  strikes: undefined,
});
