// What macros and other modules can rely on. Types only: this file is also the package's `chaos-magic/api`.
import type { Corruption, Odds, Sacrifice, TableKey } from "./engine/index.js";
import type { Rules } from "./engine/rules.js";
import type { Listing } from "./hosts/host.js";

export type * from "./hosts/host.js";

/** A document, or its UUID. */
type ActorRef = Actor.Implementation | string;
type ItemRef = Item.Implementation | string;
type TargetRef = TokenDocument.Implementation | foundry.canvas.placeables.Token.Implementation | ActorRef;

/** What a caster decides before the dice are rolled. */
export interface CastChoices {
  chaosDice?: number;
  sacrifice?: Sacrifice;
  /** The name of a human sacrifice. */
  victim?: string;
  /** A higher level than the spell's own, where the game system allows that. */
  level?: number;
  /** Lets a referee cast a spell that the rules refuse. */
  force?: boolean;
}

export interface CastOptions extends CastChoices {
  /** Whom a spell with effects strikes. By default, this user's targets. */
  targets?: readonly TargetRef[];
}

export type CastOutcome = {
  draws: { table: TableKey; roll: number }[];
  /** Present if a mark or condition spoiled the spell. It then does nothing, even if its roll was a success. */
  spoiled?: true;
  /** The names of the relics that were used, if any. */
  relics?: string[];
} & (
  | { rule: "points"; cost: number; risk: number; lostControl: boolean }
  | { rule: "invocation"; total: number; success: boolean; damage: number; corruption: Corruption }
  | { rule: "table" }
);

export interface CastReport {
  /** The cast's id, for `undo`. */
  id: string;
  actor: Actor.Implementation;
  spellLevel: number;
  /** Absent if this user may not know it, as after a blind cast. */
  outcome?: CastOutcome;
}

export type CastOdds = {
  /** Present if a mark or condition may spoil the spell: the chance of that, from 0 to 1, if it would take effect. */
  spoilChance?: number;
} & ({ rule: "points"; cost: number; risk: number } | ({ rule: "invocation" } & Odds));

export interface Pool {
  left: number;
  max: number;
}

/**
 * `game.modules.get("chaos-magic").api`. If the rules or permissions refuse a call, the user is told why and the result
 * is `undefined`. A wrong argument rejects.
 */
export interface Api {
  /** Casts as a click does. If options are given, no dialog opens. */
  cast(item: ItemRef, options?: CastOptions): Promise<CastReport | undefined>;
  /** Opens one dialog, then casts for each of these actors or, by default, each selected token. For referees. */
  castForTokens(actors?: ActorRef[]): Promise<CastReport[] | undefined>;
  /** Returns undefined for a spell that the game system casts itself. */
  odds(item: ItemRef, choices?: CastChoices): Promise<CastOdds | undefined>;
  /** Returns undefined for an actor who is not on spell points. */
  pool(actor: ActorRef): Promise<Pool | undefined>;
  /**
   * For the actor's owners. Gives points back or, if `points` is negative, takes them, and returns the pool. It stops
   * at 0, and at its maximum less any points that are set aside.
   */
  adjustPool(actor: ActorRef, points: number): Promise<Pool | undefined>;
  /** This world's rules, in the form that the engine takes. */
  rules(): Promise<Rules | undefined>;
  /**
   * Starts a new day for these actors or, by default, for each party member that this user owns.
   * A referee's call with no actors is also a night, a dawn and one day for every actor in the world.
   */
  newDay(actors?: ActorRef[]): Promise<void>;
  /** For referees. */
  rollTable(actor: ActorRef, table: TableKey, spellLevel?: number): Promise<CastReport | undefined>;
  /** For referees. Strikes a cast's targets, and those in its area. Returns true unless a target still needs a verdict. */
  resolve(cast: { actor: ActorRef; id: string }): Promise<boolean | undefined>;
  /** For referees. Returns true once the cast is undone. */
  undo(cast: { actor: ActorRef; id: string }): Promise<true | undefined>;
  /** For referees. */
  openDesk(): Promise<void>;
  /** Works only during the `chaos-magic.init` hook. */
  registerHost(listing: Listing): void;
}

export interface PendingCast {
  actor: Actor.Implementation;
  item: Item.Implementation;
  rule: "points" | "invocation";
  spellLevel: number;
  choices: Readonly<CastChoices>;
}

/** `preCast` and `cast` fire only on the caster's client. */
export interface ChaosHooks {
  "chaos-magic.init": (api: Api) => void;
  /** Fires before anything is rolled or spent. Return `false` to cancel the cast. */
  "chaos-magic.preCast": (cast: PendingCast) => unknown;
  /** Fires after the cast is saved and its card is posted. */
  "chaos-magic.cast": (report: CastReport, item: Item.Implementation) => void;
}
