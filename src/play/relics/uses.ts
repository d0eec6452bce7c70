// What relics do in a cast: which of them are used, and what that costs their bearer.
import type { Dice } from "../../engine/dice.js";
import { relicsChangingRisk, rollChangesOf } from "../../engine/relics.js";
import { effectRoller } from "../../engine/resolve.js";
import { audienceOf } from "../../foundry/audience.js";
import { addCharge, today } from "../casting/charges.js";
import { applyOutcomes, type Origin } from "../effects/apply.js";
import { Draft } from "../storage/draft.js";
import { joinId } from "../storage/ids.js";
import { RelicUse } from "../storage/relic-use.js";
import type { Ledger } from "../storage/stored-ledger.js";
import { knownCharges } from "./payments.js";
import { traitsOf, type Relic } from "./relics.js";

/** A relic that is to be used, with what it does this time. */
export type PlannedUse = Pick<RelicUse, "safeDice" | "unmatchedFace" | "riskChange" | "tookCorruption" | "points"> & {
  relic: Relic;
};

const doesAnything = (use: PlannedUse) =>
  [use.safeDice, use.unmatchedFace, use.riskChange, use.tookCorruption, use.points].some(Boolean);

/** `absorbed` is the corruption that the dice showed and a relic takes. Without it, these are the uses that are certain. */
export function usesInInvocation(relics: readonly Relic[], absorbed?: RelicUse["tookCorruption"]): PlannedUse[] {
  const changes = rollChangesOf(traitsOf(relics));
  const uses = relics.map((relic, index): PlannedUse => ({ relic, ...changes[index] }));
  const able = uses.filter(({ relic }) => absorbed && relic.traits.absorbs?.includes(absorbed));
  // One that is being used anyway takes it at no further cost.
  const taker = able.find(doesAnything) ?? able[0];
  if (taker) taker.tookCorruption = absorbed;
  return uses.filter(doesAnything);
}

/** `lacking` is the part of the cost that the pool cannot pay. */
export function usesInPointsCast(relics: readonly Relic[], riskWith: (change: number) => number, lacking: number) {
  const changing = relicsChangingRisk(traitsOf(relics), riskWith);
  const uses = relics.map((relic): PlannedUse => {
    const points = Math.max(0, Math.min(lacking, relic.stored));
    lacking -= points;
    return {
      relic,
      ...(points > 0 && { points }),
      ...(changing.includes(relic.traits) && { riskChange: relic.traits.riskChange }),
    };
  });
  return uses.filter(doesAnything);
}

export const recordUse = ({ relic, ...done }: PlannedUse, index = 0): RelicUse => ({
  ...done,
  ...{ id: `relic${index}`, relic: relic.id, name: relic.item.name, img: relic.item.img ?? undefined },
  ...{ dice: [], outcomes: [] },
});

/** Rolls the price of each use, and takes its charge. */
export async function rollUses(
  planned: readonly PlannedUse[],
  ledger: Ledger,
  spellLevel: number,
  dice: Dice,
): Promise<RelicUse[]> {
  const uses: RelicUse[] = [];
  for (const [index, use] of planned.entries()) {
    const { item, traits } = use.relic;
    const chargesLeft = knownCharges(item, ledger);
    uses.push({
      ...recordUse(use, index),
      ...(await effectRoller({ spellLevel, dice })(traits.onUse ?? [])),
      ...(chargesLeft !== undefined && { usedCharge: true, chargesLeft: chargesLeft - 1 }),
    });
  }
  return uses;
}

/** Gives back the points that a use restores, and applies its price. */
export function applyUse(draft: Draft, origin: Origin, use: RelicUse, day: string): void {
  if (use.restores !== undefined) {
    const { spent, setAside } = today(draft);
    use.restored = day === draft.day ? Math.min(use.restores, spent - setAside) : 0;
    const refill = { use: "adjust" as const, points: -use.restored, ...audienceOf(origin.stamp) };
    if (use.restored > 0) addCharge(draft, joinId(origin.cast, "refill"), refill);
  }
  applyOutcomes(draft, { ...origin, img: use.img, stamp: { ...origin.stamp, cause: use.name } }, use);
}
