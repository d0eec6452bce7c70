import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONST, type Role } from "../constants.js";
import { game, session } from "../game.js";
import type { Token } from "../token.js";
import { ClientDocument } from "./document.js";

/** The least role that has each permission by default. */
const PERMISSIONS: Record<string, Role> = {
  ACTOR_CREATE: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  JOURNAL_CREATE: "TRUSTED",
  MACRO_SCRIPT: "PLAYER",
  MANUAL_ROLLS: "TRUSTED",
  MESSAGE_WHISPER: "PLAYER",
  SETTINGS_MODIFY: "ASSISTANT",
  TOKEN_CONFIGURE: "TRUSTED",
  TOKEN_CREATE: "ASSISTANT",
} satisfies Partial<Record<keyof typeof foundry.CONST.USER_PERMISSIONS, Role>>;

export class User extends ClientDocument {
  static override documentName: DocumentType = "User";

  declare role: number;
  declare hotbar: Record<number, string | null>;
  declare character: null;
  readonly targets = new Set<Token>();

  static override defaults(): Data {
    return { ...super.defaults(), role: CONST.USER_ROLES.PLAYER, hotbar: {}, character: null };
  }

  get active(): boolean {
    return session.connection.online.includes(this.id);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: Role): boolean {
    return this.role >= CONST.USER_ROLES[role];
  }

  can(permission: string): boolean {
    return this.hasRole(PERMISSIONS[permission] ?? "GAMEMASTER");
  }

  assignHotbarMacro(macro: ClientDocument | null, slot: number | string) {
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? null });
  }
}
