// The save of the old-school game systems: a d20 and its modifiers must reach a number on the actor's sheet.
import { sum } from "../../engine/dice.js";
import type { Save, SaveRequest } from "../host.js";
import { positiveInteger, readInteger } from "./free-text.js";

/** The paths of a save's numbers. They are read from prepared data, so that active effects count. */
export interface SavePaths {
  target: string;
  bonuses?: readonly string[];
}

/** Returns undefined if the number to reach is blank or 0, as on a sheet that is not filled in. */
export function readSaveAt(actor: Actor.Implementation, paths: SavePaths, request: SaveRequest): Save | undefined {
  const read = (path: string): unknown => foundry.utils.getProperty(actor, path);
  const target = positiveInteger(read(paths.target));
  if (target === undefined) return undefined;
  const bonus = request.modifier + sum((paths.bonuses ?? []).map((path) => readInteger(read(path)) ?? 0));
  return {
    dice: [{ count: 1, faces: 20 }],
    judge(faces) {
      const total = sum(faces.flat()) + bonus;
      return { total, target, passed: total >= target };
    },
  };
}
