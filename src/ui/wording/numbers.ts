import { amountText } from "../../engine/amounts.js";
import type { Purpose, Rolled } from "../../engine/draws.js";
import { ABILITIES, TIME_UNITS, type Amount, type Duration } from "../../engine/effects.js";
import { perLanguage, plural, t } from "../../foundry/i18n.js";
import { isUntilDawn } from "../../play/time/clock.js";

const tenths = perLanguage(
  (language) => new Intl.NumberFormat(language, { style: "percent", minimumFractionDigits: 1 }),
);
const whole = perLanguage((language) => new Intl.NumberFormat(language, { style: "percent" }));
const dates = perLanguage((language) => new Intl.DateTimeFormat(language, { dateStyle: "medium" }));

const SMALLEST_SHOWN = 0.001;

/** Formats `part / (part + rest)` as a percentage. It reads 0% or 100% only if that is exact. */
export function chanceText(part: number, rest: number): string {
  if (part === 0 || rest === 0) return whole().format(part === 0 ? 0 : 1);
  const chance = part / (part + rest);
  if (chance < SMALLEST_SHOWN) return t("Invocation.below", { chance: tenths().format(SMALLEST_SHOWN) });
  if (chance > 1 - SMALLEST_SHOWN) return t("Invocation.above", { chance: tenths().format(1 - SMALLEST_SHOWN) });
  return tenths().format(chance);
}

const twoDigits = perLanguage(
  (language) =>
    new Intl.NumberFormat(language, {
      maximumFractionDigits: 1,
      maximumSignificantDigits: 2,
      roundingPriority: "morePrecision",
    }),
);

/** How often something with this chance comes in 100 tries. It reads 0 only if that is exact. */
export function timesIn100(chance: number): string {
  const isTiny = chance > 0 && chance < SMALLEST_SHOWN / 10;
  return isTiny
    ? t("Invocation.below", { chance: twoDigits().format(10 * SMALLEST_SHOWN) })
    : twoDigits().format(100 * chance);
}

export const signedText = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const dateText = (at: number): string => dates().format(at);

/** A duration as it reads after "for" or "in". An amount that is not yet rolled takes the plural. */
export const lengthText = ({ amount, unit }: Duration<Amount>): string =>
  plural(`Time.${unit}`, typeof amount === "number" ? amount : Infinity, { count: amountText(amount) });

/** A duration as it reads by itself, or after a label. */
export const durationText = (duration: Duration<Amount>): string =>
  isUntilDawn(duration) ? t("Time.untilDawn") : lengthText(duration);

export const rangeText = (from: number, to: number): string => (from === to ? String(from) : t("Range", { from, to }));

const isAmong = <T extends string>(list: readonly T[], value: string): value is T => list.includes(value as T);

function purposeText(purpose: Purpose): string {
  if (isAmong(ABILITIES, purpose)) return t("Card.purpose.loss", { ability: t(`Ability.${purpose}`) });
  if (isAmong(TIME_UNITS, purpose)) return t("Card.purpose.time", { units: t(`Noun.${purpose}.plural`) });
  return t(`Card.purpose.${purpose}`);
}

/** Some dice, and what they were for: "Damage (3d4): 1, 2, 3". */
export function rolledText({ faces, results, purpose }: Rolled): string {
  const values = { count: results.length > 1 ? results.length : "", faces, results: results.join(", ") };
  return purpose ? t("Card.rolledFor", { ...values, purpose: purposeText(purpose) }) : t("Card.rolled", values);
}
