import { requireInteger } from "../../engine/limits.js";
import { completeRules, PUBLISHED_RULES, type Rules } from "../../engine/rules.js";
import { isSameData } from "../../engine/same-data.js";
import { requireReferee } from "../../foundry/permissions.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { transactEach } from "../effects/victims.js";
import { ifReadable } from "../storage/flags.js";
import { actorsWithLedgers, readLedger } from "../storage/ledger.js";
import { followInsanityLimit, totalInsanity } from "./insanity-limit.js";
import { HOUSE_RULE_RANGES, type HouseRules } from "./world-rules.js";

/** Writes the settings that have changed. If any value is out of range, it throws a `RangeError` and writes none. */
export async function saveHouseRules({ rules, ...others }: HouseRules): Promise<void> {
  requireReferee();
  const { diceCap, insanityLimit } = others;
  requireInteger("diceCap", diceCap, ...HOUSE_RULE_RANGES.diceCap);
  if (insanityLimit !== 0) requireInteger("insanityLimit", insanityLimit, ...HOUSE_RULE_RANGES.insanityLimit);
  const changed = Object.entries(completeRules(rules)).filter(
    ([key, value]) => !isSameData(value, PUBLISHED_RULES[key as keyof Rules]),
  );

  const formerLimit = setting("insanityLimit");
  for (const [key, value] of Object.entries({ rules: Object.fromEntries(changed), ...others })) {
    if (!isSameData(value, setting(key as keyof HouseRules))) await saveSetting(key as keyof HouseRules, value);
  }
  if (insanityLimit !== formerLimit) await applyNewLimit(formerLimit);
}

/** A character whom the new limit overtakes gets a ruling. One who is now under it loses theirs. */
function applyNewLimit(formerLimit: number): Promise<void> {
  const insane = actorsWithLedgers().filter((actor) => ifReadable(() => totalInsanity(readLedger(actor))));
  return transactEach(insane, (draft) =>
    followInsanityLimit(draft, formerLimit === 0 || totalInsanity(draft) < formerLimit),
  );
}
