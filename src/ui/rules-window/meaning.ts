// What the rules in the Rules window would mean for one caster.
import { SPELL_LEVELS } from "../../engine/limits.js";
import { mishapOdds, type Mishap } from "../../engine/mishap-odds.js";
import { invocationTermsOf, RelicTraits, riskChangeOf } from "../../engine/relics.js";
import { failureDamageOf, invocationTarget, type Rules, type Sacrifice } from "../../engine/rules.js";
import { controlRisk, minimumLevel } from "../../engine/spell-points.js";
import { controlFailure } from "../../engine/tables/control-failure.js";
import { t } from "../../foundry/i18n.js";
import { readCaster } from "../../play/casting/caster.js";
import { relicsInUse, traitsOf } from "../../play/relics/relics.js";
import type { HouseRules } from "../../play/rules/world-rules.js";
import { visibleLedger } from "../../play/storage/visible.js";
import { tableInUse } from "../../play/tables/in-use.js";
import { chances } from "../cast-dialog/odds.js";
import { timesIn100 } from "../wording/numbers.js";

/** An actor as the rules in the window would have them, or a caster of the level that the referee has typed. */
export interface Example {
  level: number;
  bonus: number;
  pool?: number;
  relics: readonly RelicTraits[];
}

const MISHAPS = ["shift", "minor", "major", "extreme"] as const satisfies Mishap[];
const MOST_DICE_SHOWN = 5;

export function exampleOf(actor: Actor.Implementation, house: HouseRules): Example {
  const { level = 1, highestSlot = 0, points } = readCaster(actor, house);
  const relics = traitsOf(relicsInUse(visibleLedger(actor)));
  return { level, bonus: highestSlot, pool: points?.pool, relics };
}

/** Such a caster has slots for the highest spells that they may cast. */
export const exampleAtLevel = (level: number): Example => ({
  level,
  bonus: SPELL_LEVELS.findLast((spellLevel) => minimumLevel(spellLevel) <= level) ?? 0,
  relics: [],
});

/** The referee's own Control Failure table may hold anything, so its results are not counted. */
export const hasOwnFailureTable = (): boolean => tableInUse("control-failure").rows !== controlFailure.rows;

/** The cells of one spell level's row: its risk, and how often each mishap comes in 100 casts. */
export function mishapCells({ level: casterLevel, relics }: Example, spellLevel: number, rules: Rules): string[] {
  if (casterLevel < minimumLevel(spellLevel)) return [];
  const cast = { casterLevel, spellLevel, rules, riskChange: riskChangeOf(relics) };
  const odds = mishapOdds(cast);
  const counts = hasOwnFailureTable() ? [] : MISHAPS.map((mishap) => timesIn100(odds[mishap]));
  return [t("Cast.percent", { risk: controlRisk(casterLevel, spellLevel, cast) }), ...counts];
}

/** The context for the `invocation` template: the odds for each of the first few numbers of chaos dice. */
export function invocationView(
  example: Example,
  { rules, diceCap }: HouseRules,
  spellLevel: number,
  offered?: Sacrifice,
) {
  const { bonus, relics } = example;
  const sacrifice = offered && rules.sacrifices[offered].allowed ? offered : undefined;
  const invocation = { spellLevel, bonus, sacrifice, rules, ...invocationTermsOf(relics) };
  const [target, damage] = [invocationTarget(spellLevel, rules), failureDamageOf(spellLevel, rules)];
  return {
    summary: t("Rules.invocation", { bonus, target, damage }),
    rows: Array.from({ length: Math.min(diceCap, MOST_DICE_SHOWN) + 1 }, (_, chaosDice) => ({
      chaosDice,
      ...chances({ ...invocation, chaosDice }, 0).text,
    })),
  };
}
