/** What the server and its clients say to each other. */

import type { Data } from "./objects.js";

export const SEATS = {
  referee: { _id: "PracticeReferee1", name: "Referee", role: 4 },
  player: { _id: "PracticePlayer01", name: "Player", role: 1 },
  "second player": { _id: "PracticePlayer02", name: "Second Player", role: 1 },
  "second referee": { _id: "PracticeReferee2", name: "Second Referee", role: 4 },
} as const;

export type Seat = keyof typeof SEATS;

export const isSeat = (name: string): name is Seat => Object.hasOwn(SEATS, name);

export const DEFAULT_GRID = { size: 100, distance: 5, units: "ft" };

export type RootType =
  "User" | "Actor" | "Item" | "Scene" | "ChatMessage" | "Macro" | "Combat" | "Folder" | "RollTable" | "JournalEntry";
export type DocumentType =
  RootType | "ActiveEffect" | "Token" | "Combatant" | "CombatantGroup" | "TableResult" | "JournalEntryPage";
export type Source = Data & { _id: string };

export interface World {
  /** New after every "start over", so that browsers forget their own settings too. */
  id: string;
  documents: Record<RootType, Source[]>;
  settings: Data;
}

export interface DocumentWrite {
  action: "create" | "update" | "delete";
  type: DocumentType;
  parentUuid: string | null;
  /** Whole documents, changes, or bare ids, by the action. */
  entries: Source[];
  options: Data;
}

export type Write = DocumentWrite | { action: "set"; key: string; value: unknown };

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  documentTypes?: Record<string, Data>;
  socket?: boolean;
  primaryTokenAttribute?: string | null;
  secondaryTokenAttribute?: string | null;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  packs?: PackManifest[];
  /** A model in tests/systems with `extendsBuiltIn` holds only the files that it adds to the built-in system. */
  flags?: { practiceTable?: { extendsBuiltIn?: boolean } };
}

/** A system's types, with what its `template.json` gives them: document name → type → defaults. */
export type Model = Record<string, Record<string, Data>>;

export interface Packages {
  system: Manifest;
  model: Model;
  module: Manifest;
  packs: { manifest: PackManifest; documents: Source[]; folders?: Source[] }[];
}

/** The table's own socket event, by which users see each other's targets. */
export const TARGETING = "targeting";

export type ClientMessage =
  | { kind: "write"; request: string; write: Write }
  | { kind: "emit"; event: string; data: unknown }
  | { kind: "start-over" };

export type ServerMessage =
  | { kind: "welcome"; packages: Packages; world: World; online: string[] }
  | { kind: "presence"; online: string[] }
  | { kind: "written"; request: string; userId: string; write: Write }
  | { kind: "emitted"; event: string; data: unknown; userId: string }
  | { kind: "refused"; request: string; reason: string }
  | { kind: "started-over" };
