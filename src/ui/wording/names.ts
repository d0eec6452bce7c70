import { listOf, plural, t } from "../../foundry/i18n.js";

const MOST_NAMES = 5;

/** Lists any number of names in a short line: equal names are counted, and a long list ends in "and 196 others". */
export function shortList(names: readonly string[]): string {
  const groups = [...Map.groupBy(names, (name) => name)];
  const listed = groups.length > MOST_NAMES ? groups.slice(0, MOST_NAMES - 1) : groups;
  const others = groups.slice(listed.length).flatMap(([, same]) => same).length;
  return listOf([
    ...listed.map(([name, { length: count }]) => (count > 1 ? t("Panel.times", { name, count }) : name)),
    ...(others > 0 ? [plural("Names.others", others)] : []),
  ]);
}
