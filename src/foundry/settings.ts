import type { Ability, TableKey } from "../engine/effects.js";
import { MAX_CHAOS_DICE } from "../engine/limits.js";
import type { RuleChanges } from "../engine/rules.js";
import type { Veil } from "./i18n.js";
import { MODULE_ID } from "./module.js";

export type ClockState = {
  /** Tells this world's clock from another's. Empty until a referee has joined. */
  id: string;
  /** Seconds added by the referee's buttons, less those that both the calendar and combat rounds have counted. */
  offset: number;
  /** The referee's days: each new day for the party, and each whole day passed at the desk. */
  days: number;
  /** Seconds by which the calendar has been set back, which are not time. */
  setBack: number;
  /** How much of `setBack` may be a slip that is yet to be corrected. */
  slip: number;
  /** Rounds fought in combats that have ended. */
  rounds: number;
  /** The running combats. `start` is how many rounds had been fought in all when each one began. */
  combats: { id: string; start: number }[];
  /** From this moment on, the calendar and combat rounds may be counting the same time. */
  sharedSince: Moment | null;
  /**
   * A day in the world's count, and the clock's reading when it began. With `awaitsNight`, the referee began it, and the
   * calendar may yet pass the same night. Absent until a referee has joined.
   */
  day?: { count: number; began: number; awaitsNight?: boolean };
  /** The count of days and the clock's reading at the last digest with triggers, and the fights that have had one. */
  announced?: { day?: number; reading: number; fights: number };
};

export interface Moment {
  /** The calendar's time, in seconds. */
  calendar: number;
  /** The rounds fought in all. */
  rounds: number;
}

export const NEW_CLOCK: ClockState = {
  id: "",
  offset: 0,
  days: 0,
  setBack: 0,
  slip: 0,
  rounds: 0,
  combats: [],
  sharedSince: null,
};

/** What is kept of a deleted caster: their UUID, their name, and the module's flags. */
export interface DeletedCaster {
  uuid: string;
  name: string;
  flags: object;
}

/** The fields that the referee picked in a system with no adapter: an item type, and paths on an actor. */
export type Fields = Partial<Record<"hitPoints" | "maxHitPoints" | "level" | "save" | Ability | "itemType", string>>;

export interface Settings {
  spellPoints: "players" | "chosen" | "off";
  invocations: boolean;
  holdResults: boolean;
  /** The house rules: only what differs from the published ones. */
  rules: Pick<RuleChanges, keyof RuleChanges>;
  diceCap: number;
  /** The names of the classes on spell points. If it is empty, they are the published ones. */
  pointsClasses: string[];
  /** The Insanity at which the referee is asked for a ruling, or 0 for none. */
  insanityLimit: number;
  /** The UUIDs of the RollTables that replace built-in ones. */
  tables: Partial<Record<TableKey, string | null>>;
  veils: Veil[];
  welcomed: boolean;
  clock: ClockState;
  deletedCasters: DeletedCaster[];
  /** The compendiums and folders from which random spells are drawn. */
  spellSources: string[];
  fields: Fields;
  lastChaosDice: number;
}

export const setting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  game.settings.get(MODULE_ID, key) as Settings[Key];

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await game.settings.set(MODULE_ID, key, value as never);
}

export function registerSettings(on: { rulesChange: () => void; clockChange: () => void }): void {
  const hidden = { scope: "world", config: false } as const;
  const rule = { ...hidden, onChange: on.rulesChange };
  const shown = (key: "spellPoints" | "invocations" | "holdResults") => ({
    name: `CHAOS.Setting.${key}.name`,
    hint: `CHAOS.Setting.${key}.hint`,
    scope: "world" as const,
    config: true,
    onChange: on.rulesChange,
  });

  game.settings.register(MODULE_ID, "spellPoints", {
    ...shown("spellPoints"),
    type: String,
    choices: {
      players: "CHAOS.Setting.spellPoints.players",
      chosen: "CHAOS.Setting.spellPoints.chosen",
      off: "CHAOS.Setting.spellPoints.off",
    },
    default: "players",
  });
  game.settings.register(MODULE_ID, "invocations", { ...shown("invocations"), type: Boolean, default: true });

  game.settings.register(MODULE_ID, "holdResults", { ...shown("holdResults"), type: Boolean, default: false });
  game.settings.register(MODULE_ID, "rules", { ...rule, type: Object, default: {} });
  game.settings.register(MODULE_ID, "diceCap", { ...rule, type: Number, default: MAX_CHAOS_DICE });
  game.settings.register(MODULE_ID, "pointsClasses", { ...rule, type: Array, default: [] });
  game.settings.register(MODULE_ID, "insanityLimit", { ...rule, type: Number, default: 0 });
  game.settings.register(MODULE_ID, "tables", { ...rule, type: Object, default: {} });
  game.settings.register(MODULE_ID, "veils", { ...rule, type: Array, default: [] });
  game.settings.register(MODULE_ID, "welcomed", { ...hidden, type: Boolean, default: false });
  game.settings.register(MODULE_ID, "clock", {
    ...hidden,
    type: Object,
    default: NEW_CLOCK,
    onChange: on.clockChange,
  });
  game.settings.register(MODULE_ID, "deletedCasters", { ...rule, type: Array, default: [] });
  game.settings.register(MODULE_ID, "spellSources", { ...hidden, type: Array, default: [] });
  game.settings.register(MODULE_ID, "fields", { ...rule, type: Object, default: {} });
  game.settings.register(MODULE_ID, "lastChaosDice", { scope: "client", config: false, type: Number, default: 0 });
}

/** The windows that the settings open, by the key of their strings. */
export type Menu = "Rules" | "Tables" | "Veils" | "Fields" | "GrimoireUpgrade" | "SelfCheck" | "Removal";

/** Registers a settings menu. Foundry needs a class for it, so a stub opens the real window, which loads later. */
export function registerMenu(key: Menu, icon: string, open: () => unknown): void {
  game.settings.registerMenu(MODULE_ID, key.toLowerCase(), {
    name: `CHAOS.${key}.title`,
    label: `CHAOS.${key}.open`,
    hint: `CHAOS.${key}.hint`,
    icon: `fa-solid ${icon}`,
    restricted: true,
    type: class extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    },
  });
}
