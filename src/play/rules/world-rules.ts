// The rules that this world plays by.
import { completeRules, type Rules } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { Problem } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";

/** Throws a `Problem` if the stored rules are out of range, as they may be after a macro has written the setting. */
export function worldRules(): Rules {
  try {
    return completeRules(setting("rules"));
  } catch (error) {
    throw error instanceof RangeError ? new Problem(t("Problem.rules", { cause: error.message })) : error;
  }
}
