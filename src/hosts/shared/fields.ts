// Reads and writes numbers that a game system stores at simple paths.
import { ABILITIES, type Ability } from "../../engine/effects.js";
import { positiveInteger, readInteger } from "./free-text.js";
import type { Host } from "../host.js";

/** Reads `_source`, not prepared data. Prepared data includes active effects, which a write would make permanent. */
export const storedValue = (document: { _source: object }, path: string | undefined): unknown =>
  path && foundry.utils.getProperty(document._source, path);

/** Reads prepared data, which includes active effects. It is for a value that the module never writes. */
export const preparedValue = (document: object, path: string | undefined): unknown =>
  path && foundry.utils.getProperty(document, path);

/** Reads a number, or text that is only an integer. Returns undefined for "3d6": a write would lose the "d6". */
export const wholeNumber = (value: unknown): number | undefined =>
  typeof value === "number" || (typeof value === "string" && /^\s*-?\d+\s*$/.test(value))
    ? readInteger(value)
    : undefined;

interface VitalPaths {
  hitPoints(field: "value" | "max"): string | undefined;
  score(ability: Ability): string | undefined;
}

export type VitalsAccess = Pick<Host, "readVitals" | "vitalsUpdate">;

/** Builds the adapter methods that read and write hit points and scores at these paths. */
export const vitalsAt = (paths: VitalPaths, readHitPoints = storedValue): VitalsAccess => ({
  readVitals(actor) {
    const read = (field: "value" | "max") => wholeNumber(readHitPoints(actor, paths.hitPoints(field)));
    const score = (ability: Ability) => positiveInteger(wholeNumber(storedValue(actor, paths.score(ability))));
    const [value, max] = [read("value"), positiveInteger(read("max"))];
    return {
      hitPoints: value === undefined || max === undefined ? undefined : { value, max },
      scores: Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])),
    };
  },

  vitalsUpdate: ({ hitPoints, scores }) =>
    Object.fromEntries(
      [
        ...(["value", "max"] as const).map((field) => [paths.hitPoints(field), hitPoints[field]] as const),
        ...ABILITIES.map((ability) => [paths.score(ability), scores[ability]] as const),
      ].flatMap(([path, value]) => (path && value !== undefined ? [[path, value]] : [])),
    ),
});
