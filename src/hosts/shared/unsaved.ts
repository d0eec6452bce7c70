// Some game systems change an actor only in memory. Any write to the actor, also by this module, loses that change.
import type { Ability } from "../../engine/effects.js";
import { isSameData } from "../../engine/same-data.js";
import { storedValue, vitalsAt, type VitalsAccess } from "./fields.js";

interface Paths {
  /** The path of the object with `value` and `max`. The game system rolls these for a new token without saving. */
  hitPoints: string;
  score: (ability: Ability) => string;
  /** Other paths that the game system changes without saving. */
  otherPaths?: readonly string[];
}

/** Returns the value in memory, or the stored value if an active effect overrides it. */
const inMemoryValue: typeof storedValue = (actor, path = "") =>
  foundry.utils.getProperty(actor, `overrides.${path}`) === undefined
    ? foundry.utils.getProperty(actor, path)
    : storedValue(actor, path);

/** Reads hit points from memory, and adds the unsaved values to every update so that they are not lost. */
export function inMemoryVitals({ hitPoints, score, otherPaths = [] }: Paths): VitalsAccess {
  const vitals = vitalsAt({ hitPoints: (field) => `${hitPoints}.${field}`, score }, inMemoryValue);
  const unsavedPaths = [`${hitPoints}.value`, `${hitPoints}.max`, ...otherPaths];
  return {
    ...vitals,
    vitalsUpdate(change, actor) {
      const unsaved = unsavedPaths
        .map((path) => [path, inMemoryValue(actor, path)] as const)
        .filter(([path, value]) => !isSameData(value, storedValue(actor, path)));
      return { ...Object.fromEntries(unsaved), ...vitals.vitalsUpdate(change, actor) };
    },
  };
}
