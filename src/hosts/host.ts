import type { Term } from "../engine/dice.js";
import type { Ability, DamageType, RollKind } from "../engine/effects.js";
import type { SpellSave } from "../engine/spell-effects.js";
import type { ChatMode } from "../foundry/compat.js";
import type { UpdateData } from "../foundry/documents.js";

export const CASTER_KINDS = ["arcane", "divine", "none"] as const;
export type CasterKind = (typeof CASTER_KINDS)[number];

/** A caster's data as read from the actor. A value that cannot be read is undefined, never zero. */
export interface SheetCaster {
  level: number | undefined;
  kind: CasterKind | undefined;
  chaotic: boolean | undefined;
  /** Whether the caster's class uses spell points under the module's rules. */
  pointsClass: boolean;
  /** Whether the caster is of a class that the referee has named. Without this, `pointsClass` alone decides. */
  isOfClass?(name: string): boolean;
  /** The number of slots for each spell level, as on the sheet. Index 0 is spell level 1. */
  slots: number[];
  /** The class's slot table, one row for each caster level. It is used where `slots` has 0. */
  progression?: readonly (readonly number[])[];
  /** The sheet has no field for a class, as on a monster's, so advice does not ask for it to be filled in. */
  lacksClass?: boolean;
}

export interface HitPoints {
  value: number;
  max: number;
  /** Temporary hit points, which damage takes first. */
  temp?: number;
  /** Paying with blood cannot lower `max` below this. Defaults to 1. */
  lowestMax?: number;
}

/** The actor's numbers in the game system that the module can change. */
export interface Vitals {
  hitPoints?: HitPoints;
  scores: Partial<Record<Ability, number>>;
}

/** The values to write. A score may be unchanged, when an unlinked token is to stop inheriting it. */
export interface VitalsChange {
  hitPoints: Partial<HitPoints>;
  scores: Vitals["scores"];
}

export interface SheetSpell {
  level: number | undefined;
  kind: Exclude<CasterKind, "none"> | undefined;
  range: string;
  duration: string;
  /** The spell never uses spell points, such as pact magic or a spell from a wand. */
  exempt?: boolean;
  /** An item such as a wand casts the spell, so a Chaos spell needs no preparation and is never forgotten. */
  fromItem?: boolean;
  /** The spell may be cast as a ritual, which costs no points and has no risk. */
  ritual?: boolean;
}

/** One of the module's own spells, in a form that does not depend on the game system. */
export interface PlainSpell {
  level: number;
  range: string;
  duration: string;
  description: string;
  allowsSave: boolean;
  /** The details of the save, if they are known. */
  save?: SpellSave;
  roll?: string;
}

/** An ability check under the game system's rules. */
export interface Check {
  faces: number;
  /** Added to the roll. If undefined, the check is a roll-under check against `target`. */
  bonus?: number;
  target: number;
  /** The faces on which `passes` holds whatever the modifiers. On any other, a modified check goes by its numbers. */
  naturals?: readonly number[];
  passes(roll: number): boolean;
}

/** What a spell asks of its target's save. */
export interface SaveRequest {
  spellLevel: number;
  /** The spell's own bonus or penalty, to be added to the roll. */
  modifier: number;
  /** The ability that saves, if the game system has no save against spells. */
  ability?: Ability;
  /** What `readSaveDifficulty` gave for the caster. */
  difficulty?: number;
}

/** A save against a spell under the game system's rules. */
export interface Save {
  dice: readonly Term[];
  /** `faces` has the faces that came up for each of `dice`. `total` includes every modifier. */
  judge(faces: number[][]): { total: number; target: number; passed: boolean };
}

/** A roll of the game system's own, as its message tells of it. */
export interface PostedRoll {
  /** Who rolls. A reaction roll needs nobody: its modifiers are the party's. */
  actor?: Actor.Implementation;
  /** "attack" is one whose range is not known. "unknown" may be an attack, a save or a check. */
  kind: RollKind | "unknown";
  /** The types of damage that a save is against, if they are known. */
  against?: readonly DamageType[];
}

/** A roll that the game system is about to make. */
export interface SystemRoll extends PostedRoll {
  /** The mode in which it will really be posted, after any dialog. Defaults to "public", which tells no secret. */
  mode?: ChatMode;
}

/** What an actor's modifiers do to one roll. */
export interface RollAdjustment {
  /** Add this to the roll or, in a roll-under check, to the number to roll under. It may be 0. */
  amount: number;
  /** Names the modifiers on the message that will have this Roll in its `rolls`, or its HTML or link in its content. */
  nameOnMessageOf(roll: Roll): void;
  /** The same as data to merge into the message's, for a game system that offers that. Use one or the other. */
  messageData: UpdateData;
}

/** CSS selectors for the places where the module adds its elements to a sheet. */
export interface Anchors {
  /** The tab bar. The Chaos tab's link is modelled on the other links in it. */
  tabNav: string;
  tabBody: string;
  /** The CSS classes of the sheet's own tabs. Defaults to "tab". */
  tabClass?: string;
  /** The list of the actor's known spells. */
  spellList: string;
  /** Set if the sheet sorts and filters that list itself. The module then does not move the rows of Chaos spells. */
  keepsRows?: boolean;
  /** The element above which the spell point pool is shown. Defaults to `spellList`. */
  pool?: string;
  /** An item's row, which has its id in `data-item-id`, and the name within that row. */
  itemRow: string;
  itemName: string;
  /** The spell rows that have no cast button. The module adds one. */
  rowWithoutCast?: string;
  /** Within a row: what counts or prepares copies. It is hidden for a Chaos spell that is prepared with points. */
  preparation?: string;
  itemSheet: string;
  /** The actor types whose sheets get no additions, such as vehicles. */
  skippedTypes?: readonly string[];
}

/** CSS selectors for empty elements that a sheet keeps for the module to draw in. Any of them may be missing. */
export type Places = Record<"panel" | "pool" | "itemBox", string>;

/** What a piece of the module's gear is like, for a game system that sorts its items so. */
export type GearForm = "scroll" | "draught" | "trinket";
/** Scrolls and relics are "gear". */
export type ItemKind = "spell" | "gear";

/** The adapter for a game system: everything that the module knows about that system. */
export interface Host {
  /** If undefined, the module adds only a header button to sheets. That button's window has all the controls. */
  anchors?: Anchors;
  /** Returns the places on a sheet that makes room for the module through an API. `anchors` are not used on it. */
  placesOn?(sheet: object): Places | undefined;
  itemTypes: Record<ItemKind, string>;
  /** The other types of item that can be a relic, such as weapons. */
  relicTypes?: readonly string[];

  /** Returns the path of a spell's or gear item's description. Defaults to `system.description`. */
  descriptionPath?(item: Item.Implementation): string;
  /** The path of a gear item's quantity. If undefined, a stack is given away whole. */
  quantityPath?: string;
  /** Set if the module cannot read the game system's spells. Users can then mark any item as a spell. */
  marksSpells?: boolean;
  /** The highest spell level that the sheet can show. Higher spells exist only on scrolls. */
  highestSpellLevel?: number;
  /** Whether a spell can be cast at a higher level than its own. */
  upcasts?: boolean;
  /** Set if an ActiveEffect on an actor breaks the game system's sheet. Tokens then get no icons. */
  takesNoIcons?: boolean;
  secondsPerRound: number;
  /** Damage cannot lower hit points below this. */
  lowestHitPoints: number;
  /** Ability loss cannot lower a score below this. Defaults to 1. */
  lowestScore?: number;
  /**
   * Whether a player's character who is down to these hit points, 0 or fewer, is dead and not just dying. Without this,
   * only Foundry's Dead status says so.
   */
  diesAt?(hitPoints: number, actor: Actor.Implementation): boolean;
  readCaster(actor: Actor.Implementation): SheetCaster;
  readVitals(actor: Actor.Implementation): Vitals;
  vitalsUpdate(change: VitalsChange, actor: Actor.Implementation): UpdateData;
  /** Updates of the actor's items, each with its `_id`, for any part of the change that the game system keeps there. */
  vitalsItemUpdates?(change: VitalsChange, actor: Actor.Implementation): UpdateData[];
  /** Returns the change in maximum hit points at this Constitution, if the game system derives them from it. */
  maxGainAt?(constitution: number, actor: Actor.Implementation): number;
  /** Returns undefined if the item is not a spell. */
  readSpell(item: Item.Implementation): SheetSpell | undefined;
  /** Returns how many prepared copies of the spell are left. */
  readCopies(spell: Item.Implementation): number;
  /** Returns how many copies of the spell its slots can hold now. An undo never restores more. */
  mostCopies?(spell: Item.Implementation): number;
  /** Set if prepared copies are stored on the actor. `copiesUpdate` then returns an update for the actor. */
  keepsCopiesOnActor?: boolean;
  /** Returns the update that spends one prepared copy (-1) or restores one (1). */
  copiesUpdate(spell: Item.Implementation, change: 1 | -1): UpdateData;
  /** The update that prepares one copy (1) or gives one up (-1), if that is not `copiesUpdate`. */
  prepareUpdate?(spell: Item.Implementation, change: 1 | -1): UpdateData;
  /** How many copies can be prepared with this many slots of the spell's level, if that is not `mostCopies`. */
  mostPrepared?(spell: Item.Implementation, slots: number): number;
  /** Set if nothing is prepared, and a spell's copies are the slots that are left of its level. */
  preparesNothing?: boolean;
  /** The update for an item that is copied to a new owner: it leaves any container and is no longer prepared. */
  freshCopyUpdate?: Partial<Record<ItemKind, UpdateData>>;
  /** False if the game system posts to everyone and ignores the user's roll mode. */
  heedsRollMode: boolean;
  /**
   * Posts the game system's output for a cast at this level, and spends nothing. A scroll's spell is unsaved. `isLate`
   * is set for a past cast, whose targets may not be the user's present ones. `isBegun` is set if the module applies the
   * spell's effects, so that what `beginSpell` starts must not be started again.
   */
  showSpell(spell: Item.Implementation, level: number, options?: { isLate?: boolean; isBegun?: boolean }): unknown;
  /** The item methods that the buttons on that card call. Called on a scroll, they run on the spell that it holds. */
  cardMethods?: readonly string[];
  /** Returns the rule for an ability check. It is called only for an actor that has the score. */
  readCheck(actor: Actor.Implementation, ability: Ability): Check;
  /**
   * Has the game system roll and post the check. Returns whether it passed, or undefined if it was cancelled. The module
   * adds no modifier to this verdict: the roll has them from `modifyRolls`.
   */
  rollCheck?(actor: Actor.Implementation, ability: Ability): Promise<boolean | undefined>;
  /**
   * Runs once on each client. It arranges for `adjust` to be called for each attack, save, ability check and reaction
   * roll, just before the dice are rolled. `adjust` returns undefined if there is nothing to add or to name.
   */
  modifyRolls?(adjust: (roll: SystemRoll) => RollAdjustment | undefined): void;
  /**
   * For rolls that `modifyRolls` cannot reach: returns the roll that a new message is of, if any. Its modifiers are then
   * named there, for the table to count.
   */
  readRoll?(message: ChatMessage.Implementation): PostedRoll | undefined;
  /** Returns undefined if the actor has no save to read. The table then says whether it passed. */
  readSave?(actor: Actor.Implementation, request: SaveRequest): Save | undefined;
  /** Set if saves go by ability: the one that saves when a spell names none. The referee can then pick one. */
  saveAbility?: Ability;
  /** The number that saves against this caster's spells must reach, if that depends on the caster. */
  readSaveDifficulty?(caster: Actor.Implementation): number | undefined;
  /** Returns the damage that is left after the actor's resistances and weaknesses. */
  damageTaken?(actor: Actor.Implementation, amount: number, type: DamageType | undefined): number;
  /** Starts what `showSpell` would, such as concentration, for a spell whose effects the module applies. Posts nothing. */
  beginSpell?(spell: Item.Implementation, level: number, cast: string): unknown;
  /** Ends what `beginSpell` started for the cast with this id, if it still runs. It is called when the cast is undone. */
  endSpell?(caster: Actor.Implementation, cast: string): unknown;
  /** These two return the `system` data for the module's own spells, scrolls and relics. */
  spellSystem(spell: PlainSpell): object;
  gearSystem(description: string, form: GearForm): object;
  /** The `system` data that gives such gear its price in gold pieces. Without this, the price is in its text. */
  priceSystem?(gold: number): object;
  /** Runs once on each client, when the world is ready and the adapter has loaded. */
  onReady?(): void;
  /** Named tests of what casts, rests and rolls need besides the routes' methods. The referee is told if one fails. */
  routeProbes?: Record<string, () => boolean | Promise<boolean>>;
  restProbes?: Host["routeProbes"];
  rollProbes?: Host["routeProbes"];
}

/** A cast that the module intercepted before the game system made it. */
export interface CaughtCast {
  item: Item.Implementation;
  /** Lets the game system cast as usual. It is called synchronously, unless the module is still loading. */
  own: () => unknown;
  /** Replaces the adapter's `showSpell` when the click chose more than the spell, such as a dnd5e activity. */
  show?: (level: number) => unknown;
}

/** Receives the intercepted casts and rests. */
export interface Router {
  cast(caught: CaughtCast): unknown;
  rest(actor: Actor.Implementation): unknown;
}

/** How to intercept a game system's casts and rests. Used before the adapter loads, so that no click is missed. */
export interface Routes {
  /** The names of the item methods that a click on a spell, and on a gear item, calls. A version may have only some. */
  spellMethod?: string | readonly string[];
  gearMethod?: string;
  /** Selects a sheet control that casts without an item method. It must be inside the spell's `data-item-id` row. */
  castControl?: string;
  /** The class name of another ApplicationV2 window that has `castControl` and an `actor` property. */
  castWindow?: string;
  /** What starts a new day: the name of an actor method, or the selector of a sheet control. */
  restMethod?: string;
  restControl?: string;
  /** Set if the game system makes no working hotbar macro for a spell. The module then makes one. */
  lacksItemMacros?: boolean;
  /** Registers listeners, for a game system that reports casts and rests through hooks. */
  listen?(router: Router): void;
}

/** A supported game system: its routes, and how to load its adapter. */
export interface Listing {
  /** The game system's ids. */
  systems: readonly string[];
  routes: Routes;
  load(): Promise<{ default: Host }>;
}
