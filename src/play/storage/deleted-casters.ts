// What a caster's ledger holds for others outlives the caster, in a world setting. An unsaved actor stands in for them,
// so that their cards and pending rulings work as anyone's do.
import { isSameData } from "../../engine/same-data.js";
import { findActor } from "../../foundry/documents.js";
import { rawFlags } from "../../foundry/module.js";
import { saveSetting, setting, type DeletedCaster } from "../../foundry/settings.js";
import { withSharedLock } from "./locks.js";

const standIns = new Map<string, Actor.Implementation>();

const recordOf = (uuid: string) => setting("deletedCasters").find((record) => record.uuid === uuid);

/** Finds an actor or, if it has been deleted, its stand-in. */
export function findCaster(uuid: string): Actor.Implementation | undefined {
  const actor = findActor(uuid);
  const record = actor ? undefined : recordOf(uuid);
  if (!record) return actor;
  const standIn = standIns.get(uuid) ?? standInFor(record, () => recordOf(uuid)?.flags ?? {});
  standIns.set(uuid, standIn);
  return standIn;
}

export const isDeleted = (actor: Actor.Implementation): boolean => standIns.get(actor.uuid) === actor;

export const deletedCasters = (): Actor.Implementation[] =>
  setting("deletedCasters")
    .flatMap(({ uuid }) => findCaster(uuid) ?? [])
    .filter(isDeleted);

/** Changes the setting, and returns false if the write was cancelled. Its records are one value, so they share a lock. */
export const changeDeletedCasters = (change: (records: DeletedCaster[]) => DeletedCaster[]): Promise<boolean> =>
  withSharedLock("deleted casters", async () => {
    const [before, after] = [setting("deletedCasters"), change(setting("deletedCasters"))];
    const differs = (records: DeletedCaster[]) => !isSameData(records, before);
    if (!differs(after)) return true;
    await saveSetting("deletedCasters", after);
    return differs(setting("deletedCasters"));
  });

export function standInFor({ uuid, name }: DeletedCaster, readFlags: () => object): Actor.Implementation {
  const type = game.documentTypes.Actor.find((candidate) => candidate !== "base");
  // Some game systems call `update` while they prepare an actor, so the override must be there from the start.
  class StandIn extends Actor.implementation {
    override async update({ flags }: { flags?: object } = {}): Promise<this | undefined> {
      if (!flags || !rawFlags({ flags })) return this;
      const scratch = new StandIn({ name, type, flags: structuredClone(readFlags()) } as Actor.CreateData);
      scratch.updateSource({ flags });
      const saving = changeDeletedCasters((records) =>
        records.map((record) => (record.uuid === uuid ? { ...record, flags: scratch.toObject().flags } : record)),
      );
      return saving.then((isSaved) => (isSaved ? this : undefined));
    }
  }
  const standIn = new StandIn({ name, type } as Actor.CreateData);
  return Object.defineProperties(standIn, { uuid: { value: uuid }, flags: { get: readFlags } });
}
