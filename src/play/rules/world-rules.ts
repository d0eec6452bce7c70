// The rules that this world plays by.
import { MAX_CHAOS_DICE } from "../../engine/limits.js";
import { completeRules, PUBLISHED_RULES, RULE_RANGES, type Rules } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { setting, type Settings } from "../../foundry/settings.js";

/** All that a table may change. Each field is a world setting of the same name. */
export interface HouseRules extends Pick<Settings, "diceCap" | "pointsClasses" | "insanityLimit"> {
  rules: Rules;
}

export const NO_HOUSE_RULES: HouseRules = {
  rules: PUBLISHED_RULES,
  diceCap: MAX_CHAOS_DICE,
  pointsClasses: [],
  insanityLimit: 0,
};

/** The lowest and highest value of each number. */
export const HOUSE_RULE_RANGES = { ...RULE_RANGES, diceCap: [0, MAX_CHAOS_DICE], insanityLimit: [1, 99] } as const;

/** A sheet asks for the rules at every render, so they are checked only when they have changed. */
let last: { stored: string; rules: Rules } | undefined;

/** Throws a `Problem` if the stored rules are out of range, as they may be after a macro has written the setting. */
export function worldRules(): Rules {
  const changes = setting("rules");
  const stored = JSON.stringify(changes);
  try {
    if (last?.stored !== stored) last = { stored, rules: completeRules(changes) };
    return last.rules;
  } catch (error) {
    throw error instanceof RangeError ? new Problem(t("Problem.rules", { cause: error.message })) : error;
  }
}

export const houseRules = (rules = worldRules()): HouseRules => ({
  rules,
  diceCap: setting("diceCap"),
  pointsClasses: setting("pointsClasses"),
  insanityLimit: setting("insanityLimit"),
});

/** The stored rules, with the published value in place of each that is out of range. */
export function usableRules(): Rules {
  const isUsable = ([key, value]: [string, unknown]) => {
    try {
      return Boolean(completeRules({ [key]: value }));
    } catch {
      return false;
    }
  };
  return completeRules(Object.fromEntries(Object.entries({ ...setting("rules") }).filter(isUsable)));
}
