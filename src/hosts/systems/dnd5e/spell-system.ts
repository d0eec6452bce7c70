// Converts one of the module's own spells to dnd5e's `system` data.
import type { PlainSpell } from "../../host.js";

const ACTIVITY_ID = "chaosmagic000000";

/** Maps a word to dnd5e's unit and a multiplier. A "turn" is ten minutes here, but six seconds in dnd5e. */
const UNITS: Partial<Record<string, [units: string, factor?: number]>> = {
  "′": ["ft", 1],
  mile: ["mi", 1],
  round: ["round", 1],
  turn: ["minute", 10],
  day: ["day", 1],
  week: ["day", 7],
  Self: ["self"],
  Touch: ["touch"],
  Instant: ["inst"],
  Permanent: ["perm"],
};

function parseRangeOrDuration(text: string): object {
  const [, number, word = ""] = /^(\d*) ?(.*?)s?$/.exec(text) ?? [];
  const [units, factor] = UNITS[word] ?? [];
  return { units: units ?? "spec", value: factor ? String(Number(number) * factor) : "", special: units ? "" : text };
}

/** Unless the spell says otherwise, a save against a roll is Dexterity for half damage, and any other is Wisdom. */
function activityData({ allowsSave, save, roll }: PlainSpell): object {
  if (!allowsSave) return { type: "utility", roll: { formula: roll ?? "" } };
  return {
    type: "save",
    save: { ability: [save?.ability ?? (roll ? "dex" : "wis")], dc: { calculation: "spellcasting" } },
    damage: {
      onSave: save?.pass === "negates" ? "none" : "half",
      parts: roll ? [{ custom: { enabled: true, formula: roll } }] : [],
    },
  };
}

export const spellSystem = (spell: PlainSpell): object => ({
  description: { value: spell.description },
  level: spell.level,
  method: "spell",
  activation: { type: "action" },
  range: parseRangeOrDuration(spell.range),
  duration: parseRangeOrDuration(spell.duration),
  activities: { [ACTIVITY_ID]: { _id: ACTIVITY_ID, ...activityData(spell) } },
});
