import type { Ability } from "../engine/effects.js";
import type { UpdateData } from "../foundry/documents.js";

export const CASTER_KINDS = ["arcane", "divine", "none"] as const;
export type CasterKind = (typeof CASTER_KINDS)[number];

/** What a sheet says of a caster. Whatever it cannot tell is left undefined, never zero. */
export interface SheetCaster {
  level: number | undefined;
  kind: CasterKind | undefined;
  chaotic: boolean | undefined;
  /** The class is one that the rules put on spell points. */
  pointsClass: boolean;
  /** Slots by spell level, from the 1st, as on the sheet. */
  slots: number[];
  /** The class's slots by caster level, to stand in for those left at 0. */
  progression?: readonly (readonly number[])[];
}

export interface HitPoints {
  value: number;
  max: number;
  /** Temporary hit points, which damage takes first. */
  temp?: number;
  /** Blood stops at this maximum, if not at 1. */
  lowestMax?: number;
}

/** The host's own numbers that magic can change. */
export interface Vitals {
  hitPoints?: HitPoints;
  scores: Partial<Record<Ability, number>>;
}

/** The new values of those that changed. */
export interface VitalsChange {
  hitPoints: Partial<HitPoints>;
  scores: Vitals["scores"];
}

export interface SheetSpell {
  level: number | undefined;
  kind: Exclude<CasterKind, "none"> | undefined;
  range: string;
  duration: string;
  /** Never cast with points, as pact magic or a wand's spell is not. */
  exempt?: boolean;
  /** May be cast as a ritual, which takes no points and runs no risk. */
  ritual?: boolean;
}

/** A spell of the module's own, in no system's terms. */
export interface PlainSpell {
  level: number;
  range: string;
  duration: string;
  description: string;
  allowsSave: boolean;
  roll?: string;
}

/** An ability check by the system's rules. */
export interface Check {
  faces: number;
  /** Added to the die. A check that has none is rolled under its target. */
  bonus?: number;
  target: number;
  passes(roll: number): boolean;
}

/** Selectors for the places where a sheet takes additions. */
export interface Anchors {
  /** The Chaos tab's link is modelled on the others in here. */
  tabNav: string;
  tabBody: string;
  /** The classes of the sheet's own tabs, if not just "tab". */
  tabClass?: string;
  /** The known spells. */
  spellList: string;
  /** The list is sorted and filtered by code of its own, so Chaos spells stay where they are in it. */
  keepsRows?: boolean;
  /** What the pool stands above, if not that list. */
  pool?: string;
  /** An item's row, which has its id in `data-item-id`, and the name within that row. */
  itemRow: string;
  itemName: string;
  /** The rows of spells that have no control for casting, and get one. */
  rowWithoutCast?: string;
  itemSheet: string;
}

/** A scroll is a piece of gear. */
export type ItemKind = "spell" | "gear";

/** All that the module knows of a game system. */
export interface Host {
  /** Without them the sheets are left alone, and the header button's window does the whole job. */
  anchors?: Anchors;
  itemTypes: Record<ItemKind, string>;
  /** Where a spell or a piece of gear keeps its text, if not in `system.description`. */
  descriptionPath?(item: Item.Implementation): string;
  /** The system has no spells that the module can read, so any item can be marked as one. */
  marksSpells?: boolean;
  /** A spell above this level breaks the sheet, and so exists only on scrolls. */
  highestSpellLevel?: number;
  /** A spell can be cast at a higher level than its own. */
  upcasts?: boolean;
  secondsPerRound: number;
  /** Damage stops at these hit points. */
  lowestHitPoints: number;
  /** Ability loss stops at this score, if not at 1. */
  lowestScore?: number;
  readCaster(actor: Actor.Implementation): SheetCaster;
  readVitals(actor: Actor.Implementation): Vitals;
  vitalsUpdate(change: VitalsChange, actor: Actor.Implementation): UpdateData;
  /** What maximum hit points would gain at this Constitution, in a system that derives them from it. */
  maxGainAt?(constitution: number, actor: Actor.Implementation): number;
  /** Nothing, if the item is not a spell. */
  readSpell(item: Item.Implementation): SheetSpell | undefined;
  /** The prepared copies that are left. */
  readCopies(spell: Item.Implementation): number;
  /** Prepared copies are counted on the spell's actor, and `copiesUpdate` is for that. */
  keepsCopiesOnActor?: boolean;
  /** Takes one prepared copy, or gives one back. */
  copiesUpdate(spell: Item.Implementation, change: 1 | -1): UpdateData;
  /** What makes a copy of an item fit for a new owner: out of any container, and not prepared. */
  freshCopyUpdate?: Partial<Record<ItemKind, UpdateData>>;
  /** False if the system posts to everyone, whatever the user's roll mode. */
  heedsRollMode: boolean;
  /** Posts what the system posts for a cast at this level, and spends nothing. A scroll's spell is an unsaved item. */
  showSpell(spell: Item.Implementation, level: number): unknown;
  /** For an actor that has the score. */
  readCheck(actor: Actor.Implementation, ability: Ability): Check;
  /** Has the system roll the check and post its own card. Gives the verdict, or nothing if it was called off. */
  rollCheck?(actor: Actor.Implementation, ability: Ability): Promise<boolean | undefined>;
  /** The `system` data of the module's own spells and scrolls. */
  spellSystem(spell: PlainSpell): object;
  gearSystem(description: string): object;
  /** Tests, by name, of what the routes rest on besides their methods. The referee is told of any that fails. */
  routeProbes?: Record<string, () => boolean | Promise<boolean>>;
}

/** A cast that the system was about to make. */
export interface CaughtCast {
  item: Item.Implementation;
  /** Makes the system's own cast after all. It is called at once, unless the module is still loading. */
  own: () => unknown;
  /** Stands in for the adapter's `showSpell`, where the click said more than which spell it was. */
  show?: (level: number) => unknown;
}

/** Where a system's casts and rests go. */
export interface Router {
  cast(caught: CaughtCast): unknown;
  rest(actor: Actor.Implementation): unknown;
}

/** How a system's casts and rests are caught. Needed before its adapter has loaded, so that no click slips by. */
export interface Routes {
  /** The item methods behind a click on a spell, and on a piece of gear. */
  spellMethod?: string;
  gearMethod?: string;
  /** The selector of a sheet's control that casts by code of its own. It is within the spell's `data-item-id`. */
  castControl?: string;
  /** The class of another V2 window that has that control, and an `actor`. */
  castWindow?: string;
  /** What starts a new day: a method of the actor, or the selector of a sheet's control. */
  restMethod?: string;
  restControl?: string;
  /** The system makes no working hotbar macro of a spell, so the module does. */
  lacksItemMacros?: boolean;
  /** For a system that has hooks. */
  listen?(router: Router): void;
}

/** A game system that the module serves. */
export interface Listing {
  /** Its ids. */
  systems: readonly string[];
  routes: Routes;
  load(): Promise<{ default: Host }>;
}
