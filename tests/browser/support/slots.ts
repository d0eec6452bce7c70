// B/X spell slots by class level, a digit for each spell level. The specs type them in, so pools are alike everywhere.
const ARCANE = ["1", "2", "21", "22", "221", "222", "3221", "3322", "33321", "33332", "433321"];
const DIVINE = ["", "1", "2", "21"];
const TABLES = { "Magic-User": ARCANE, Elf: ARCANE, Cleric: DIVINE };

export function slotsOf(className, level) {
  const digits = [...(TABLES[className]?.[level - 1] ?? "")];
  return Object.fromEntries(digits.map((count, index) => [index + 1, Number(count)]));
}
