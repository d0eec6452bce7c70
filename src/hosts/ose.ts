// Old-School Essentials.
import { ABILITIES, type Ability } from "../engine/effects.js";
import { MAX_SPELL_LEVEL } from "../engine/limits.js";
import { BX_SLOTS } from "./bx-slots.js";
import { KIND_OF_CLASS, readChaotic, readClass, readInteger } from "./free-text.js";
import type { Host } from "./host.js";

interface ActorSource {
  details?: { level?: unknown; class?: unknown; alignment?: unknown };
  hp?: { value?: unknown; max?: unknown };
  scores?: Partial<Record<Ability, { value?: unknown }>>;
  spells?: Partial<Record<number, { max?: unknown }>>;
}

interface SpellSource {
  lvl?: unknown;
  class?: unknown;
  cast?: unknown;
  roll?: string;
  range?: string;
  duration?: string;
}

interface OseActor {
  rollCheck(score: Ability, options: { fastForward: boolean }): Promise<{ total: number }>;
}

interface OseItem {
  show(): Promise<unknown>;
  rollFormula(): Promise<unknown>;
}

// Stored data, not prepared: preparation hides the slots behind private fields, and folds effects into the numbers.
const actorSource = (actor: Actor.Implementation) => actor._source.system as ActorSource;
const spellSource = (item: Item.Implementation) => item._source.system as SpellSource;

const count = (value: unknown) => Math.max(0, readInteger(value) ?? 0);

/** OSE's default of 0 means "not filled in". */
const filledIn = (value: unknown) => count(value) || undefined;

const passesCheck = (roll: number, score: number) => roll === 1 || (roll < 20 && roll <= score);

const ose: Host = {
  anchors: {
    tabNav: "nav.sheet-tabs[data-group=primary]",
    tabBody: "section.sheet-body",
    tabLinkClass: "item",
    spellList: ".inventory.spells",
    itemRow: "li.item-entry[data-item-id]",
    itemName: ".item-name",
    itemSheet: ".sheet-body .description",
  },
  itemTypes: { spell: "spell", gear: "item" },
  descriptionPath: "system.description",
  secondsPerRound: 10,
  lowestHitPoints: 0,

  readCaster(actor) {
    const { details, spells } = actorSource(actor);
    const className = readClass(details?.class);
    return {
      level: filledIn(details?.level),
      kind: className && KIND_OF_CLASS[className],
      chaotic: readChaotic(details?.alignment),
      pointsClass: className === "magic-user" || className === "elf",
      slots: Array.from({ length: MAX_SPELL_LEVEL }, (_, index) => count(spells?.[index + 1]?.max)),
      progression: className && BX_SLOTS[className],
    };
  },

  readVitals(actor) {
    const { hp, scores } = actorSource(actor);
    const [value, max] = [readInteger(hp?.value), filledIn(hp?.max)];
    return {
      hitPoints: value === undefined || max === undefined ? undefined : { value, max },
      scores: Object.fromEntries(ABILITIES.map((ability) => [ability, filledIn(scores?.[ability]?.value)])),
    };
  },

  vitalsUpdate: ({ hitPoints, scores }) =>
    Object.fromEntries([
      ...Object.entries(hitPoints).map(([field, value]) => [`system.hp.${field}`, value] as const),
      ...Object.entries(scores).map(([ability, value]) => [`system.scores.${ability}.value`, value] as const),
    ]),

  readSpell(item) {
    if ((item.type as string) !== ose.itemTypes.spell) return undefined;
    const source = spellSource(item);
    const className = readClass(source.class);
    const kind = className && KIND_OF_CLASS[className];
    return {
      level: readInteger(source.lvl),
      kind: kind === "none" ? undefined : kind,
      copies: count(source.cast),
      range: source.range ?? "",
      duration: source.duration ?? "",
    };
  },

  copiesUpdate: (copies) => ({ "system.cast": copies }),

  freshCopyUpdate: {
    spell: { "system.cast": 0, "system.memorized": 0 },
    gear: { "system.containerId": "", "system.equipped": false },
  },

  showSpell(spell) {
    const own = spell as unknown as OseItem;
    return spellSource(spell).roll ? own.rollFormula() : own.show();
  },

  async rollCheck(actor, ability) {
    const { total } = await (actor as unknown as OseActor).rollCheck(ability, { fastForward: true });
    return passesCheck(total, count(actorSource(actor).scores?.[ability]?.value));
  },

  passesCheck,

  spellSystem: ({ level, range, duration, description, allowsSave, roll = "" }) => ({
    lvl: level,
    class: "Chaos",
    range,
    duration,
    description,
    save: allowsSave ? "spell" : "",
    roll,
  }),

  gearSystem: (description) => ({ description, weight: 1 }),
};

export default ose;
