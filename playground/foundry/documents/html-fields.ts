import { REPLACE } from "../../shared/changes.js";
import { type Data, isPlain } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CONFIG } from "../config.js";
import { cleanHTML } from "../sanitize.js";

/** Sanitises a new document or an update in place, as a server would before it stored them. */
export function sanitizeHtmlFields(type: DocumentType, data: Data): void {
  const { htmlFields, embedded } = CONFIG[type].documentClass;
  for (const path of htmlFields) sanitizeAt(data, path.split("."));
  for (const [childType, property] of Object.entries(embedded)) {
    for (const child of (data[property] ?? []) as Data[]) sanitizeHtmlFields(childType as DocumentType, child);
  }
}

function sanitizeAt(data: Data, [name = "", ...rest]: string[]): void {
  for (const key of [name, REPLACE + name]) {
    const value = data[key];
    if (isPlain(value)) sanitizeAt(value, rest);
    else if (typeof value === "string") data[key] = cleanHTML(value);
  }
}
