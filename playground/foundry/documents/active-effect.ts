import type { Data } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { isV14 } from "../game.js";
import { BOOLEAN, CheckedDocument, NAME, oneOf, type Rule, TEXT } from "./checked-document.js";

export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

const STATUSES: Rule = {
  expected: "a list of ids",
  allows: (value) => Array.isArray(value) && value.every(NAME.allows),
};

const IMAGE: Rule = {
  expected: "the path of an image",
  allows: (value) =>
    value === null || /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?|$)/i.test(`${value}`),
};

/** An icon on an actor's tokens. Its `changes` are stored and never applied, and it never expires. */
export class ActiveEffect extends CheckedDocument {
  static override documentName: DocumentType = "ActiveEffect";
  static override htmlFields = ["description"];
  static override rules = {
    name: NAME,
    img: IMAGE,
    description: TEXT,
    disabled: BOOLEAN,
    statuses: STATUSES,
    showIcon: oneOf(...Object.values(SHOW_ICON)),
  };

  declare img: string | null;
  declare disabled: boolean;
  declare duration: Data;
  declare statuses: Set<string>;
  declare showIcon?: number;

  static override defaults(): Data {
    const look = { img: null, description: "", statuses: [], ...(isV14() && { showIcon: SHOW_ICON.CONDITIONAL }) };
    return { ...super.defaults(), ...look, disabled: false, duration: {}, origin: null, changes: [] };
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** On v14 a status alone does not make an effect temporary. */
  get isTemporary(): boolean {
    const lasts = ["value", "seconds", "rounds", "turns"].some((unit) => Number(this.duration[unit]) > 0);
    return lasts || (!isV14() && this.statuses.size > 0);
  }

  updateDuration(): Data {
    return this.duration;
  }

  override _initializeField(key: string, value: unknown): unknown {
    return key === "statuses" ? new Set(value as string[]) : value;
  }
}
