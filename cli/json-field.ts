import { readFileSync } from "node:fs";

/** A text field of someone else's JSON file. Nothing, if the file is missing or broken or has no such text. */
export function jsonField(file: string, field: string): string | undefined {
  try {
    const value = (JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>)[field];
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}
