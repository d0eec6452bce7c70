// The targets of a group's cast: one line for each, which adds up what all the casters did to it.
import { sum } from "../../engine/dice.js";
import { plural, t } from "../../foundry/i18n.js";
import type { Result } from "../../play/storage/strikes.js";
import { isDownedBy, resultText, targetState } from "./target-lines.js";
import type { Cast } from "../../play/storage/receipt.js";

/** A cast with a `ledger` is live. The view has the shape of a strike's, and is undefined with no targets. */
export function groupTargetsView(casts: readonly (Cast & { ledger?: object })[]) {
  const states = casts.flatMap(({ id, receipt: { strikes = [] }, ledger }) =>
    strikes.flatMap((strike) =>
      strike.targets.map((target) => ({ target, ...targetState(id, strike, target, ledger !== undefined) })),
    ),
  );
  const lines = Array.from(Map.groupBy(states, ({ target }) => target.actor).values(), (ofOne) => {
    const standing = ofOne.filter(({ result }) => !result?.undone);
    return {
      name: ofOne[0]?.target.name,
      hidden: ofOne[0]?.target.hidden,
      result: totalText(standing.flatMap(({ result }) => result ?? [])),
      detail: standing.some(({ share }) => share && isDownedBy(share)) && t("Strike.downed"),
    };
  });
  return lines.length > 0 ? { heading: t("Strike.targets"), lines } : undefined;
}

function totalText(results: readonly Result[]): string | undefined {
  if (results.length <= 1) return results[0] && resultText(results[0]);
  const saves = results.flatMap(({ passed }) => passed ?? []);
  const wounds = results.flatMap(({ damage }) => damage ?? []);
  const damage = wounds.length > 0 ? sum(wounds) : undefined;
  if (saves.length === 0) return resultText({ damage });
  const failed = plural("Group.failed", saves.length, { failed: saves.filter((passed) => !passed).length });
  return damage === undefined ? failed : t("Group.failedAndDamage", { failed, damage });
}
