// The one decision on what a user may know of a ledger. Views read ledgers through this file alone, which the linter
// holds them to.
import { sum } from "../../engine/dice.js";
import { isSecret } from "../../engine/draws.js";
import type { Ability } from "../../engine/effects.js";
import { mayAllSee, maySee, type Audience } from "../../foundry/audience.js";
import { findActor } from "../../foundry/documents.js";
import { entryRules } from "../effects/kinds.js";
import { presentAudience } from "../effects/secrecy.js";
import { asFirstDraw, isStageCost } from "../effects/stages.js";
import { triggersOf, type BorneTrigger } from "../effects/triggers.js";
import type { Cited } from "./citations.js";
import type { Wound } from "./draft.js";
import type { Dealt, RecordedDraw, RecordedOutcome } from "./draws.js";
import type { Entry } from "./entries.js";
import { castOf, isUnder, joinId } from "./ids.js";
import { entriesOf, readLedger } from "./ledger.js";
import { resultsOf, type Cast, type Receipt } from "./receipt.js";
import type { Ledger } from "./stored-ledger.js";
import type { Share } from "./strikes.js";

const filtered = new WeakMap<object, { whole: Ledger; key: string; lines: Pick<Ledger, "entries" | "receipts"> }>();

/** An actor's ledger, without anything that this user may not know. */
export function visibleLedger(actor: Actor.Implementation): Ledger {
  const whole = readLedger(actor);
  if (game.user.isGM) return whole;
  const [known, key] = [filtered.get(actor), String(actor.isOwner)];
  const isCurrent = known?.whole.entries === whole.entries && known.whole.receipts === whole.receipts;
  const lines = isCurrent && known.key === key ? known.lines : visibleLines(whole);
  filtered.set(actor, { whole, key, lines });
  return { ...whole, ...lines };
}

/** The triggers that an actor really has, without those that this user may not know of. */
export const visibleTriggers = (actor: Actor.Implementation): BorneTrigger[] =>
  triggersOf(readLedger(actor)).filter(({ audience }) => maySee(audience));

function visibleLines(ledger: Ledger): Pick<Ledger, "entries" | "receipts"> {
  const receipts = [...ledger.receipts].filter(([, receipt]) => maySee(receipt));
  const secretStages = receipts.flatMap(([cast, { draws }]) =>
    draws.filter((draw) => unknownFirstDraw(ledger, draw, maySee)).map(({ id }) => joinId(cast, id)),
  );
  const isSecretCost = (id: string, entry: Entry) => isStageCost(entry) && secretStages.some((ref) => isUnder(id, ref));
  const isVisible = ([id, entry]: [string, Entry]) => maySeeEntry(ledger, id, entry) && !isSecretCost(id, entry);
  return {
    entries: new Map([...ledger.entries].filter(isVisible)),
    receipts: new Map(receipts.map(([id, receipt]) => [id, redacted(ledger, receipt, THIS_USER)])),
  };
}

export function maySeeEntry({ actor, receipts }: Ledger, id: string, entry: Entry): boolean {
  if (entry.kind !== "charge") {
    const { seenBy } = entryRules(entry);
    return seenBy === "referee" ? game.user.isGM : maySee(entry) || (seenBy === "owner" && actor.isOwner);
  }
  // Owners need the true pool to cast from. To anyone else, a charge would tell of the cast that made it.
  const { mode, user = "", hidden } = { ...entry, ...receipts.get(castOf(id)) };
  return actor.isOwner || mode === undefined || maySee({ mode, user, hidden });
}

type MayKnow = (audience: Audience) => boolean;

/** Whoever a receipt is for: this user, or the whole audience of a stored card. */
interface Reader {
  mayKnow: MayKnow;
  owns(actor: Actor.Implementation | undefined): boolean;
}

const THIS_USER: Reader = { mayKnow: maySee, owns: (actor) => actor?.isOwner === true };

/** Returns the mark that a draw deepened, if the reader may not know of it. */
function unknownFirstDraw(ledger: Ledger, { variant, row }: RecordedDraw, mayKnow: MayKnow) {
  const marks = variant === "deepened" ? entriesOf(ledger, "mark").map(([, mark]) => mark) : [];
  return marks.find((mark) => mark.key === row && !mark.deepened && !mayKnow(mark));
}

/** Leaves out what befalls kin, that a mark deepened if its first draw is unknown, hidden targets, and others' numbers. */
function redacted(ledger: Ledger, whole: Receipt, reader: Reader): Receipt {
  const receipt = { ...withKnownCitations(ledger, whole, reader.mayKnow), spoiled: whole.spoiled && {} };
  const draws = receipt.draws.flatMap((draw) => {
    if (isSecret(draw.reach)) return [];
    const first = unknownFirstDraw(ledger, draw, reader.mayKnow);
    if (!first) return draw;
    const plain = { ...draw };
    asFirstDraw(plain, first.text);
    return plain;
  });
  const strikes = receipt.strikes?.map((strike) => ({
    ...strike,
    targets: strike.targets.filter(({ actor, hidden }) => !hidden || reader.owns(findActor(actor))),
  }));
  if (reader.owns(ledger.actor)) return { ...receipt, draws, strikes };
  const shares = receipt.shares?.filter(({ hidden }) => !hidden).map(withoutOwnNumbers);
  const relics = receipt.relics?.map((use) => ({ ...use, chargesLeft: undefined }));
  const known = { ...receipt, draws, relics, strikes, shares, pointsLeft: undefined };
  if (ledger.actor.hasPlayerOwner) return known;
  const plain = {
    draws: draws.map(withoutWounds),
    relics: relics?.map(withoutWounds),
    triggers: receipt.triggers?.map(withoutWounds),
  };
  // Null says only that the sheet has no hit points.
  return { ...withoutWound(known), took: receipt.took === null ? null : undefined, ...plain };
}

/** Leaves out each condition and mark that the reader may not know of. */
function withKnownCitations(ledger: Ledger, receipt: Receipt, mayKnow: MayKnow): Receipt {
  const isKnown = (cited: Cited) => cited.leftOut !== "secret" && mayKnow(presentAudience(ledger, cited));
  const damage = <D extends Dealt>(it: D): D =>
    it.weaknesses ? { ...it, weaknesses: it.weaknesses.filter(isKnown) } : it;
  const part = <P extends HasOutcomes>(it: P): P => ({ ...it, outcomes: it.outcomes.map(damage) });
  const save = (it: Share["save"]) => it && { ...it, modifiers: it.modifiers?.filter(isKnown) };
  return {
    ...damage(receipt),
    draws: receipt.draws.map(part),
    relics: receipt.relics?.map(part),
    triggers: receipt.triggers?.filter(({ source }) => isKnown(source)).map(part),
    shares: receipt.shares?.map((share) => ({ ...part(share), save: save(share.save) })),
  };
}

interface HasOutcomes {
  outcomes: RecordedOutcome[];
}

const withoutWounds = <P extends HasOutcomes>(part: P): P => ({ ...part, outcomes: part.outcomes.map(withoutWound) });

/** Leaves out what damage really took, which would tell the hit points that there were. */
const withoutWound = <W extends Wound>(wounded: W): W => ({
  ...wounded,
  ...{ took: undefined, absorbed: undefined, downed: undefined },
});

/** Leaves out what would tell an actor's save number or hit points. */
const withoutOwnNumbers = ({ id, dice, passed, undone, outcomes }: Share): Share => ({
  ...{ id, dice, passed, undone },
  outcomes: outcomes.map(withoutWound),
});

/** A cast as its audience may know it, which this user may not. It is for a message's stored card, never for a view. */
export function castToPost(actor: Actor.Implementation, id: string): Cast | undefined {
  const ledger = readLedger(actor);
  const receipt = ledger.receipts.get(id);
  const mayAllKnow = (result: Audience) => receipt !== undefined && mayAllSee({ ...receipt, hidden: false }, result);
  return receipt && { id, receipt: redacted(ledger, receipt, { mayKnow: mayAllKnow, owns: () => false }) };
}

/** Whether this user may see a card's copy of a receipt. A group's card can reach further than one of its casts. */
export const maySeeCopy = (copy: Receipt): boolean => maySee(copy);

/** Whether this user could see a cast until the referee hid it. */
export function wasHiddenFromUser({ actor }: Ledger, id: string): boolean {
  const receipt = readLedger(actor).receipts.get(id);
  return receipt !== undefined && wasVisible(receipt);
}

const wasVisible = (receipt: Receipt) =>
  !maySee(receipt) && receipt.roll.rule !== "victim" && maySee({ ...receipt, hidden: false });

/** All that a user is told of a cast, or of the part of one, that they may not see. */
export interface WithheldCast {
  at: number;
  wasVisible: boolean;
  /** For the actor's owners: what it took from the sheet. */
  losses: { hitPoints: number; maximum: number; scores: [Ability, number][] };
}

export function withheldCasts({ actor }: Ledger): WithheldCast[] {
  const ledger = readLedger(actor);
  return Array.from(ledger.receipts.values(), (receipt) => {
    const isTold = actor.isOwner && receipt.status !== "undone";
    const paid = isTold && !maySee(receipt) ? receipt : undefined;
    const outcomes = (isTold ? receipt.draws : []).flatMap((draw) => {
      if (paid) return draw.outcomes;
      return unknownFirstDraw(ledger, draw, maySee) ? draw.outcomes.filter(isStageCost) : [];
    });
    if (paid) outcomes.push(...resultsOf({ ...paid, draws: [] }).flatMap((part) => part.outcomes));
    return { at: receipt.at, wasVisible: wasVisible(receipt), losses: lossesOf(paid ?? {}, outcomes) };
  });
}

function lossesOf({ bloodPaid, ...wound }: Partial<Receipt>, outcomes: RecordedOutcome[]): WithheldCast["losses"] {
  const wounds: Wound[] = [
    wound,
    { took: bloodPaid?.value },
    ...outcomes.filter(({ kind }) => kind !== "ability-loss"),
  ];
  return {
    hitPoints: sum(wounds.map(({ took, absorbed = 0 }) => (took ?? 0) + absorbed)),
    maximum: bloodPaid?.max ?? 0,
    scores: outcomes.flatMap((outcome): [Ability, number][] =>
      outcome.kind === "ability-loss" && outcome.took ? [[outcome.ability, outcome.took]] : [],
    ),
  };
}
