import type { Schema } from "../foundry/data/fields.js";
import type { SystemActor } from "./actor.js";
import { foundry } from "./api.js";
import type { SystemItem } from "./item.js";

const { TypeDataModel } = foundry.abstract;
const { BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

const integer = () => new NumberField({ integer: true });
const amount = () => new NumberField({ min: 0 });

type StoredSpells = { enabled?: boolean } & Record<number, { max?: number } | undefined>;

/** Takes the place of `system.spells` on a live actor, where `spells[1]` is then undefined and JSON gives `{}`. */
class Spellcasting {
  readonly #stored: StoredSpells;
  readonly #spells: SystemItem[];

  constructor(stored: StoredSpells, spells: SystemItem[]) {
    this.#stored = stored;
    this.#spells = spells.toSorted((first, second) => first.name.localeCompare(second.name));
  }

  get enabled(): boolean {
    return this.#stored.enabled ?? false;
  }

  /** Only the levels of which a spell is owned. */
  get spellList(): Partial<Record<string, SystemItem[]>> {
    return Object.groupBy(this.#spells, (spell) => String(spell.system.lvl));
  }

  /** `used` counts the copies that are still held, not those cast. */
  get slots(): Record<number, { used: number; max: number }> {
    const highest = Math.max(0, ...Object.keys(this.#stored).map(Number).filter(Number.isFinite));
    const slot = (level: number) => ({
      used: (this.spellList[level] ?? []).reduce((sum, spell) => sum + (spell.system.cast ?? 0), 0),
      max: this.#stored[level]?.max || 0,
    });
    return { ...Array.from({ length: highest + 1 }, (_, level) => slot(level)) };
  }
}

/** `details`, `scores` and `spells` are not validated: they hold whatever was typed. */
export class MonsterModel extends TypeDataModel {
  declare spells: Spellcasting;
  declare hp: { value: number; max: number };
  declare config: { enableInventory?: boolean };
  declare saves: Record<string, { value: number } | undefined>;
  declare scores?: Record<string, { value: number; mod?: number }>;

  static override defineSchema(): Schema {
    return {
      config: new ObjectField(),
      details: new ObjectField(),
      hp: new SchemaField({ hd: new StringField(), value: integer(), max: integer() }),
      saves: new ObjectField(),
      spells: new ObjectField(),
    };
  }

  override prepareDerivedData(): void {
    const spells = (this.parent as SystemActor).itemsOfType("spell");
    this.spells = new Spellcasting(this.spells as unknown as StoredSpells, spells);
  }
}

export class CharacterModel extends MonsterModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), scores: new ObjectField() };
  }

  /** Wisdom's modifier counts in a save against spells. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const score of Object.values(this.scores ?? {})) {
      score.mod = [4, 6, 9, 13, 16, 18].filter((step) => score.value >= step).length - 3;
    }
  }
}

export class SpellModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const texts = ["description", "class", "duration", "range", "roll", "save"].map((name) => [
      name,
      new StringField(),
    ]);
    const lvl = new NumberField({ integer: true, min: 0 });
    return { ...Object.fromEntries(texts), lvl, memorized: amount(), cast: amount() };
  }
}

export class GearModel extends TypeDataModel {
  static override defineSchema(): Schema {
    return {
      description: new StringField(),
      containerId: new StringField(),
      cost: amount(),
      equipped: new BooleanField(),
      quantity: new SchemaField({ value: amount(), max: amount() }),
      treasure: new BooleanField(),
      weight: amount(),
    };
  }
}
