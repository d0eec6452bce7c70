// The part of a card that shows the roll and its price.
import { sum } from "../../engine/dice.js";
import { countAlike, invocationTarget } from "../../engine/invocation.js";
import { shiftedLevel } from "../../engine/spell-points.js";
import { plural, t } from "../../foundry/i18n.js";
import type { RecordedDraw } from "../../play/storage/draws.js";
import type { Receipt } from "../../play/storage/receipt.js";
import { weaknessLines } from "../wording/citations.js";

export function rollView({ roll, spellLevel }: Receipt) {
  if (roll.rule === "points") {
    const { controlRoll, risk, lostControl } = roll;
    if (controlRoll === undefined) return { lines: [t("Card.noRisk")] };
    return { lines: [t(lostControl ? "Card.controlLost" : "Card.controlKept", { roll: controlRoll, risk })] };
  }
  if (roll.rule !== "invocation") return {};

  const { faces, total, bonus, corruption } = roll;
  const matchable = [...faces.base, ...faces.chaos];
  return {
    diceGroups: (["base", "chaos", "sacrifice"] as const)
      .filter((group) => faces[group].length > 0)
      .map((group) => ({
        label: t(`Card.dice.${group}`),
        sacrifice: group === "sacrifice",
        dice: faces[group].map((face) => ({ face, alike: group !== "sacrifice" && countAlike(matchable, face) > 1 })),
      })),
    lines: [
      t(bonus > 0 ? "Card.totalWithBonus" : "Card.total", { total, bonus, target: invocationTarget(spellLevel) }),
      t(`Card.alike.${corruption}`),
    ],
  };
}

/** The module never changes the game system's own roll, so the card states the caster level to use. */
export function levelLine({ roll, draws }: Receipt): string | undefined {
  const shifts = draws.flatMap(({ outcomes }) => outcomes).filter(({ kind, skipped }) => kind === "shift" && !skipped);
  if (roll.rule !== "points" || shifts.length === 0) return undefined;
  const level = shiftedLevel(roll.casterLevel, shifts);
  return t(level === roll.casterLevel ? "Card.levelUnchanged" : "Card.levelShifted", { level });
}

/** A shift that the lowest caster level cuts short has no text of its own, which would contradict `levelLine`. */
export function shiftWords({ roll }: Receipt, { outcomes, text }: RecordedDraw) {
  const shifts = outcomes.flatMap((outcome) => (outcome.kind === "shift" ? [outcome] : []));
  if (roll.rule !== "points" || shifts.length === 0 || text !== undefined) return undefined;
  const isWhole = shiftedLevel(roll.casterLevel, shifts) === roll.casterLevel + sum(shifts.map(({ levels }) => levels));
  return isWhole ? undefined : { paragraphs: [] };
}

export function priceLines({ roll, dealt, weaknesses, took, forgets }: Receipt): string[] {
  if (roll.rule === "points") return [plural("Card.spent", roll.cost)];
  if (roll.rule !== "invocation") return [];
  return [
    roll.sacrifice && t(`Sacrifice.${roll.sacrifice}.made`, { victim: roll.victim ?? "" }),
    !roll.success && t("Card.failureDamage", { damage: dealt ?? roll.damage }),
    ...weaknessLines({ weaknesses }),
    took === null && t("Card.damageByHand"),
    forgets && t("Card.forgotten"),
  ].filter((line) => typeof line === "string");
}
