// The save of the old-school game systems: a d20 and its modifiers must reach a number on the actor's sheet.
import { sum } from "../../engine/dice.js";
import type { Save, SaveRequest } from "../host.js";
import { wholeNumber } from "./fields.js";
import { positiveInteger, readInteger } from "./free-text.js";

/** Read these from prepared data, so that active effects count. */
interface SheetSave {
  /** The number to reach. */
  target: unknown;
  bonuses?: readonly unknown[];
  /** Set if a 20 on the die always passes, and a 1 always fails. */
  hasNaturals?: boolean;
}

/** Returns undefined if the number to reach is blank, 0 or other text, as on a sheet that is not filled in. */
export function saveAtOrOver(sheet: SheetSave, { modifier }: SaveRequest): Save | undefined {
  const target = positiveInteger(wholeNumber(sheet.target));
  if (target === undefined) return undefined;
  const bonus = modifier + sum((sheet.bonuses ?? []).map((value) => readInteger(value) ?? 0));
  return {
    dice: [{ count: 1, faces: 20 }],
    judge(faces) {
      const roll = sum(faces.flat());
      const total = roll + bonus;
      const isNatural = sheet.hasNaturals && (roll === 1 || roll === 20);
      return { total, target, passed: isNatural ? roll === 20 : total >= target };
    },
  };
}
