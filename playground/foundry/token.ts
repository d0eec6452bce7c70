import { TARGETING } from "../shared/protocol.js";
import type { Actor } from "./documents/actor.js";
import type { TokenDocument } from "./documents/scene.js";
import type { User } from "./documents/user.js";
import { canvas, game, session } from "./game.js";
import { Hooks } from "./hooks.js";

export type RenderFlags = Record<string, boolean>;

type Targeting = { tokenId: string; targeted: boolean };

/** A token as it stands on the viewed scene: something that can be selected and targeted. */
export class Token {
  controlled = false;
  /** What is set here is drawn a moment later. */
  readonly renderFlags = {
    set: (flags: RenderFlags) => queueMicrotask(() => Hooks.callAll("refreshToken", this, flags)),
  };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const token of canvas.tokens.controlled) token.release();
    this.controlled = true;
    return Hooks.callAll("controlToken", this, true);
  }

  release(): boolean {
    this.controlled = false;
    return Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [...game.user.targets].filter((token) => token !== this) : [];
    for (const token of others) token.setTarget(false, { releaseOthers: false });
    if (this._markTarget(game.user, targeted)) session.connection.emit(TARGETING, { tokenId: this.id, targeted });
  }

  /** Tells whether that changed anything. */
  _markTarget(user: User, targeted: boolean): boolean {
    if (user.targets.has(this) === targeted) return false;
    user.targets[targeted ? "add" : "delete"](this);
    return Hooks.callAll("targetToken", user, this, targeted);
  }
}

/** Other users' targets reach this client too, so `targetToken` fires for them. Leaving a scene ends its targets. */
export function followTargets(): void {
  Hooks.on("updateScene", () => {
    for (const user of game.users) {
      for (const token of user.targets) if (!token.document.object) token._markTarget(user, false);
    }
  });
  session.connection.on(TARGETING, (data, userId) => {
    const { tokenId, targeted } = data as Targeting;
    const user = game.users.get(userId);
    if (user && !user.isSelf) canvas.tokens.get(tokenId)?._markTarget(user, targeted);
  });
}
