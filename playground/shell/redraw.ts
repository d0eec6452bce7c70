import { Hooks } from "../foundry/hooks.js";
import type { DocumentType } from "../shared/protocol.js";

/** Draws now, and again whenever a document of one of these types is created, updated or deleted. */
export function onDocumentChange(types: DocumentType[], draw: () => void): void {
  for (const type of types) for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${type}`, draw);
  draw();
}
