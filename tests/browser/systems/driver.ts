import type { Locator, Page } from "@playwright/test";

/** What a game system may be without. A spec that is about one of these is skipped there. */
export type Feature =
  | "adapter" // Additions to its sheets, and a compendium of Chaos spells.
  | "alignment"
  | "cantrips" // Spells of level 0.
  | "checks" // An ability check that it rolls and posts when asked.
  | "classText" // The class is typed in.
  | "copies" // A spell can be prepared more than once.
  | "divineSpells" // A spell says whether it is arcane or divine.
  | "hotbar" // A spell can be dragged to the hotbar.
  | "levelZero" // A character whose level is not filled in.
  | "monsterSpells" // A monster's sheet lists spells.
  | "observerClicks" // Its cast control answers a user who cannot edit the sheet.
  | "ownCast" // A control of its own that casts a spell.
  | "preparing" // A caster picks which spells take the day's slots.
  | "rest" // A control that starts a new day.
  | "rollMode" // Its cards go where the user's roll mode says.
  | "roundTime" // Its rounds move the world's clock, once a module has set their length.
  | "spending" // Its own cast uses up a prepared copy.
  | "standInSlots"; // Slots left at 0 are taken from the B/X tables.

type Data = Record<string, unknown>;
type Dice = [result: number, faces: number][];

/** An item's data, with the id that it will have, and how many copies of it are prepared. */
export type Owned = Data & { _id: string; copies?: number };

export interface Character {
  /** In B/X terms: Magic-User, Elf, Cleric, Fighter, or something that is no class. */
  className: string;
  level: number;
  alignment: "Chaotic" | "Neutral" | "Lawful";
  hp: number;
  score: number;
  /** By spell level. */
  slots: Record<number, number>;
  items: Owned[];
  /** No player owns it. */
  npc: boolean;
  /**
   * The lowest d20 that saves against a spell, with scores of 9 to 12. On dnd5e that is against DC 13, as of a spell of
   * level 3 from a caster who has no DC. If undefined, the save is as on a new sheet.
   */
  save?: number;
}

/** One of the system's own rolls, as a user makes it. */
export interface OwnRoll {
  /** Presses the system's button for an actor, and gives its dialogs their defaults. An attack is a melee attack. */
  make(page: Page, uuid: string): Promise<void>;
  /** What the actor needs for it, such as a weapon. */
  items?: Data[];
  /**
   * Given where modifiers are in the roll: a number from its message that rises by 1 for each +1 on the same dice. Without
   * it, they are only named beside the roll.
   */
  result?(message: Locator): Promise<number>;
}

/** What differs between game systems, as a user meets it. Written from the system's source, never from src/hosts. */
export interface Driver {
  /** For each feature that the system is without, a sentence that says so. */
  lacks: Partial<Record<Feature, string>>;
  /** Addresses on the internet that it loads. They are answered with nothing. */
  offSite?: string;
  /** What a referee does on arriving. */
  setUp?(page: Page, world: { isNewWorld: boolean }): Promise<void>;
  /** What is asked before every cast, for specs to answer with its default. Takes the module's dialog on that page. */
  prompts?(dialog: Locator): Locator;

  /** `items` are added to the character's own, and `profile` to the switches of its Chaos tab. */
  character(character: Character): { type: string; system: Data; items?: Data[]; profile?: Data };
  monster(monster: Pick<Character, "hp" | "items" | "save">): { type: string; system: Data };
  /** A type of actor that has no save. Given where a monster's save cannot be 0. */
  typeWithoutSave?: string;
  spell(spell: { level: number; divine: boolean; description: string; roll?: string }): Data & { type: string };
  gearType: string;
  /** The `system` data of a spell with prepared copies, where the item keeps them. */
  prepared?(copies: number): Data;
  /** The same for the module's flags, on a system that has no prepared spells. */
  preparedFlags?(copies: number, flags: Data): Data;
  /** From the stored data of a spell and of its actor. */
  copiesLeft(spell: Data, actor: Data): number;

  /** Stored paths. */
  paths: {
    hitPoints: string;
    maxHitPoints: string;
    /** Of a piece of gear. */
    quantity?: string;
    level: string;
    className?: string;
    /** On a system with no adapter: what the referee picks as the save. */
    save?: string;
    score(ability: string): string;
    slots?(level: number): string;
    spellLevel: string;
    description: string;
  };
  /** Where the prepared actor has these, if the sheet does not show what is stored. */
  derivedMaxHitPoints?: string;
  derivedScore?(ability: string): string;

  /** Opens `spells`, `inventory` or `chaos-magic`, and gives the window that then shows it, if that is another. */
  openTab(sheet: Locator, tab: string): Promise<Locator | undefined>;
  /** The one row that stands for an item on the open tab. */
  row(sheet: Locator, name: string): Locator;
  /** What a user clicks to cast a spell. */
  castControl(sheet: Locator, name: string): Locator;
  /** Starts a new day, from a sheet that is open at its spells. */
  rest?(sheet: Locator): Promise<void>;
  /** Has an open sheet roll its own save against a spell. Only the real system has the controls for it. */
  rollSave?(sheet: Locator): Promise<void>;
  /** The rolls that it has buttons for. A character makes the first three, and a monster the last. */
  rolls?: Partial<Record<"attack" | "save" | "check" | "reaction", OwnRoll>>;
  /** Runs in the page, where `combat.startCombat()` does not begin the first round. */
  startCombat?(combat: unknown): Promise<void>;
  selectors: {
    /** Within a row: what is dragged to the hotbar. */
    rowName: string;
    /** Within a row: what counts or prepares copies. */
    preparation?: string;
    /** Within a sheet: all that shows spells, slots and prepared copies. */
    spellList?: string;
    /** Within a sheet: where an item is dropped. */
    dropArea: string;
    /** Within a chat message: what marks it as the system's own spell or check. */
    card: string;
  };

  /** The item methods that the module has to wrap. */
  castMethods: string[];
  /** The kind of control on the sheet that has no method behind it, so that the module has to catch its click. */
  caughtControl?: "cast" | "rest";
  /** The actor method likewise. */
  restMethod?: string;
  /** Other methods likewise, of a sheet or for its rolls, each by its whole path. */
  otherMethods?: string[];
  /** Set if its sheet cannot open for an actor that has an ActiveEffect. */
  takesNoIcons?: boolean;
  /** Given where a round lasts a minute or more. */
  secondsPerRound?: number;
  lowestHitPoints: number;
  lowestScore: number;
  /** The highest level that a spell item can have. */
  highestSpellLevel: number;
  /**
   * The dice that just pass and just fail a check of a score of 12 at level 9, and what the system's card then says.
   * `leavesStub` is set if that card has `rolls`, so that others see that a private roll was made.
   */
  check: { pass: Dice; fail: Dice; passed?: RegExp; failed?: RegExp; leavesStub?: boolean };
}
