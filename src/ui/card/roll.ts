// The part of a card that shows the roll and its price.
import { countAlike } from "../../engine/invocation.js";
import { invocationTarget, PUBLISHED_RULES } from "../../engine/rules.js";
import { shiftedLevel } from "../../engine/spell-points.js";
import { plural, t } from "../../foundry/i18n.js";
import type { RecordedDraw } from "../../play/storage/draws.js";
import { tookEffect, type Receipt } from "../../play/storage/receipt.js";
import { weaknessLines } from "../wording/citations.js";

/** Stands for the number in a sentence that is cut in two there. */
const CUT = "\u0000";

/** A sentence in three parts, so that the card can make its number stand out in any language. */
function around(number: number, sentence: string) {
  const [before, after] = sentence.split(CUT);
  return { before, number, after };
}

export function rollView({ roll, spellLevel, relics = [] }: Receipt) {
  if (roll.rule === "points") {
    const { controlRoll, risk, lostControl } = roll;
    if (controlRoll === undefined) return { lines: [t("Card.noRisk")] };
    return {
      rolled: around(controlRoll, t(lostControl ? "Card.controlLost" : "Card.controlKept", { roll: CUT, risk })),
    };
  }
  if (roll.rule !== "invocation") return {};

  const { faces, total, bonus, corruption, target = invocationTarget(spellLevel, PUBLISHED_RULES) } = roll;
  const matchable = [...faces.base, ...faces.chaos];
  const unmatched = relics.flatMap(({ unmatchedFace }) => unmatchedFace ?? []);
  const absorbed = relics.find(({ tookCorruption }) => tookCorruption)?.tookCorruption;
  const groups = [
    ...(["base", "chaos", "sacrifice"] as const).map((group) => ({
      label: t(`Card.dice.${group}`),
      isSafe: group === "sacrifice",
      shown: faces[group],
    })),
    ...relics
      .filter(({ safeDice }) => safeDice)
      .map((_, index) => ({ label: t("Item.relic"), isSafe: true, shown: faces.safe?.[index] ?? [] })),
  ];
  return {
    diceGroups: groups
      .filter(({ shown }) => shown.length > 0)
      .map(({ label, isSafe, shown }) => ({
        label,
        dice: shown.map((face) => ({
          face,
          isSafe: isSafe || unmatched.includes(face),
          alike: countAlike(matchable, face) > 1,
        })),
      })),
    rolled: around(total, t(bonus > 0 ? "Card.totalWithBonus" : "Card.total", { total: CUT, bonus, target })),
    lines: [t(`Card.alike.${absorbed ?? corruption}`)],
  };
}

const shiftsOf = ({ outcomes }: RecordedDraw) => outcomes.filter(({ kind, skipped }) => kind === "shift" && !skipped);

/** The module never changes the game system's own roll, so the card states the caster level to use. */
function levelLine({ roll, draws }: Receipt) {
  if (roll.rule !== "points") return undefined;
  const level = shiftedLevel(roll.casterLevel, draws.flatMap(shiftsOf));
  if (level === roll.casterLevel) return { text: t("Card.levelUnchanged") };
  return { text: t("Card.levelShifted", { level }), note: t("Card.levelNote") };
}

/** The last draw that shifts the level has the level's line. That replaces a built-in row's text, which has no level. */
export function shiftWords(receipt: Receipt, draw: RecordedDraw) {
  const isLast = draw === receipt.draws.findLast((other) => shiftsOf(other).length > 0);
  const level = isLast && tookEffect(receipt) ? levelLine(receipt) : undefined;
  return level && { level, ...(draw.row === "shift" && { paragraphs: [] }) };
}

export function priceLines({ roll, dealt, weaknesses, took, forgets }: Receipt): string[] {
  if (roll.rule === "points") return [plural("Card.spent", roll.cost)];
  if (roll.rule !== "invocation") return [];
  return [
    roll.sacrifice && t(`Sacrifice.${roll.sacrifice}.made`, { victim: roll.victim ?? "" }),
    roll.damage > 0 && t("Card.failureDamage", { damage: dealt ?? roll.damage }),
    ...weaknessLines({ weaknesses }),
    took === null && t("Card.damageByHand"),
    forgets && t("Card.forgotten"),
  ].filter((line) => typeof line === "string");
}
