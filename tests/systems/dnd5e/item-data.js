// Follows data/item. The table has no field for sets or activities, so those are made as the item is prepared.
/* global CONFIG, foundry */
import { anything, flag, group, sumOf, text, whole, words } from "./fields.js";

const { TypeDataModel } = foundry.abstract;

const UNITS = {
  range: { counted: ["ft", "mi"], other: ["self", "touch", "spec", "any"] },
  duration: {
    counted: ["turn", "round", "minute", "hour", "day", "month", "year"],
    other: ["inst", "spec", "disp", "dstr", "perm"],
  },
};

const measure = (units) => group({ value: text(), units: text(units), special: text() });

class UsableData extends TypeDataModel {
  static defineSchema() {
    return { description: group({ value: text() }), activities: anything(), properties: words() };
  }

  prepareBaseData() {
    const activities = Object.entries(this.activities).map(([id, data]) => {
      const { documentClass } = CONFIG.DND5E.activityTypes[data.type] ?? CONFIG.DND5E.activityTypes.utility;
      return new documentClass(id, data, this.parent);
    });
    // Like Foundry's collections, it iterates over its values.
    this.activities = Object.assign(activities, { get: (id) => activities.find((activity) => activity.id === id) });
    this.properties = new Set(this.properties);
  }
}

class ConsumableData extends UsableData {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      type: group({ value: text() }),
      quantity: whole(1),
      price: group({ value: whole(0), denomination: text("gp") }),
      equipped: flag(),
      container: new foundry.data.fields.DocumentIdField(),
      uses: group({ spent: whole(0), max: whole(0), autoDestroy: flag() }),
    };
  }

  prepareDerivedData() {
    this.uses.value = this.uses.max - this.uses.spent;
  }
}

class SpellData extends UsableData {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      level: whole(1),
      method: text(),
      prepared: whole(0),
      sourceItem: text(),
      activation: group({ type: text("action") }),
      range: measure("self"),
      duration: measure("inst"),
      target: group({ template: group({ type: text() }) }),
    };
  }

  static migrateData({ preparation, sourceClass, ...source }) {
    if (sourceClass) source.sourceItem = `class:${sourceClass}`;
    if (!preparation) return source;
    const { mode, prepared } = preparation;
    const method = ["always", "prepared"].includes(mode) ? "spell" : mode;
    return { method, prepared: mode === "always" ? 2 : Number(prepared), ...source };
  }

  /** Empty unless the actor has that class. */
  get classIdentifier() {
    return this.parent.actor?.classes[this.sourceItem.replace("class:", "")]?.identifier ?? "";
  }

  get linkedActivity() {
    const [, , itemId, , activityId] = this.parent.flags.dnd5e?.cachedFor?.split(".") ?? [];
    return this.parent.actor?.items.get(itemId)?.system.activities.get(activityId) ?? null;
  }

  get canScale() {
    return this.level > 0 && ["spell", "pact"].includes(this.method);
  }

  prepareDerivedData() {
    this.parent.labels = { range: this.labelOf("range"), duration: this.labelOf("duration") };
  }

  labelOf(field) {
    const { value, units } = this[field];
    if (UNITS[field].other.includes(units)) return units;
    if (!UNITS[field].counted.includes(units)) throw new Error(`"${units}" is not a unit of ${field}.`);
    return `${value.includes("@") ? value : sumOf(value)} ${units}`;
  }
}

class ClassData extends TypeDataModel {
  static defineSchema() {
    return {
      identifier: text(),
      levels: whole(1),
      hd: group({ denomination: text("d6") }),
      spellcasting: group({ progression: text("none") }),
      advancement: anything(),
    };
  }

  static migrateData({ hitDice, ...source }) {
    return { hd: { denomination: hitDice }, ...source, advancement: { ...source.advancement } };
  }

  /** What was taken at each level, before Constitution. */
  get hitPointRolls() {
    const faces = Number(this.hd.denomination.slice(1));
    const taken = Object.values(this.advancement).find(({ type }) => type === "HitPoints")?.value ?? {};
    return Object.values(taken).map((roll) => ({ max: faces, avg: faces / 2 + 1 })[roll] ?? roll);
  }

  prepareDerivedData() {
    const { progression } = this.spellcasting;
    if (progression !== "none") this.spellcasting.type = progression === "pact" ? "pact" : "spell";
  }
}

export const ITEM_MODELS = { class: ClassData, consumable: ConsumableData, spell: SpellData };
