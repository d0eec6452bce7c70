// Code shared by the adapters for Old-School Essentials and ACKS II, which is derived from it.
import type { Ability } from "../../engine/effects.js";
import { isOfType } from "../../foundry/documents.js";
import type { Check, Host, SheetCaster, SheetSpell } from "../host.js";
import { preparedValue, vitalsAt } from "./fields.js";
import { readCount, readFreeTextCaster, readInteger, readSpellKind } from "./free-text.js";
import { saveAtOrOver } from "./saves.js";

export interface ActorSource {
  details?: { level?: unknown; class?: unknown; alignment?: unknown };
  spells?: Partial<Record<number, { max?: unknown }>>;
}

interface SpellSource {
  lvl?: unknown;
  class?: unknown;
  cast?: unknown;
  memorized?: unknown;
  roll?: string;
  range?: string;
  duration?: string;
}

export const actorSource = (actor: Actor.Implementation) => actor._source.system as ActorSource;
export const spellSource = (item: Item.Implementation) => item._source.system as SpellSource;

/** The actor's spells of this spell's level, itself included. */
export const spellsOfSameLevel = (spell: Item.Implementation): Item.Implementation[] =>
  spell.actor?.items.filter(
    (item) => isOfType(item, "spell") && readCount(spellSource(item).lvl) === readCount(spellSource(spell).lvl),
  ) ?? [];

export function readCaster({ details, spells }: ActorSource): SheetCaster {
  const { level, class: className, alignment } = details ?? {};
  return readFreeTextCaster({ level, className, alignment, slotsOf: (spellLevel) => spells?.[spellLevel]?.max });
}

function readSpell(item: Item.Implementation): SheetSpell | undefined {
  if (!isOfType(item, "spell")) return undefined;
  const { lvl, class: className, range = "", duration = "" } = spellSource(item);
  return { level: readInteger(lvl), kind: readSpellKind(className), range, duration };
}

const scorePath = (ability: Ability) => `system.scores.${ability}.value`;

/** A 1 always passes, and a 20 always fails. */
export const checkUnder = (target: number): Check => ({
  faces: 20,
  target,
  naturals: [1, 20],
  passes: (roll) => roll === 1 || (roll < 20 && roll <= target),
});

export const readCheck = (actor: Actor.Implementation, ability: Ability): Check =>
  checkUnder(readCount(preparedValue(actor, scorePath(ability))));

/** Builds `readSave`. A character adds its Wisdom modifier and the bonus at this path. A monster adds nothing. */
export const saveWithBonusAt =
  (bonusPath: string): Host["readSave"] =>
  (actor, request) => {
    const paths = isOfType(actor, "character") ? ["system.scores.wis.mod", bonusPath] : [];
    const bonuses = paths.map((path) => preparedValue(actor, path));
    return saveAtOrOver({ target: preparedValue(actor, "system.saves.spell.value"), bonuses }, request);
  };

export const oseFamilyBase = {
  itemTypes: { spell: "spell", gear: "item" },
  relicTypes: ["weapon", "armor"],
  priceSystem: (cost: number) => ({ cost }),
  quantityPath: "system.quantity.value",
  secondsPerRound: 10,
  ...vitalsAt({ hitPoints: (field) => `system.hp.${field}`, score: scorePath }),
  readSpell,
  readCheck,
  cardMethods: ["rollFormula"],
  spellSystem: ({ level, range, duration, description, allowsSave, roll = "" }) => ({
    lvl: level,
    class: "Chaos",
    range,
    duration,
    description,
    save: allowsSave ? "spell" : "",
    roll,
  }),
} satisfies Partial<Host>;
