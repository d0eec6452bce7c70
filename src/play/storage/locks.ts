import { withLock } from "../../foundry/locks.js";
import { inRefereeOrder } from "../../foundry/referee-order.js";

/** Locks something for this client's other tasks and, on a referee's client, for the other referees. */
export const withSharedLock = <T>(key: string, task: () => Promise<T>): Promise<T> =>
  withLock(key, () => inRefereeOrder(task));

/** Locks an actor for a whole action, which may roll dice or make several writes. */
export const withActorLock = <T>(actor: Actor.Implementation, task: () => Promise<T>): Promise<T> =>
  withSharedLock(`act ${actor.uuid}`, task);

/** Locks several actors. They are taken in a fixed order, so that two such tasks cannot wait for each other. */
export function withActorLocks<T>(actors: readonly Actor.Implementation[], task: () => Promise<T>): Promise<T> {
  const ordered = [...new Set(actors)].sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
  return ordered.reduce((inner, actor) => () => withActorLock(actor, inner), task)();
}

/** Locks an actor for one write, and for the reads that the write depends on. */
export const withWriteLock = <T>(actor: Actor.Implementation, task: () => Promise<T>): Promise<T> =>
  withSharedLock(`write ${actor.uuid}`, task);
