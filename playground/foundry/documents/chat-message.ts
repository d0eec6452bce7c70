import { type Data, isPlain } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONST } from "../constants.js";
import { Roll } from "../dice.js";
import { canvas, game } from "../game.js";
import { applyMode, modeOption } from "../roll-modes.js";
import { cleanHTML } from "../sanitize.js";
import { fail } from "../strict.js";
import { Token } from "../token.js";
import { Actor } from "./actor.js";
import { ClientDocument } from "./document.js";
import { drawMessage } from "./message-html.js";
import type { TokenDocument } from "./scene.js";
import type { User } from "./user.js";
import type { Context } from "./writes.js";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentType = "ChatMessage";

  declare author: User | undefined;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defaults(): Data {
    const text = { content: "", flavor: "", style: CONST.CHAT_MESSAGE_STYLES.OTHER, sound: null, rolls: [] };
    const audience = { author: game.userId, speaker: {}, whisper: [], blind: false };
    return { _id: null, flags: {}, timestamp: Date.now(), ...text, ...audience };
  }

  static override cleanSource(data: Data): Data {
    if (typeof data.type === "number") fail("A message's numeric type is deprecated. Use style.");
    return cleanFields(super.cleanSource(data));
  }

  /** The user's chosen mode is applied only when it is passed in. */
  static override createDocuments(data: Data[], options: Context = {}) {
    const mode = modeOption(options);
    return super.createDocuments(mode ? data.map((message) => applyMode({ ...message }, mode)) : data, options);
  }

  /** With no token and no real actor, the selected token speaks; with none selected, the user. */
  static getSpeaker(given: { actor?: unknown; token?: Token | TokenDocument | null; alias?: string } = {}): Speaker {
    const actor = given.actor instanceof Actor ? given.actor : undefined;
    const [standing] = actor ? actor.getActiveTokens() : canvas.tokens.controlled;
    const chosen = given.token ?? actor?.token ?? standing;
    const token = chosen instanceof Token ? chosen.document : chosen;
    return {
      scene: (token?.parent ?? canvas.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: (actor ?? token?.actor)?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Partial<Speaker>): Actor | null {
    const token = game.scenes.get(speaker?.scene ?? "")?.tokens.get(speaker?.token ?? "");
    return token?.actor ?? game.actors.get(speaker?.actor ?? "") ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^[GD]M$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.filter((user) => !user.isGM);
    return game.users.filter((user) => user.name.toLowerCase() === name.toLowerCase());
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper that has rolls is shown to everyone, as a stub. */
  override get visible(): boolean {
    return this.isRoll || this.isContentVisible;
  }

  /** Blindness hides a message from its author only if it has rolls. */
  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && !(this.blind && this.isRoll);
  }

  renderHTML(): Promise<HTMLElement> {
    return drawMessage(this);
  }

  override getUserLevel(user: User): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  override _initializeField(key: string, value: unknown): unknown {
    if (key === "author") return game.users.get(value as string);
    return key === "rolls" ? (value as string[]).map(Roll.fromJSON) : value;
  }

  override _cleanChanges(changes: Data): Data {
    return cleanFields(super._cleanChanges(changes));
  }
}

/** Systems pass whole documents where ids belong. */
const idOf = (value: unknown) => (isPlain(value) ? value._id : value);

function cleanFields(data: Data): Data {
  const { content, flavor, whisper, speaker, rolls } = data;
  if (typeof content === "string") data.content = cleanHTML(content);
  if (typeof flavor === "string") data.flavor = cleanHTML(flavor);
  if (Array.isArray(whisper)) data.whisper = whisper.map(idOf);
  if (isPlain(speaker) && speaker.token) speaker.token = idOf(speaker.token);
  if (Array.isArray(rolls)) data.rolls = rolls.map(storedRoll);
  return data;
}

function storedRoll(roll: unknown): string {
  const json = typeof roll === "string" ? roll : JSON.stringify(roll);
  return Roll.fromJSON(json).total === undefined ? fail("A message's rolls must be evaluated.") : json;
}
