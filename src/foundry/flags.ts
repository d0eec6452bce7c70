import { MODULE_ID } from "./module.js";

/** The module's flags on a document, as stored and unchecked. */
export const rawFlags = (document: { flags: object }): Record<string, unknown> | undefined =>
  (document.flags as Record<string, Record<string, unknown> | undefined>)[MODULE_ID];
