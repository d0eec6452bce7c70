// What macros and other modules can rely on. Types only: this file is also the package's `chaos-magic/api`.
import type { Corruption, Odds, Sacrifice, TableKey } from "./engine/index.js";
import type { Listing } from "./hosts/host.js";

export type * from "./hosts/host.js";

/** A document, or its UUID. */
type ActorRef = Actor.Implementation | string;
type ItemRef = Item.Implementation | string;

/** What a caster decides before the dice are rolled. */
export interface CastChoices {
  chaosDice?: number;
  sacrifice?: Sacrifice;
  /** The name of a human sacrifice. */
  victim?: string;
  /** A higher level than the spell's own, where the game system allows that. */
  level?: number;
  /** The referee casts past a refusal. */
  force?: boolean;
}

export type CastOutcome = { draws: { table: TableKey; roll: number }[] } & (
  | { rule: "points"; cost: number; risk: number; lostControl: boolean }
  | { rule: "invocation"; total: number; success: boolean; damage: number; corruption: Corruption }
  | { rule: "table" }
);

export interface CastReport {
  /** For `undo`. */
  id: string;
  actor: Actor.Implementation;
  spellLevel: number;
  /** Absent if this user may not know it, as after a blind cast. */
  outcome?: CastOutcome;
}

export type CastOdds = { rule: "points"; cost: number; risk: number } | ({ rule: "invocation" } & Odds);

export interface Pool {
  left: number;
  max: number;
}

/**
 * `game.modules.get("chaos-magic").api`. What the rules or permissions refuse is shown to the user, and gives
 * `undefined`. A wrong argument rejects.
 */
export interface Api {
  /** Casts as a click does. With choices, it asks nothing. */
  cast(item: ItemRef, choices?: CastChoices): Promise<CastReport | undefined>;
  /** One dialog, and a cast by each of these actors, or else of the selected tokens. For referees. */
  castForTokens(actors?: ActorRef[]): Promise<CastReport[] | undefined>;
  /** Nothing, for a spell that the game system casts itself. */
  odds(item: ItemRef, choices?: CastChoices): Promise<CastOdds | undefined>;
  /** Nothing, for an actor who is not on spell points. */
  pool(actor: ActorRef): Promise<Pool | undefined>;
  /** For these actors, or else for each of the party that this user owns. */
  newDay(actors?: ActorRef[]): Promise<void>;
  /** For referees. */
  rollTable(actor: ActorRef, table: TableKey, spellLevel?: number): Promise<CastReport | undefined>;
  /** For referees. Gives true once the cast stands undone. */
  undo(cast: { actor: ActorRef; id: string }): Promise<true | undefined>;
  /** For referees. */
  openDesk(): Promise<void>;
  /** Only within the `chaos-magic.init` hook. */
  registerHost(listing: Listing): void;
}

export interface PendingCast {
  actor: Actor.Implementation;
  item: Item.Implementation;
  rule: "points" | "invocation";
  spellLevel: number;
  choices: Readonly<CastChoices>;
}

/** The last two fire on the caster's client alone. */
export interface ChaosHooks {
  "chaos-magic.init": (api: Api) => void;
  /** Before anything is rolled or spent. Return `false` to call the cast off. */
  "chaos-magic.preCast": (cast: PendingCast) => unknown;
  /** Once the cast is written and its card is posted. */
  "chaos-magic.cast": (report: CastReport, item: Item.Implementation) => void;
}
