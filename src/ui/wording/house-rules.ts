// The words for the rules that a table may change.
import { SACRIFICES, type SacrificeRule } from "../../engine/rules.js";
import { t } from "../../foundry/i18n.js";
import { NO_HOUSE_RULES, type HouseRules } from "../../play/rules/world-rules.js";

export const NUMBER_RULES = ["riskStart", "riskStep", "riskFloor", "baseTarget", "failureDamage"] as const;

/** The names of the classes on spell points, as the referee types them. */
export const classesText = ({ pointsClasses }: Pick<HouseRules, "pointsClasses">): string =>
  pointsClasses.length > 0 ? pointsClasses.join(", ") : t("Rules.publishedClasses");

export const sacrificeDiceText = ({ count, faces }: SacrificeRule): string => t("Invocation.adds", { count, faces });

function ruleValues(house: HouseRules): [label: string, value: string | number][] {
  const { rules, diceCap, insanityLimit } = house;
  return [
    [t("Rules.field.pointsClasses"), classesText(house)],
    [t("Rules.byLevel", { rule: t("Rules.field.costs") }), rules.costs.join(", ")],
    [t("Rules.byLevel", { rule: t("Rules.field.failureDice") }), rules.failureDice.join(", ")],
    ...NUMBER_RULES.map((key): [string, number] => [t(`Rules.field.${key}`), rules[key]]),
    [t("Rules.field.tieSucceeds"), t(rules.tieSucceeds ? "Setup.yes" : "Setup.no")],
    [t("Rules.field.diceCap"), diceCap],
    ...SACRIFICES.map((key): [string, string] => {
      const rule = rules.sacrifices[key];
      const label = t("Rules.sacrifice", { kind: t("Invocation.sacrifice"), name: t(`Sacrifice.${key}.name`) });
      return [label, rule.allowed ? sacrificeDiceText(rule) : t("Rules.notAllowed")];
    }),
    [t("Rules.field.insanityLimit"), insanityLimit || t("Item.none")],
  ];
}

/** Each rule that differs from the published one. */
export function ruleDifferences(house: HouseRules) {
  const published = ruleValues(NO_HOUSE_RULES);
  return ruleValues(house).flatMap(([label, value], index) => {
    const [, usual = ""] = published[index] ?? [];
    return value === usual ? [] : { label, value, usual: t("Rules.usual", { value: usual }) };
  });
}
