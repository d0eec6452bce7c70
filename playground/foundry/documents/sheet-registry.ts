import type { DocumentType } from "../../shared/protocol.js";
import type { App } from "./document.js";

type SheetClass = new (document: never) => App;
type Registration = { documentName: DocumentType; sheetClass: SheetClass; types?: string[] };

let registrations: Registration[] = [];

/** The static face of `Actors` or `Items`. */
export function sheetRegistry(documentName: DocumentType) {
  return {
    registerSheet(_scope: string, sheetClass: SheetClass, options: { types?: string[]; makeDefault?: boolean } = {}) {
      registrations[options.makeDefault ? "unshift" : "push"]({ documentName, sheetClass, types: options.types });
    },
    unregisterSheet(_scope: string, sheetClass: SheetClass) {
      registrations = registrations.filter((registration) => registration.sheetClass !== sheetClass);
    },
  };
}

export function sheetClassFor({ documentName, type = "" }: { documentName: DocumentType; type?: string }) {
  return registrations.find((it) => it.documentName === documentName && (it.types?.includes(type) ?? true))?.sheetClass;
}
