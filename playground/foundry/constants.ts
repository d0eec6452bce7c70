type Documented = typeof foundry.CONST;

/** A documented enumeration's names and values, without the brands that the types put on the values. */
type Enumeration<Name extends keyof Documented> = {
  [Key in keyof Documented[Name]]: Documented[Name][Key] extends number ? number : string;
};

export const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: {
    INHERIT: -1,
    NONE: 0,
    LIMITED: 1,
    OBSERVER: 2,
    OWNER: 3,
  } satisfies Enumeration<"DOCUMENT_OWNERSHIP_LEVELS">,
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } satisfies Enumeration<"USER_ROLES">,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 } satisfies Partial<Enumeration<"CHAT_MESSAGE_STYLES">>,
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" } satisfies Enumeration<"MACRO_TYPES">,
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" } satisfies Partial<Enumeration<"TABLE_RESULT_TYPES">>,
  TOKEN_DISPLAY_MODES: {
    NONE: 0,
    CONTROL: 10,
    OWNER_HOVER: 20,
    HOVER: 30,
    OWNER: 40,
    ALWAYS: 50,
  } satisfies Enumeration<"TOKEN_DISPLAY_MODES">,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } satisfies Enumeration<"TOKEN_DISPOSITIONS">,
};

export type OwnershipLevel = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;
export type Role = keyof typeof CONST.USER_ROLES;
