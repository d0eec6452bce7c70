import { Hooks } from "../foundry/hooks.js";
import type { DocumentType } from "../shared/protocol.js";

/** Draws now, and once after each write that creates, updates or deletes documents of these types. */
export function onDocumentChange(types: DocumentType[], draw: () => void): void {
  let isQueued = false;
  const queue = ({ isToken }: { isToken?: boolean }) => {
    // No directory lists an unlinked token's actor.
    if (isQueued || isToken) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      draw();
    });
  };
  for (const type of types) for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${type}`, queue);
  draw();
}
