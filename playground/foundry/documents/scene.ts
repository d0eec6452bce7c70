import { type Data, mergeObject } from "../../shared/objects.js";
import { DEFAULT_GRID, type DocumentType, type Source } from "../../shared/protocol.js";
import { tokenActor } from "../../shared/store.js";
import { CONFIG } from "../config.js";
import { canvas, game, session } from "../game.js";
import { Token } from "../token.js";
import type { Actor } from "./actor.js";
import type { DocumentCollection } from "./collection.js";
import { ClientDocument } from "./document.js";
import { type Bar, barFields, type BarName, readBar, type TrackedAttributes, trackedAttributes } from "./token-bars.js";
import type { User } from "./user.js";

export class Scene extends ClientDocument {
  static override documentName: DocumentType = "Scene";
  static override embedded = { Token: "tokens" };

  declare active: boolean;
  declare grid: typeof DEFAULT_GRID;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defaults(): Data {
    return { ...super.defaults(), active: false, grid: { ...DEFAULT_GRID }, tokens: [] };
  }

  _syncTokens(sources: Source[], changed: Set<string>): void {
    this._source.tokens = this.tokens.sync(sources, changed).map(({ _source }) => _source);
    for (const id of changed) this.tokens.get(id)?._syncActor();
  }
}

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentType = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare texture: { src?: string };
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  readonly #object = new Token(this);
  #ownActor: Actor | undefined;

  static override defaults(): Data {
    const placement = { x: 0, y: 0, elevation: 0, width: 1, height: 1, hidden: false, disposition: -1 };
    const link = { actorId: null, actorLink: false, delta: {} };
    return { ...super.defaults(), ...placement, ...barFields(), ...link, texture: {} };
  }

  /** With no `data`, it explores every type of actor. */
  static getTrackedAttributes(data?: object | string | null, _path: string[] = []): TrackedAttributes {
    if (data && typeof data === "object") return trackedAttributes(data, _path);
    const names = data ? [data] : Object.keys(game.model.Actor ?? {});
    const blanks = names.map((type) => CONFIG.Actor.documentClass.cleanSource({ name: type, type }).system as Data);
    return trackedAttributes(
      blanks.reduce((all, blank) => mergeObject(all, blank)),
      _path,
    );
  }

  /** A token of a scene that is not being viewed has none. */
  get object(): Token | null {
    return this.parent === canvas.scene ? this.#object : null;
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

  getBarAttribute(barName: BarName, { alternative }: { alternative?: string } = {}): Bar | null {
    return readBar(this, barName, alternative);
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
    for (const user of game.users) this.#object._markTarget(user, false);
    this.#discardActor();
  }

  #discardActor(): void {
    this.#ownActor?._discard();
    this.#ownActor = undefined;
  }
}
