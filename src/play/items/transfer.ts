// Moves an item between actors: directly if the user owns both, and otherwise once a referee approves. A move takes
// several writes, so it is recorded first, and whoever finds it unfinished can finish it.
import { ownerIds } from "../../foundry/audience.js";
import { ensureWritten, findActor, newId, Unconfirmed } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { rawFlags } from "../../foundry/module.js";
import { Problem, problemMessage } from "../../foundry/notify.js";
import { requireReferee } from "../../foundry/permissions.js";
import { endEntry } from "../effects/kinds.js";
import { requireNoHeldCharge } from "../relics/payments.js";
import type { EntryOf } from "../storage/entries.js";
import { ifReadable, newFlags } from "../storage/flags.js";
import { derivedId } from "../storage/ids.js";
import { readLedger, requireEntry } from "../storage/ledger.js";
import { withActorLock } from "../storage/locks.js";
import { readRelicFlags, stateFlags } from "../storage/relic-state.js";
import { transact } from "../storage/transact.js";
import { createItem, freshCopy, quantityOf, quantityUpdate } from "./items.js";

export type Handover = EntryOf<"handover">;

/** A move could not be made, and its record has been dropped. */
export class CalledOff extends Problem {}

/** Whether this user may make a move. Only a referee may move an item to the world's items. */
export const mayMove = ({ from, to }: Pick<Handover, "from" | "to">): boolean =>
  game.user.isGM || [from, to].every((uuid) => uuid !== undefined && findActor(uuid)?.isOwner);

/** The actor in whose ledger this user records a move. */
export const keeperOf = (from: Actor.Implementation, to: Actor.Implementation | undefined): Actor.Implementation =>
  from.isOwner || !to ? from : to;

/** Moves some of an item to an actor or, with none, to the world's items. If `mayMove` is false, it only asks to. */
export async function handOver(
  from: Actor.Implementation,
  item: Item.Implementation,
  to?: Actor.Implementation,
  amount = 1,
): Promise<Handover> {
  if (!to) requireReferee();
  const keeper = keeperOf(from, to);
  const id = derivedId(item.uuid);
  const request: Handover = {
    kind: "handover",
    ...{ from: from.uuid, to: to?.uuid, item: item.id ?? "", name: item.name, amount },
    ...{ mode: "gm", user: game.user.id, also: to ? ownerIds(from, to) : ownerIds(from), at: Date.now() },
  };
  const isDirect = mayMove(request);
  await withActorLock(keeper, async () => {
    await transact(keeper, (draft) => {
      const earlier = draft.entries.get(id);
      if (earlier)
        throw new Problem(t("begun" in earlier ? "Loot.finishFirst" : "Loot.askedAlready", { name: item.name }));
      draft.entries.set(id, isDirect ? begin(request, item) : request);
    });
    if (isDirect) await finish(keeper, id);
  });
  return request;
}

/** Makes a move that was asked for, or finishes one that was cut short. */
export function completeHandover(keeper: Actor.Implementation, id: string): Promise<void> {
  return withActorLock(keeper, async () => {
    const request = requireEntry(readLedger(keeper), id, "handover");
    if (!mayMove(request)) requireReferee();
    const item = sourceOf(request);
    if (item && !request.begun) await transact(keeper, (draft) => draft.entries.set(id, begin(request, item)));
    await finish(keeper, id);
  });
}

/** Drops a request that has not begun. */
export const cancelHandover = (keeper: Actor.Implementation, id: string): Promise<Handover> =>
  transact(keeper, (draft) => {
    const request = requireEntry(draft, id, "handover");
    if (request.begun) throw new Problem(t("Problem.stale"));
    endEntry(draft, id);
    return request;
  });

const sourceOf = ({ from, item }: Handover) => findActor(from)?.items.get(item);

const itemsAt = (to: string | undefined) => (to === undefined ? game.items : findActor(to)?.items);

function begin(request: Handover, item: Item.Implementation): Handover {
  requireNoHeldCharge(item);
  const amount = Math.min(request.amount ?? Infinity, quantityOf(item));
  // The item keeps its id if it can, so that its macros and cards still find it when it comes back.
  const copy = itemsAt(request.to)?.has(request.item) ? newId() : request.item;
  return { ...request, amount, begun: { copy, kept: quantityOf(item) - amount } };
}

/** Each step is left out if it has been made, so this can be repeated. */
async function finish(keeper: Actor.Implementation, id: string): Promise<void> {
  const move = requireEntry(readLedger(keeper), id, "handover");
  const copy = () => move.begun && itemsAt(move.to)?.get(move.begun.copy);
  const dropCopy = async (item = copy()) => item && ensureWritten(item, item.delete());
  const close = () => transact(keeper, (draft) => endEntry(draft, id));
  // A step that is known not to have been made calls the move off. After an unconfirmed one, the record stays.
  const callOff = async (error: unknown) => {
    if (error instanceof Unconfirmed) throw error;
    await dropCopy().then(close);
    throw new CalledOff(problemMessage(error));
  };

  if (!copy()) await addToTaker(move).catch(callOff);
  // Someone else may have begun to move the same item at the same instant. The later record stands.
  const standing = readLedger(keeper).entries.get(id);
  if (standing?.kind === "handover" && (standing.to !== move.to || standing.begun?.copy !== move.begun?.copy)) {
    await dropCopy();
    throw new Problem(t("Problem.stale"));
  }
  await takeFromGiver(move).catch(callOff);
  await close();
}

async function addToTaker(move: Handover): Promise<void> {
  const { to, begun, amount = 1, name } = move;
  const item = sourceOf(move);
  if (!item || !begun || !itemsAt(to)) throw new Problem(t("Loot.gone", { name }));
  const data = foundry.utils.mergeObject(freshCopy(item.toObject(), "gear", begun.copy), quantityUpdate(item, amount));
  // A relic arrives switched off. What has been used of a stack is the top one's, and that stays with the giver.
  const state = rawFlags(item)?.relicState ? ifReadable(() => readRelicFlags(item).state) : undefined;
  if (state) {
    const kept = begun.kept > 0 ? { relicState: null } : stateFlags({ ...state, id: "" });
    foundry.utils.mergeObject(data, newFlags({ usedBy: null, ...kept }));
  }
  await createItem(to === undefined ? undefined : findActor(to), data);
}

async function takeFromGiver(move: Handover): Promise<void> {
  const [item, kept = 0] = [sourceOf(move), move.begun?.kept];
  if (item && kept === 0) await ensureWritten(item, item.delete());
  else if (item && kept !== quantityOf(item)) await ensureWritten(item, item.update(quantityUpdate(item, kept)));
}
