// The active referee's client saves the ledger of an actor that arrives in the world as a copy, or that leaves it.
import { findActor } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { setting, type DeletedCaster } from "../../foundry/settings.js";
import { isRunningSpell, runningCasts } from "../effects/afflictions.js";
import { otherVictims } from "../effects/victims.js";
import { castsCutShort } from "../spells/duration.js";
import { isFromElsewhere } from "../time/clock.js";
import { endExpiredEffects } from "../time/timekeeping.js";
import { changeDeletedCasters, standInFor } from "./deleted-casters.js";
import { ifReadable, newFlags } from "./flags.js";
import { castOf, isUnder } from "./ids.js";
import { entriesOf, ledgersOfToken, readLedger } from "./ledger.js";
import { withSharedLock } from "./locks.js";
import { openStrikes, targetsOf, type Receipt } from "./receipt.js";
import { takeOverFromStandIn } from "./returned-casters.js";
import { hasStoredLedger, ledgerKey, readStoredLedger } from "./stored-ledger.js";
import { touch } from "./transact.js";

type Token = TokenDocument.Implementation;

/** Any other token's ledger was kept when it lost its actor. What it still holds may have been settled since. */
const hasOwnActor = ({ actorLink, baseActor }: Token) => !actorLink && Boolean(baseActor);

/** What to do on each of Foundry's hooks. An import into an existing actor comes as an update. */
export const ACTOR_HOOKS = {
  createActor: (actor: Actor.Implementation) => adoptLedger(actor).then(forgetReturnedCasters),
  async updateActor(actor: Actor.Implementation) {
    if (!actor.token) await adoptLedger(actor);
    // Only a referee can end a spell on its targets, once its caster's rest has ended it.
    if (game.user.isActiveGM && ifReadable(() => castsCutShort(readLedger(actor)).length)) await endExpiredEffects();
  },
  deleteActor: keepDeletedActor,
  createToken: (token: Token) => adoptLedgers([token]),
  async updateToken(token: Token, changed: object) {
    if ("actorLink" in changed) await (token.actorLink ? keepDeletedTokens : adoptLedgers)([token]);
  },
  deleteToken: (token: Token) => keepDeletedTokens([token].filter(hasOwnActor)),
  createScene: (scene: Scene.Implementation) => adoptLedgers(scene.tokens.contents),
  deleteScene: (scene: Scene.Implementation) => keepDeletedTokens(scene.tokens.filter(hasOwnActor)),
};

/** Makes an inherited ledger the actor's own, so that it no longer follows its source. */
async function adoptLedger(actor: Actor.Implementation | null): Promise<void> {
  if (!game.user.isActiveGM || !actor || actor.pack || !rawFlags(actor)?.ledgers) return;
  const [stored, ledger] = ifReadable(() => [readStoredLedger(actor), readLedger(actor)]) ?? [];
  const isInherited = stored?.entries !== ledger?.entries || (stored?.owner ?? actor.uuid) !== actor.uuid;
  if (isInherited || (stored && isFromElsewhere(stored.clock))) await touch(actor);
}

async function adoptLedgers(tokens: readonly Token[]): Promise<void> {
  if (!game.user.isActiveGM) return;
  await forgetReturnedCasters();
  const mayInherit = (token: Token) => ledgersOfToken(token) ?? (token.baseActor && rawFlags(token.baseActor)?.ledgers);
  const withLedgers = tokens.filter((token) => !token.actorLink && mayInherit(token));
  await Promise.all(withLedgers.map(({ actor }) => adoptLedger(actor)));
  // Time has passed for a token that was linked or deleted for a while.
  if (withLedgers.length > 0) await endExpiredEffects();
}

/** Keeps what an actor that has been deleted, and its unlinked tokens, had left to do for others. */
function keepDeletedActor(actor: Actor.Implementation): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink),
  );
  const ledger = (rawFlags(actor)?.ledgers as Record<string, unknown> | undefined)?.[ledgerKey(actor)];
  return saveRecords([
    ...(actor.pack ? [] : toRecords(actor.uuid, actor.name, ledger)),
    ...tokens.flatMap(tokenRecords),
  ]);
}

/** The same for tokens that have been deleted, or linked to their actor. */
function keepDeletedTokens(tokens: readonly Token[]): Promise<void> {
  return saveRecords(tokens.flatMap(tokenRecords));
}

const tokenRecords = (token: Token) =>
  toRecords(
    `${token.uuid}.Actor.${token.actorId ?? ""}`,
    token.name,
    Object.values(ledgersOfToken(token) ?? {}).at(-1),
  );

const toRecords = (uuid: string, name: string, ledger: unknown): DeletedCaster[] =>
  ledger ? [{ uuid, name, ...newFlags({ ledgers: { actor: ledger } }) }] : [];

async function saveRecords(records: DeletedCaster[]): Promise<void> {
  if (!game.user.isActiveGM || records.length === 0) return;
  await changeDeletedCasters((earlier) => {
    const added = records.filter(({ uuid }) => !earlier.some((record) => record.uuid === uuid));
    return [...earlier, ...added].flatMap((record) => {
      if (findActor(record.uuid)) return [];
      return earlier.includes(record) && isLinkedToken(record) ? [record] : withOnlyWhatOthersNeed(record);
    });
  });
}

/** Forgets a deleted caster that is back, as when the deletion of a token is undone. */
async function forgetReturnedCasters(): Promise<void> {
  if (!game.user.isActiveGM || !setting("deletedCasters").some(({ uuid }) => findActor(uuid))) return;
  await withSharedLock("returned casters", async () => {
    for (const record of setting("deletedCasters")) {
      const actor = findActor(record.uuid);
      if (!actor) continue;
      const standIn = ledgerOfRecord(record);
      if (standIn && hasStoredLedger(actor)) await takeOverFromStandIn(actor, standIn);
      await changeDeletedCasters((records) => records.filter(({ uuid }) => uuid !== record.uuid));
    }
  });
}

const ledgerOfRecord = (record: DeletedCaster) => ifReadable(() => readLedger(standInFor(record, () => record.flags)));

/** A linked token may be unlinked again, and must then learn what has been settled. */
const isLinkedToken = ({ uuid }: DeletedCaster) =>
  game.scenes.contents.some((scene) => scene.tokens.some((token) => token.actorLink && uuid.startsWith(token.uuid)));

/** Leaves the pending rulings, the debts, and the casts that are unfinished or have a victim. Empty if there are none. */
function withOnlyWhatOthersNeed(record: DeletedCaster): DeletedCaster[] {
  const ledger = ledgerOfRecord(record);
  if (!ledger) return [record];
  const waiting = [...entriesOf(ledger, "pending-ruling"), ...entriesOf(ledger, "debt")];
  const running = runningCasts(ledger);
  const hasVictim = (cast: string, receipt: Receipt) => {
    const uuids = [...receipt.draws.flatMap(({ victims = [] }) => victims), ...targetsOf(receipt)];
    return ifReadable(() => otherVictims(ledger.actor, cast, uuids).length) !== 0;
  };
  const receipts = [...ledger.receipts].filter(
    ([cast, receipt]) =>
      receipt.status === "held" ||
      openStrikes(receipt).length > 0 ||
      (running.has(cast) && receipt.rules?.eachRound !== undefined) ||
      waiting.some(([id]) => isUnder(id, cast)) ||
      hasVictim(cast, receipt),
  );
  if (waiting.length + receipts.length === 0) return [];
  const casts = new Set(receipts.map(([cast]) => cast));
  const spells = [...ledger.entries].filter((pair) => isRunningSpell(pair) && casts.has(castOf(pair[0])));
  const asLines = (pairs: [string, object][]) =>
    Object.fromEntries(pairs.map(([id, line]) => [id, JSON.stringify(line)]));
  const { uuid, name } = record;
  const { rests, clock } = ledger;
  const lines = { entries: asLines([...waiting, ...spells]), receipts: asLines(receipts) };
  return toRecords(uuid, name, { owner: uuid, rests, clock, ...lines });
}
