/** A system sees the table as it would see Foundry: through the globals, and no other way. */

import type { Globals } from "../foundry/globals.js";

export const { Actor, ChatMessage, CONFIG, foundry, fromUuid, game, Hooks, Item, Macro, Roll, ui } =
  globalThis as unknown as Globals;

export const templatePath = (name: string) => `/systems/ose/templates/${name}.hbs`;
