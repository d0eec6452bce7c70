// Follows data/actor and data/spellcasting.
/* global foundry */
import { each, group, simplifyBonus, sumOf, text, whole, words } from "./fields.js";

const { TypeDataModel } = foundry.abstract;

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** By caster level, a digit for each spell level. Casters above the last row stay on it. */
const SLOTS = ["2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332", "433321"];
const DIVISORS = { full: 1, half: 2, artificer: 2, third: 3 };

const hitPoints = () => ({ value: whole(null), max: whole(null), temp: whole(0), tempmax: whole(0, -Infinity) });
const abilities = () =>
  each(ABILITIES, () =>
    group({
      value: whole(10),
      proficient: whole(0),
      bonuses: group({ save: text() }),
      save: group({ roll: group({ mode: whole(0, -1), min: whole(null), max: whole(null) }) }),
    }),
  );

/** Damage immunities, resistances and vulnerabilities. */
const traits = () => each(["di", "dr", "dv"], () => group({ value: words(), bypasses: words() }));

const creatureAttributes = () => ({ spellcasting: text(), concentration: group({ limit: whole(1) }) });
const creatureFields = () => ({
  abilities: abilities(),
  bonuses: group({ abilities: group({ save: text() }) }),
  details: group({ alignment: text() }),
  spells: slots(),
  traits: traits(),
});

const slots = () =>
  each([...SPELL_LEVELS.map((level) => `spell${level}`), "pact"], () =>
    group({ value: whole(0), override: whole(null) }),
  );

class VehicleData extends TypeDataModel {
  static defineSchema() {
    return { abilities: abilities(), attributes: group({ hp: group(hitPoints()) }) };
  }

  prepareDerivedData() {
    const { prof = 0 } = this.attributes;
    for (const ability of Object.values(this.abilities)) {
      Object.assign(ability, { mod: Math.floor((ability.value - 10) / 2), checkBonus: 0, checkProf: { flat: 0 } });
      const bonus = simplifyBonus(ability.bonuses.save) + simplifyBonus(this.bonuses?.abilities.save ?? "");
      ability.saveProf = { term: String(prof * ability.proficient) };
      ability.save.value = ability.mod + bonus + prof * ability.proficient;
    }
    const { hp } = this.attributes;
    hp.max = this.maximumHitPoints();
    hp.effectiveMax = Math.max(0, hp.max + hp.tempmax);
    hp.value = Math.min(hp.value, hp.effectiveMax);
  }

  maximumHitPoints() {
    return this.attributes.hp.max ?? 0;
  }
}

class CreatureData extends VehicleData {
  get classes() {
    return Object.values(this.parent.classes);
  }

  prepareBaseData() {
    this.details.level = this.classes.reduce((sum, { system }) => sum + system.levels, 0);
    this.attributes.prof = Math.ceil(Math.max(1, this.details.level) / 4) + 1;
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    const { prof, spellcasting, spell } = this.attributes;
    this.attributes.spell = { ...spell, dc: 8 + prof + (this.abilities[spellcasting]?.mod ?? 0) };
    const row = SLOTS.slice(0, this.casterLevel()).at(-1) ?? "";
    for (const level of SPELL_LEVELS) {
      const slot = this.spells[`spell${level}`];
      Object.assign(slot, { level, max: slot.override ?? Number(row[level - 1] ?? 0) });
    }
    const pact = this.classes.find(({ spellcasting }) => spellcasting.type === "pact")?.system.levels;
    if (pact) Object.assign(this.spells.pact, { level: Math.min(5, Math.ceil(pact / 2)), max: Math.min(2, pact) });
  }

  casterLevel() {
    const share = ({ system, spellcasting }) =>
      Math.ceil(system.levels / (DIVISORS[spellcasting.progression] ?? Infinity));
    return this.classes.reduce((sum, item) => sum + share(item), 0);
  }

  classHitPoints() {
    const rolls = this.classes.flatMap(({ system }) => system.hitPointRolls);
    return rolls.reduce((sum, roll) => sum + Math.max(1, roll + this.abilities.con.mod), 0);
  }
}

class CharacterData extends CreatureData {
  static defineSchema() {
    return {
      ...creatureFields(),
      attributes: group({
        ...creatureAttributes(),
        hp: group({ ...hitPoints(), bonuses: group({ level: text(), overall: text() }) }),
        death: group({ success: whole(0), failure: whole(0) }),
      }),
      favorites: new foundry.data.fields.ArrayField(group({ type: text(), id: text() })),
    };
  }

  /** A stored maximum overrides all the rest. */
  maximumHitPoints() {
    const { max, bonuses } = this.attributes.hp;
    return (
      max ?? this.classHitPoints() + sumOf(bonuses.level, this) * this.details.level + sumOf(bonuses.overall, this)
    );
  }
}

class NpcData extends CreatureData {
  static defineSchema() {
    return {
      ...creatureFields(),
      attributes: group({ ...creatureAttributes(), hp: group(hitPoints()), spell: group({ level: whole(0) }) }),
    };
  }

  static migrateData(source) {
    const level = source.details?.spellLevel;
    return level === undefined ? source : foundry.utils.mergeObject(source, { "attributes.spell.level": level });
  }

  maximumHitPoints() {
    return super.maximumHitPoints() + this.classHitPoints();
  }

  casterLevel() {
    return (this.attributes.spell.level = super.casterLevel() || this.attributes.spell.level);
  }
}

class GroupData extends TypeDataModel {
  static defineSchema() {
    return { members: words() };
  }
}

export const ACTOR_MODELS = {
  character: CharacterData,
  npc: NpcData,
  vehicle: VehicleData,
  group: GroupData,
  encounter: GroupData,
};
