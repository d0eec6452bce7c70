import type { Data } from "../../shared/objects.js";
import { DEFAULT_GRID, type DocumentType } from "../../shared/protocol.js";
import { tokenActor } from "../../shared/store.js";
import { CONFIG } from "../config.js";
import { canvas, game, session } from "../game.js";
import { Hooks } from "../hooks.js";
import type { Actor } from "./actor.js";
import type { DocumentCollection } from "./collection.js";
import { ClientDocument } from "./document.js";
import type { User } from "./user.js";

export class Scene extends ClientDocument {
  static override documentName: DocumentType = "Scene";
  static override embedded = { Token: "tokens" };

  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defaults(): Data {
    return { ...super.defaults(), active: false, grid: { ...DEFAULT_GRID }, tokens: [] };
  }
}

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentType = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  readonly object = new Token(this);
  #ownActor: Actor | undefined;

  static override defaults(): Data {
    const placement = { x: 0, y: 0, elevation: 0, width: 1, height: 1, hidden: false, disposition: -1 };
    return { ...super.defaults(), ...placement, actorId: null, actorLink: false, delta: {}, texture: {} };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this.#ownActor ??= new CONFIG.Actor.documentClass(this.#actorSource, { parent: this }) as Actor);
  }

  get #actorSource(): Data | undefined {
    return this.actorLink ? undefined : tokenActor(session.connection.world, this._source);
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override _initializeField(key: string, value: unknown): unknown {
    if (key !== "delta") return value;
    return Object.defineProperty(value, "updateSource", { value: (delta: Data) => this.updateSource({ delta }) });
  }

  /** Follows a change to the delta or to the base actor. */
  _syncActor(): void {
    const source = this.#ownActor && this.#actorSource;
    if (source) this.#ownActor?._adopt(source);
    else this.#discardActor();
  }

  override _discard(): void {
    super._discard();
    this.#discardActor();
  }

  #discardActor(): void {
    this.#ownActor?._discard();
    this.#ownActor = undefined;
  }
}

/** A token as it stands on the scene: something that can be selected. */
export class Token {
  controlled = false;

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
}
