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
  progression: readonly (readonly number[])[] | undefined;
}

export interface HitPoints {
  value: number;
  max: number;
}

/** The host's own numbers that magic can change. */
export interface Vitals {
  hitPoints?: HitPoints;
  scores: Partial<Record<Ability, number>>;
}

export interface VitalsChange {
  hitPoints: Partial<HitPoints>;
  scores: Vitals["scores"];
}

export interface SheetSpell {
  level: number | undefined;
  kind: Exclude<CasterKind, "none"> | undefined;
  /** Prepared copies that are left. */
  copies: number;
  range: string;
  duration: string;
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

/** Selectors for the places where a sheet takes additions. */
export interface Anchors {
  tabNav: string;
  tabBody: string;
  /** The class that the sheet's own tab links have. */
  tabLinkClass: string;
  spellList: string;
  /** An item's row, which has its id in `data-item-id`, and the name within that row. */
  itemRow: string;
  itemName: string;
  itemSheet: string;
}

/** All that the module knows of a game system. */
export interface Host {
  anchors: Anchors;
  /** A scroll is a piece of gear. */
  itemTypes: { spell: string; gear: string };
  /** Where a spell or a piece of gear keeps its text. */
  descriptionPath: string;
  secondsPerRound: number;
  /** Damage stops at these hit points. */
  lowestHitPoints: number;
  readCaster(actor: Actor.Implementation): SheetCaster;
  readVitals(actor: Actor.Implementation): Vitals;
  vitalsUpdate(change: VitalsChange): UpdateData;
  /** Nothing, if the item is not a spell. */
  readSpell(item: Item.Implementation): SheetSpell | undefined;
  copiesUpdate(copies: number): UpdateData;
  /** What makes a copy of an item fit for a new owner: out of any container, and not prepared. */
  freshCopyUpdate: Record<"spell" | "gear", UpdateData>;
  /** Posts what the system posts for a cast, and spends nothing. */
  showSpell(spell: Item.Implementation): Promise<unknown>;
  /** The system's own ability check, with its own card. */
  rollCheck(actor: Actor.Implementation, ability: Ability): Promise<boolean>;
  /** The verdict of that check on a d20, for one that has to be rolled out of sight. */
  passesCheck(roll: number, score: number): boolean;
  /** The `system` data of the module's own spells and scrolls. */
  spellSystem(spell: PlainSpell): object;
  gearSystem(description: string): object;
}

/** How a system's casts and rests are caught. Needed before its adapter has loaded, so that no click slips by. */
export interface Routes {
  /** The item method behind a click on a spell. */
  castSpell: string;
  /** The item method behind the use of a piece of gear. */
  useGear: string;
  /** The selector of the sheet's control that starts a new day. */
  restControl: string;
}
