import type { Invocation } from "../../engine/invocation.js";
import { invocationOdds, type ByCorruption } from "../../engine/odds.js";
import { t } from "../../foundry/i18n.js";
import type { HitPoints } from "../../hosts/host.js";
import { chanceText } from "../wording/numbers.js";

/** The chart has 0 to 11 chaos dice, since Major corruption is certain from 11 on. */
const COLUMNS = 12;

interface Circumstances {
  cap: number;
  hitPoints: HitPoints | undefined;
  /** What a failure would deal. */
  damage: number;
  /** A failure also forgets the spell. */
  forgets: boolean;
  /** The chance that a spell whose roll succeeds is spoiled. */
  spoil: number;
}

const total = ({ none, minor, major }: ByCorruption) => none + minor + major;

/** A spoiled spell does not work, but is no failure: `fails` is the chance of a failed roll alone. */
export function chances(invocation: Invocation, spoil: number) {
  const { success, failure } = invocationOdds(invocation);
  const [succeeds, fails] = [total(success), total(failure)];
  const [works, spoiled] = [succeeds * (1 - spoil), succeeds * spoil];
  const none = success.none + failure.none;
  const minor = success.minor + failure.minor;
  const major = success.major + failure.major;
  const text = {
    works: chanceText(works, fails + spoiled),
    minor: chanceText(minor, none + major),
    major: chanceText(major, none + minor),
    corrupts: chanceText(minor + major, none),
    clean: chanceText(success.none * (1 - spoil), success.none * spoil + success.minor + success.major + fails),
  };
  return { succeeds, works, fails, none, minor, major, text };
}

const percent = (chance: number) => Math.round(chance * 1000) / 10;

const NO_NUMBER = "–";

/** The context for the `figures` template: the chance that the spell works, and the chance of corruption. */
function figuresOf(odds?: ReturnType<typeof chances>) {
  const bar = (kind: "works" | "minor" | "major") => ({ kind, width: percent(odds?.[kind] ?? 0) });
  const value = (key: keyof NonNullable<typeof odds>["text"]) => odds?.text[key] ?? NO_NUMBER;
  return [
    {
      kind: "works",
      label: t("Invocation.works"),
      value: value("works"),
      bars: [bar("works")],
      parts: [{ label: t("Invocation.clean"), value: value("clean") }],
    },
    {
      kind: "risk",
      label: t("Invocation.corruption"),
      value: value("corrupts"),
      bars: [bar("minor"), bar("major")],
      parts: (["minor", "major"] as const).map((kind) => ({
        kind,
        label: t(`Invocation.${kind}`),
        value: value(kind),
      })),
    },
  ];
}

function failureLine(damage: number, left: number | undefined): string {
  if (damage === 0) return t("Invocation.ifFailsUnhurt");
  return left === undefined ? t("Invocation.ifFailsUnknown", { damage }) : t("Invocation.ifFails", { damage, left });
}

/** While the number of dice is invalid, the figures keep their room, so that the field does not move. */
export const blankFigures = () => figuresOf();

export function oddsView(invocation: Invocation, { cap, hitPoints, damage, forgets, spoil }: Circumstances) {
  const { chaosDice, sacrifice } = invocation;
  const withDice = (dice: number) => chances({ ...invocation, chaosDice: dice }, spoil);
  const odds = withDice(chaosDice);
  const { succeeds, fails, none, minor } = odds;
  const isBlood = sacrifice === "blood";
  const left = hitPoints && Math.min(hitPoints.value, isBlood ? hitPoints.max - 1 : Infinity) + (hitPoints.temp ?? 0);
  const first = Math.max(0, Math.min(chaosDice + 1, cap) - COLUMNS + 1);

  return {
    figures: figuresOf(odds),
    oneMore: chaosDice < cap && t("Invocation.oneMore", withDice(chaosDice + 1).text),
    failure:
      fails === 0
        ? [t("Invocation.cannotFail")]
        : [failureLine(damage, left), ...(forgets ? [t("Invocation.forgets")] : [])],
    alarms: [
      succeeds === 0 && t("Invocation.cannotSucceed"),
      none === 0 && t(minor === 0 ? "Invocation.majorCertain" : "Invocation.corruptionCertain"),
      fails > 0 && left !== undefined && left > 0 && left <= damage && t("Invocation.lethal"),
    ].filter(Boolean),
    columns: Array.from({ length: Math.min(COLUMNS, cap + 1) }, (_, index) => {
      const dice = first + index;
      const column = withDice(dice);
      return {
        dice,
        current: dice === chaosDice,
        title: t("Invocation.column", { dice, ...column.text }),
        works: percent(column.works),
        minor: percent(column.minor),
        major: percent(column.major),
      };
    }),
  };
}
