// The same three actors, as each game system stores them, and what its adapter should make of them.
import { mapValues } from "../../../playground/shared/objects.js";

export const LEVEL = 3;
export const HIT_POINTS = { value: 7, max: 9 };
export const SCORES = { str: 9, int: 16, wis: 11, dex: 12, con: 13, cha: 8 };

interface System {
  /** Chaotic, with two slots of the 1st level and one of the 2nd, and with one copy of `spell` prepared. */
  caster: object;
  /** Of the 2nd level. */
  spell: object;
  fighter: object;
  monster: object;
  prepare?(document): void;
  fields?: object;
  /** The parts of an actor that the system's schema vouches for, and that are therefore never junk. */
  checked?: string[];
  /** What the adapter reads otherwise than most do. */
  reads?: { caster?: object; fighter?: object; monster?: object };
  /** The die of the caster's Intelligence check, and its faces on either side of the line. */
  check: { faces: number; passes: number; fails: number };
}

const SPELL_ID = "TheOneSpell00000";
const spellOf = (type: string, system: object) => ({ _id: SPELL_ID, type, system });
const abilities = mapValues(SCORES, (value) => ({ value }));
const AT_OR_UNDER = { faces: 20, passes: 16, fails: 17 };

function oseFamily(className: string, spell: object): System {
  const character = (className: string, spells: object) => ({
    type: "character",
    system: {
      details: { class: className, level: LEVEL, alignment: "Chaotic" },
      hp: HIT_POINTS,
      scores: abilities,
      spells,
    },
  });
  return {
    caster: character(className, { 1: { max: 2 }, 2: { max: 1 } }),
    spell: spellOf("spell", { lvl: 2, ...spell }),
    fighter: character("Fighter", { 1: { max: 0 } }),
    monster: { type: "monster", system: { hp: HIT_POINTS, details: { alignment: "" } } },
    check: AT_OR_UNDER,
  };
}

function basicFantasy(): System {
  const character = (className: string, slots: object) => ({
    type: "character",
    system: {
      class: { value: className },
      level: { value: LEVEL },
      hitPoints: HIT_POINTS,
      abilities,
      spellsPerLevel: { value: slots },
    },
  });
  return {
    caster: character("Magic-User", { 1: 2, 2: 1, 3: 0 }),
    spell: spellOf("spell", { spellLevel: { value: 2 }, class: { value: "Magic-User" }, prepared: { value: 1 } }),
    fighter: character("Fighter", { 1: 0 }),
    monster: { type: "monster", system: { hitPoints: HIT_POINTS } },
    prepare({ type, system }) {
      if (type === "character") system.abilities.int.bonus = 2;
    },
    reads: { caster: { chaotic: undefined } },
    // The target at the 3rd level is 16.
    check: { faces: 20, passes: 14, fails: 13 },
  };
}

function swordsWizardry(): System {
  const noSlots = { 1: { max: 0, memorized: [] } };
  const character = (className: string, spellSlots: object) => ({
    type: "character",
    system: { class: className, level: { value: LEVEL }, alignment: "Chaos", hp: HIT_POINTS, abilities, spellSlots },
  });
  return {
    caster: character("Magic-User", { 1: { max: 2, memorized: [] }, 2: { max: 1, memorized: [SPELL_ID] } }),
    spell: spellOf("spell", { spellLevel: "2" }),
    fighter: character("Fighter", noSlots),
    monster: { type: "npc", system: { hp: HIT_POINTS, alignment: "", spellSlots: noSlots } },
    check: AT_OR_UNDER,
  };
}

function dolmenwood(): System {
  const { str: strength, int: intelligence, wis: wisdom, dex: dexterity, con: constitution, cha: charisma } = SCORES;
  const scores = { strength, intelligence, wisdom, dexterity, constitution, charisma };
  const noMagic = { enabled: false, spellSlots: {} };
  const adventurer = (classId: string, arcaneMagic: object) => ({
    type: "Adventurer",
    system: {
      level: LEVEL,
      alignment: "chaotic",
      hp: HIT_POINTS,
      abilities: mapValues(scores, (score) => ({ score })),
      adjustments: { hp: { max: 0 }, abilities: mapValues(scores, () => ({ score: 0 })) },
      arcaneMagic,
      holyMagic: noMagic,
    },
    items: [{ type: "Class", system: { classId } }],
  });
  const spellSlots = { rank1: { max: 2, memorized: [null, null] }, rank2: { max: 1, memorized: [SPELL_ID] } };
  return {
    caster: adventurer("magician", { enabled: true, spellSlots }),
    spell: spellOf("Spell", { rank: 2 }),
    fighter: adventurer("fighter", noMagic),
    monster: { type: "Creature", system: { level: 2, alignment: "neutral", hp: HIT_POINTS } },
    prepare({ type, system }) {
      if (type !== "Adventurer") return;
      const { hp, adjustments } = system;
      const adjusted = ({ score }, name) => ({
        score: score + adjustments.abilities[name].score,
        mod: name === "intelligence" ? 2 : 0,
      });
      system.final = { hp: { max: hp.max + adjustments.hp.max }, abilities: mapValues(system.abilities, adjusted) };
    },
    checked: ["arcaneMagic", "holyMagic", "final"],
    reads: { monster: { level: 2, chaotic: false } },
    check: { faces: 6, passes: 2, fails: 1 },
  };
}

function dnd5e(): System {
  const character = (identifier: string, slots: object) => ({
    type: "character",
    system: {
      abilities,
      attributes: { hp: { value: HIT_POINTS.value, max: null, temp: 0, bonuses: { overall: "" } } },
      details: { alignment: "Chaotic Good" },
      spells: mapValues(slots, (override) => ({ override })),
    },
    items: [{ type: "class", system: { identifier, levels: LEVEL } }],
  });

  function prepareSpell(spell) {
    const { system } = spell;
    spell.labels = {};
    system.properties = new Set(system.properties);
    system.activities = Object.values(system.activities).map(({ type }) => ({
      type,
      canUse: true,
      consumption: { spellSlot: true },
    }));
  }

  function prepareActor({ system: { abilities = {}, attributes, details, spells = {} }, classes }) {
    for (const ability of Object.values(abilities)) {
      Object.assign(ability, { mod: Math.floor(ability.value / 2) - 5, checkBonus: 0, checkProf: { flat: 0 } });
    }
    for (const slot of Object.values(spells)) slot.max = slot.override;
    details.level = Object.values(classes).reduce((level, { system }) => level + system.levels, 0);
    const { hp } = attributes;
    hp.effectiveMax = hp.max ??= HIT_POINTS.max + (Number.parseInt(hp.bonuses.overall) || 0);
  }

  return {
    caster: character("wizard", { spell1: 2, spell2: 1 }),
    spell: spellOf("spell", {
      level: 2,
      method: "spell",
      prepared: 1,
      range: {},
      duration: {},
      activities: { first00000000000: { type: "utility" } },
    }),
    fighter: character("fighter", {}),
    monster: { type: "npc", system: { attributes: { hp: HIT_POINTS, spell: { level: 0 } }, details: {} } },
    prepare(document) {
      const { type, items } = document;
      if (type === "spell") return prepareSpell(document);
      const classes = items.filter(({ type }) => type === "class");
      const withCasting = ({ system }) => ({
        system,
        identifier: system.identifier,
        spellcasting: { type: system.identifier === "wizard" ? "spell" : undefined },
      });
      document.classes = Object.fromEntries(classes.map((item) => [item.system.identifier, withCasting(item)]));
      if (type === "character" || type === "npc") prepareActor(document);
    },
    checked: ["attributes", "spells"],
    // A DC of 10, with +3.
    check: { faces: 20, passes: 7, fails: 6 },
  };
}

function anyOther(): System {
  const vigour = { now: HIT_POINTS.value, most: HIT_POINTS.max };
  const hero = { type: "hero", system: { rank: LEVEL, vigour, gifts: SCORES } };
  return {
    caster: hero,
    spell: { ...spellOf("thing", {}), flags: { "chaos-magic": { plain: { level: 2, copies: 1 } } } },
    fighter: hero,
    monster: { type: "beast", system: { vigour } },
    fields: {
      level: "system.rank",
      hitPoints: "system.vigour.now",
      maxHitPoints: "system.vigour.most",
      ...mapValues(SCORES, (_, ability) => `system.gifts.${ability}`),
    },
    reads: {
      caster: { kind: undefined, chaotic: undefined, pointsClass: false, slots: Array(9).fill(0) },
      fighter: { kind: undefined },
    },
    check: AT_OR_UNDER,
  };
}

/** By the system's id. */
export const SYSTEMS: Record<string, System> = {
  ose: oseFamily("Magic-User", { class: "Magic-User", cast: 1 }),
  acks: oseFamily("Mage", { class: "Arcane", cast: 0 }),
  basicfantasyrpg: basicFantasy(),
  "swords-wizardry": swordsWizardry(),
  dolmenwood: dolmenwood(),
  dnd5e: dnd5e(),
  "any-other": anyOther(),
};
