// The adapter for a system that has none of its own. The referee picks its fields, and marks items as spells.
import { MAX_SPELL_LEVEL } from "../../engine/limits.js";
import { speakerOf } from "../../foundry/chat.js";
import { itemTypes } from "../../foundry/documents.js";
import { MODULE_ID, rawFlags } from "../../foundry/module.js";
import { setting } from "../../foundry/settings.js";
import type { Host, PostedRoll } from "../host.js";
import { rollUnder } from "../shared/checks.js";
import { preparedValue, storedValue, vitalsAt, wholeNumber } from "../shared/fields.js";
import { positiveInteger, readCount, readInteger } from "../shared/free-text.js";
import { postPlainCard } from "../shared/plain-card.js";
import { saveAtOrOver } from "../shared/saves.js";

const LIKELY_TYPES = ["item", "gear", "loot", "equipment", "consumable"];
const LIKELY_TEXTS = ["description", "description.value", "notes", "notes.value"];

function itemType(): string {
  const types = itemTypes();
  const wanted = [setting("fields").itemType, ...LIKELY_TYPES];
  return (
    wanted.flatMap((name) => types.find((type) => type.toLowerCase() === name?.toLowerCase()) ?? [])[0] ??
    types[0] ??
    "base"
  );
}

/** If the item has no field for its text, the module's flags keep it. */
const descriptionPath = (item: Item.Implementation): string =>
  LIKELY_TEXTS.map((field) => `system.${field}`).find((path) => typeof storedValue(item, path) === "string") ??
  `flags.${MODULE_ID}.plain.text`;

function systemWithText(text: string): object {
  const blank = new Item.implementation({ name: MODULE_ID, type: itemType() } as Item.CreateData);
  return (foundry.utils.expandObject({ [descriptionPath(blank)]: text }) as { system?: object }).system ?? {};
}

const plainSpellOf = (item: Item.Implementation) =>
  (rawFlags(item)?.plain ?? {}) as {
    level?: unknown;
    copies?: unknown;
    range?: string | null;
    duration?: string | null;
  };

/** Foundry's own flags for a roll that is no attack, save or check. */
const OTHER_ROLLS = ["flags.core.initiativeRoll", "flags.core.RollTable"];

/** The module cannot tell what a roll is for, so it takes any that an actor speaks. Some are only in the content. */
function readRoll(message: ChatMessage.Implementation): PostedRoll | undefined {
  const hasDice = message.rolls.some(({ dice }) => dice.length > 0) || message.content.includes('class="dice-roll');
  const isOther = OTHER_ROLLS.some((path) => preparedValue(message, path));
  return hasDice && !isOther ? { actor: speakerOf(message), kind: "unknown" } : undefined;
}

const vitals = vitalsAt({
  hitPoints: (field) => setting("fields")[field === "max" ? "maxHitPoints" : "hitPoints"],
  score: (ability) => setting("fields")[ability],
});

const generic: Host = {
  get itemTypes() {
    return { spell: itemType(), gear: itemType() };
  },
  descriptionPath,
  marksSpells: true,
  get secondsPerRound() {
    return CONFIG.time.roundTime || 10;
  },
  lowestHitPoints: 0,
  heedsRollMode: true,

  readCaster(actor) {
    return {
      // The level comes from prepared data: it is never written, and many systems derive it.
      level: positiveInteger(wholeNumber(preparedValue(actor, setting("fields").level))),
      kind: undefined,
      chaotic: undefined,
      pointsClass: false,
      lacksClass: true,
      slots: Array<number>(MAX_SPELL_LEVEL).fill(0),
    };
  },

  ...vitals,

  readSpell(item) {
    const plain = plainSpellOf(item);
    const level = readInteger(plain.level);
    if (level === undefined) return undefined;
    return { level, kind: "arcane", range: plain.range ?? "", duration: plain.duration ?? "" };
  },

  readCopies: (spell) => readCount(plainSpellOf(spell).copies),
  copiesUpdate: (spell, change) => ({
    [`flags.${MODULE_ID}.plain.copies`]: readCount(plainSpellOf(spell).copies) + change,
  }),

  freshCopyUpdate: { spell: { [`flags.${MODULE_ID}.plain.copies`]: 0 } },

  showSpell(spell) {
    const text = storedValue(spell, descriptionPath(spell));
    return postPlainCard(spell, typeof text === "string" ? text : "");
  },

  readCheck: (actor, ability) => rollUnder(vitals.readVitals(actor).scores[ability] ?? 0),
  readSave: (actor, request) => saveAtOrOver({ target: preparedValue(actor, setting("fields").save) }, request),
  readRoll,
  spellSystem: ({ description }) => systemWithText(description),
  gearSystem: systemWithText,
};

export default generic;
