// A save against a spell, by the rules of `Actor#rollSavingThrow`. That method rolls and posts each save by itself.
import type { Ability } from "../../../engine/effects.js";
import type { Save, SaveRequest } from "../../host.js";
import { positiveInteger } from "../../shared/free-text.js";
import { readDiceBonus } from "./dice-bonus.js";
import { actor5e, simplifyBonus, type Ability5e, type RollRules } from "./documents.js";

export const DEFAULT_ABILITY: Ability = "wis";
/** The spell's level is added to this, for a caster who has no spell save DC. */
const BASE_DIFFICULTY = 10;
const [ADVANTAGE, DISADVANTAGE] = [1, -1];

/** dnd5e works out a DC for everyone. Its 2024 monsters that cast nothing have Strength as their casting ability. */
export function readSaveDifficulty(caster: Actor.Implementation): number | undefined {
  const { spellcasting, spell } = actor5e(caster).system.attributes ?? {};
  return spellcasting && spellcasting !== "str" ? positiveInteger(spell?.dc) : undefined;
}

export function readSave(actor: Actor.Implementation, request: SaveRequest): Save | undefined {
  const ability = actor5e(actor).system.abilities?.[request.ability ?? DEFAULT_ABILITY];
  const fixed = ability?.save?.value;
  if (!ability || fixed === undefined) return undefined;
  const rules = rollRulesOf(actor, ability);
  // The fixed bonus leaves out the whole of any formula that has dice in it.
  const rolled = readDiceBonus([ability.saveProf.term, ...rules.map(({ bonus }) => bonus)], actor);
  if (!rolled) return undefined;

  const bonus = fixed + conditionPenalty(actor) + request.modifier;
  const target = request.difficulty ?? BASE_DIFFICULTY + request.spellLevel;
  const d20 = readD20(rules, Boolean(actor5e(actor).flags.dnd5e?.halflingLucky));
  return {
    dice: [{ count: d20.count, faces: 20 }, ...rolled.dice],
    judge([d20s = [], ...bonusFaces]) {
      const total = d20.result(d20s) + bonus + rolled.total(bonusFaces);
      return { total, target, passed: total >= target };
    },
  };
}

/** How many d20 to roll, and what they come to. All saves are rolled at once, so a halfling's reroll is a spare die. */
function readD20(rules: RollRules[], rerollsOne: boolean) {
  const has = (mode: number) => rules.some((rule) => rule.mode === mode);
  const count = has(ADVANTAGE) === has(DISADVANTAGE) ? 1 : 2;
  const lowest = Math.max(1, ...rules.map(({ min }) => min ?? 1));
  const highest = Math.min(20, ...rules.map(({ max }) => max ?? 20));
  return {
    count: rerollsOne ? count + 1 : count,
    result(faces: number[]): number {
      const rerolled = faces.indexOf(1);
      const d20s = faces.slice(0, count).map((face, index) => (index === rerolled ? (faces[count] ?? face) : face));
      const kept = has(ADVANTAGE) ? Math.max(...d20s) : Math.min(...d20s);
      return Math.min(highest, Math.max(lowest, kept));
    },
  };
}

/** What changes this ability's saves, and all saves. Version 6 keeps each bonus beside its mode, and 5 elsewhere. */
function rollRulesOf(actor: Actor.Implementation, ability: Ability5e): RollRules[] {
  const { rolls, bonuses } = actor5e(actor).system;
  const ofAll = rolls ? [rolls.ability?.save] : [{ bonus: ability.bonuses?.save }, { bonus: bonuses?.abilities?.save }];
  // dnd5e leaves this trait to whoever rolls, since it cannot tell which saves are against spells.
  const resistsMagic = actor.items.some((item) => Reflect.get(item, "identifier") === "magic-resistance");
  return [ability.save?.roll, ...ofAll, resistsMagic ? { mode: ADVANTAGE } : undefined].flatMap((rule) => rule ?? []);
}

/** What exhaustion takes from a d20 under the 2024 rules. */
function conditionPenalty(actor: Actor.Implementation): number {
  const [parts, data] = [[] as string[], {}];
  const { addConditionRollReduction, addRollExhaustion } = actor5e(actor);
  (addConditionRollReduction ?? addRollExhaustion)?.call(actor, parts, data);
  return simplifyBonus(parts.join(" + "), data);
}
