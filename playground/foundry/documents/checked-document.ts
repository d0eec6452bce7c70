import { parseKey } from "../../shared/changes.js";
import { type Data, mapValues } from "../../shared/objects.js";
import { ValidationError } from "../data/fields.js";
import { fail } from "../strict.js";
import { ClientDocument } from "./document.js";

export interface Rule {
  /** Completes "It must be…". */
  expected: string;
  allows(value: unknown): boolean;
}

export const TEXT: Rule = { expected: "text", allows: (value) => typeof value === "string" };
export const NAME: Rule = { expected: "text that is not blank", allows: (value) => TEXT.allows(value) && value !== "" };
export const BOOLEAN: Rule = { expected: "true or false", allows: (value) => typeof value === "boolean" };

export const oneOf = (...choices: unknown[]): Rule => ({
  expected: choices.join(" or "),
  allows: (value) => choices.includes(value),
});

/** A document whose fields follow rules. What breaks one is refused, even where Foundry might coerce it. */
export class CheckedDocument extends ClientDocument {
  static rules: Record<string, Rule> = {};
  /** Deprecated fields, and what to use instead. */
  static renamed: Record<string, string> = {};

  static override cleanSource(data: Data): Data {
    this.refuseRenamed(data);
    return this.checked(super.cleanSource(data));
  }

  private static refuseRenamed(data: Data): void {
    for (const [name, instead] of Object.entries(this.renamed)) {
      if (name in data) fail(`${this.documentName}'s ${name} is deprecated. Use ${instead}.`);
    }
  }

  private static checked(data: Data): Data {
    return mapValues(data, (given, key) => {
      const { name } = parseKey(key);
      const value = typeof given === "string" ? given.trim() : given;
      const rule = this.rules[name];
      if (rule && !rule.allows(value))
        throw new ValidationError(`a ${this.documentName}'s ${name} must be ${rule.expected}`);
      return value;
    });
  }

  override _cleanChanges(changes: Data): Data {
    const documentClass = this.constructor as typeof CheckedDocument;
    documentClass.refuseRenamed(changes);
    return documentClass.checked(super._cleanChanges(changes));
  }
}
