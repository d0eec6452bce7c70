import { type Data, isPlain } from "../../shared/objects.js";
import type { DocumentType } from "../../shared/protocol.js";
import { CheckedDocument, NAME, oneOf, type Rule, TEXT } from "./checked-document.js";
import type { DocumentCollection } from "./collection.js";
import { directoryFields, type Folder, folderOf } from "./folder.js";

const PAGE_TEXT: Rule = {
  expected: "an object whose content is text",
  allows: (value) => isPlain(value) && TEXT.allows(value.content ?? ""),
};

export class JournalEntry extends CheckedDocument {
  static override documentName: DocumentType = "JournalEntry";
  static override embedded = { JournalEntryPage: "pages" };
  static override rules = { name: NAME };

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defaults(): Data {
    return { ...super.defaults(), ...directoryFields(), pages: [] };
  }

  get folder(): Folder | null {
    return folderOf(this);
  }
}

/** A page of text, which is seen by whoever sees its entry. */
export class JournalEntryPage extends CheckedDocument {
  static override documentName: DocumentType = "JournalEntryPage";
  static override htmlFields = ["text.content"];
  static override rules = { name: NAME, type: oneOf("text"), text: PAGE_TEXT };

  declare title: { show?: boolean };
  declare text: { content?: string };
  declare sort: number;

  static override defaults(): Data {
    const content = { type: "text", title: { show: true, level: 1 }, text: { format: 1 } };
    return { ...super.defaults(), ...content, sort: 0, _stats: {} };
  }

  /** A link to a page opens its entry. */
  override get sheet() {
    return this.parent?.sheet ?? null;
  }
}
