// Checks the module's assumptions about the game system's data. Changes are tested on unsaved copies.
import { ABILITIES } from "../../../engine/effects.js";
import { host } from "../../../hosts/active.js";
import { hasAdapter } from "../../../hosts/index.js";
import { methodProbes } from "../../../hosts/route-probes.js";
import { descriptionOf } from "../../../play/items/items.js";
import { testAll, type Finding } from "../../shared/finding.js";
import { sampleActor, sampleSpell } from "./samples.js";

export function checkRoutes(): Promise<Finding[]> {
  const { cast, rest, roll } = methodProbes();
  return testAll({ ...cast, ...rest, ...roll });
}

export async function checkData(): Promise<Finding[]> {
  const actor = sampleActor();
  const spell = sampleSpell(actor);
  const { grimoireItems } = await import("../../../play/items/grimoire.js");
  const [ownSpell, ownScroll] = grimoireItems();
  const unsavedItem = (data: unknown) => new Item.implementation(data as Item.CreateData);
  /** With the generic adapter, a field that the referee has not mapped is untested (undefined), not a failure. */
  const ifMapped = (found: unknown) => (!hasAdapter() && !found ? undefined : Boolean(found));

  return testAll({
    "Item.type": () => Object.values(host.itemTypes).every((type) => game.documentTypes.Item.includes(type as never)),
    "Item: spell level": () => host.readSpell(unsavedItem(ownSpell))?.level === 1,
    "Item: description": () => [ownSpell, ownScroll].every((data) => descriptionOf(unsavedItem(data)) !== ""),
    "Item: prepared copies": () =>
      spell && pathsExist(host.keepsCopiesOnActor ? spell.actor : spell, host.copiesUpdate(spell, 1)),
    "Actor: level": () => actor && ifMapped(host.readCaster(actor).level),
    "Actor: hit points": () => actor && ifMapped(host.readVitals(actor).hitPoints) && canWriteHitPoints(actor),
    "Actor: scores": () =>
      actor && ifMapped(Object.values(host.readVitals(actor).scores).some(Boolean)) && canWriteScores(actor),
  });
}

const pathsExist = (document: { _source: object } | null, update: object) =>
  Object.keys(update).every(
    (path) => !path.startsWith("system.") || foundry.utils.getProperty(document?._source ?? {}, path) !== undefined,
  );

/** Applies a change to an unsaved copy of the actor, and returns the copy's vitals. */
function vitalsAfter(actor: Actor.Implementation, change: Parameters<typeof host.vitalsUpdate>[0]) {
  const data = foundry.utils.mergeObject(actor.toObject(), host.vitalsUpdate(change, actor));
  // Some game systems call `update` while they prepare an actor. On the copy, that would change the real actor.
  class UnsavedActor extends Actor.implementation {
    override update(): Promise<undefined> {
      return Promise.resolve(undefined);
    }
  }
  return host.readVitals(new UnsavedActor(data as Actor.CreateData));
}

function canWriteHitPoints(actor: Actor.Implementation): boolean {
  const max = (host.readVitals(actor).hitPoints?.max ?? 0) + 1;
  const after = vitalsAfter(actor, { hitPoints: { value: 1, max }, scores: {} }).hitPoints;
  return after?.value === 1 && after.max === max;
}

function canWriteScores(actor: Actor.Implementation): boolean {
  const score = 7;
  const abilities = ABILITIES.filter((ability) => host.readVitals(actor).scores[ability]);
  const { scores } = vitalsAfter(actor, {
    hitPoints: {},
    scores: Object.fromEntries(abilities.map((ability) => [ability, score])),
  });
  return abilities.every((ability) => scores[ability] === score);
}
