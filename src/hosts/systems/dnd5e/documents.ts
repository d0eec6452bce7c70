// The parts of dnd5e's prepared documents that the module reads or calls.
import type { Ability, DamageType } from "../../../engine/effects.js";

export const TEXT_PATH = "system.description.value";

export interface Usage {
  consume?: false | { spellSlot?: boolean };
  cause?: object;
  [option: string]: unknown;
}

/** How an activity's card is to be posted. `deltas` is dnd5e's record of what the use spent. */
export interface UseMessage {
  data?: { flags?: object; system?: { deltas?: object } };
  hasConsumption?: boolean;
}

/** The arguments of `Activity#use`. */
export type UseArguments = [usage?: Usage, dialog?: object, message?: UseMessage];

/** Something that an activity spends. `warn` is set if too little of it is left. */
interface ConsumptionTarget {
  getConsumptionLabels(usage: Usage): { hint: string; warn?: boolean };
}

/** One way to use an item. A spell has one activity that casts it, and may have others for later rounds. */
export interface Activity {
  item: Item.Implementation;
  type: string;
  canUse: boolean;
  requiresConcentration: boolean;
  consumption: { spellSlot: boolean; targets: ConsumptionTarget[] };
  damage?: { parts?: { types?: Iterable<string> }[] };
  /** Returns "mwak", "rwak", "msak" or "rsak" for an attack: melee or ranged, with a weapon or a spell. */
  getActionType(attackMode?: string): string;
  /** Added by Midi-QOL. */
  midiProperties?: { automationOnly: boolean };
  use(...args: UseArguments): Promise<unknown>;
  consume(usage: Usage, message: UseMessage): Promise<unknown>;
}

/** What dnd5e knows of a roll that it is making. `hookNames` say what kind it is. */
export interface RollProcess {
  hookNames: string[];
  subject?: Actor.Implementation | Activity | null;
  event?: Event;
}

/** `configure` is set if its user was asked. */
export interface RollDialog {
  configure?: boolean;
}

/** How that roll is to be posted. */
export interface RollMessage {
  create?: boolean;
  rollMode?: string;
  data?: object;
}

export interface Message5e {
  flags: object;
  getAssociatedActivity(): Activity | undefined;
  getAssociatedActor(): Actor.Implementation | undefined;
  getOriginatingMessage(): Message5e;
}

export interface Spell5e {
  system: {
    level: number;
    method: string;
    prepared: number;
    classIdentifier: string;
    properties: Set<string>;
    range: { special?: string };
    duration: { special?: string };
    linkedActivity: Activity | null;
  };
  labels: { range?: string; duration?: string };
  flags: { dnd5e?: { cachedFor?: string } };
  displayCard(): Promise<unknown>;
  prepareFinalAttributes(): void;
}

interface Class5e {
  name: string;
  identifier: string;
  system: { levels: number };
  spellcasting: { type?: string };
}

/** What changes a d20 roll. `mode` is 1 for advantage and -1 for disadvantage, and `min` and `max` limit the die. */
export interface RollRules {
  bonus?: string;
  mode?: number;
  min?: number | null;
  max?: number | null;
}

export interface Ability5e {
  value: number;
  mod: number;
  checkBonus: number;
  checkProf: { flat: number };
  /** `value` is the modifier, proficiency and every bonus that has no dice. */
  save?: { value?: number; roll?: RollRules };
  /** It is a die under the optional rule of proficiency dice. */
  saveProf: { term: string };
  /** Before version 6. */
  bonuses?: { save?: string };
}

interface Damage {
  value: number;
  type: DamageType;
  properties: Set<string>;
}

/** Adds a penalty's term to `parts`, and its value to `data`. */
type AddPenalty = (this: object, parts: string[], data: object) => void;

/** A vehicle actor has no spells or classes, and a group actor has none of these fields. */
export interface Actor5e {
  system: {
    abilities?: Record<Ability, Ability5e>;
    attributes?: {
      hp?: { value: number; max: number; effectiveMax: number; temp: number | null };
      spellcasting?: string;
      spell?: { level?: number | null; dc?: number };
      concentration?: { limit: number };
    };
    /** Version 6 has `rolls` in place of `bonuses`. */
    bonuses?: { abilities?: { save?: string } };
    rolls?: { ability?: { save?: RollRules } };
    details?: { alignment?: string; level?: number };
    spells?: Partial<Record<string, { max?: number; level?: number }>>;
  };
  flags: { dnd5e?: { halflingLucky?: boolean } };
  classes: Record<string, Class5e>;
  concentration: { effects: Set<{ id: string; flags: object }> };
  /** Version 6 has `addConditionRollReduction` in place of `addRollExhaustion`. */
  addRollExhaustion?: AddPenalty;
  addConditionRollReduction?: AddPenalty;
  beginConcentrating(activity: Activity, effectData: object): Promise<object | undefined>;
  endConcentration(effectId: string): Promise<unknown>;
  calculateDamage(damages: Damage[]): Damage[] | false;
  rollAbilityCheck(config: object, dialog: object): Promise<{ total: number }[] | null>;
}

interface Config5e {
  activityTypes: Record<string, { documentClass: { prototype: object } }>;
  restTypes: object;
}

interface Global5e {
  applications: { activity: { ActivityChoiceDialog: { create(item: Item.Implementation): Promise<Activity | null> } } };
  utils: { simplifyBonus(formula: string, data?: object): number };
}

interface HookListeners {
  "dnd5e.postD20TestRollConfiguration"(
    rolls: Roll[],
    process: RollProcess,
    dialog: RollDialog,
    message: RollMessage,
  ): void;
  "dnd5e.restCompleted"(actor: Actor.Implementation, result: { type: string }): void;
  "dnd5e.preCreateScrollFromSpell"(spell: { name: string }): boolean;
  "dnd5e.preCreateScrollFromCompendiumSpell"(spell: { name: string }): boolean;
}

export const hooks5e = () =>
  Hooks as unknown as { on<Hook extends keyof HookListeners>(hook: Hook, listener: HookListeners[Hook]): void };
export const config5e = () => (CONFIG as unknown as { DND5E: Config5e }).DND5E;
export const setting5e = (key: string): unknown =>
  (game.settings as { get(system: string, key: string): unknown }).get("dnd5e", key);
const global5e = () => (globalThis as unknown as { dnd5e: Global5e }).dnd5e;
export const activityChoiceDialog = () => global5e().applications.activity.ActivityChoiceDialog;
/** Returns the value of a formula that has no dice, or 0 for any other. */
export const simplifyBonus = (formula: string, data?: object): number => global5e().utils.simplifyBonus(formula, data);
export const actor5e = (actor: Actor.Implementation) => actor as unknown as Actor5e;
export const spell5e = (item: Item.Implementation) => item as unknown as Spell5e;

export const isSpell = ({ type }: { type: string }): boolean => type === "spell";

export const activitiesOf = (item: Item.Implementation): Activity[] =>
  [...((item.system as { activities?: Iterable<Activity> }).activities ?? [])].filter(({ canUse }) => canUse);

/** Whether the activity casts the spell with a slot. False for a free use or a later effect of the spell. */
export const takesSlot = ({ type, consumption }: Activity): boolean => type !== "forward" && consumption.spellSlot;
