/** The `game`, `ui` and `canvas` objects. Start-up fills them in stages, so `init` finds no documents and no user. */

import type { Generation } from "../shared/generations.js";
import type { Manifest, Model, PackManifest } from "../shared/protocol.js";
import type { Application } from "./applications/application-v1.js";
import type { Connection, SocketListener } from "./connection.js";
import type { Actor } from "./documents/actor.js";
import type { ChatMessage } from "./documents/chat-message.js";
import type { Collection, DocumentCollection } from "./documents/collection.js";
import type { Combat } from "./documents/combat.js";
import type { Folder } from "./documents/folder.js";
import type { Item } from "./documents/item.js";
import type { JournalEntry } from "./documents/journal.js";
import type { Macro } from "./documents/macro.js";
import type { Pack } from "./documents/pack.js";
import type { RollTable } from "./documents/roll-table.js";
import type { Scene } from "./documents/scene.js";
import type { User } from "./documents/user.js";
import type { Localization } from "./i18n.js";
import type { Settings } from "./settings.js";
import type { Token } from "./token.js";

export const game = { ready: false } as {
  ready: boolean;
  release: { generation: Generation };
  version: string;
  userId: string;
  system: Manifest;
  model: Model;
  documentTypes: Record<string, string[]>;
  modules: Collection<Omit<Manifest, "packs"> & { active: boolean; packs: Set<PackManifest> }>;
  clipboard: { copyPlainText(text: string): Promise<void> };
  settings: Settings;
  i18n: Localization;
  time: { readonly worldTime: number; advance(seconds: number): Promise<unknown> };
  socket: { on(event: string, listener: SocketListener): void; emit(event: string, data: unknown): void };
  /** The combat on show. */
  combat: Combat | null;
  user: User;
  users: DocumentCollection<User> & { readonly activeGM: User | null };
  actors: DocumentCollection<Actor> & { readonly tokens: Record<string, Actor> };
  items: DocumentCollection<Item>;
  scenes: DocumentCollection<Scene> & Readonly<Record<"active" | "viewed", Scene | undefined>>;
  messages: DocumentCollection<ChatMessage>;
  macros: DocumentCollection<Macro>;
  packs: Collection<Pack>;
  combats: DocumentCollection<Combat>;
  folders: DocumentCollection<Folder>;
  tables: DocumentCollection<RollTable>;
  journal: DocumentCollection<JournalEntry>;
};

type Notify = (message: string, options?: { localize?: boolean; format?: object; permanent?: boolean }) => unknown;

export const ui = { windows: {} } as {
  windows: Record<number, Application>;
  notifications: Record<"info" | "success" | "warn" | "error", Notify>;
  chat: { updateMessage(message: ChatMessage): Promise<void> };
};

/** The viewed scene and its tokens. The shell draws them. */
export const canvas = {
  stage: { scale: { x: 1, y: 1 } },
  async animatePan() {},
  get scene() {
    return game.scenes.active ?? null;
  },
  tokens: {
    get placeables(): Token[] {
      return canvas.scene?.tokens.contents.flatMap((token) => token.object ?? []) ?? [];
    },
    get controlled(): Token[] {
      return this.placeables.filter((token) => token.controlled);
    },
    get(id: string): Token | undefined {
      return canvas.scene?.tokens.get(id)?.object ?? undefined;
    },
  },
};

/** The stand-in's own state, which no package can reach. */
export const session = {} as { connection: Connection };

export const isV14 = () => game.release.generation >= 14;
