import { wholeNumber } from "./fields.js";

/** Deeper than any system keeps a score. */
const DEEPEST = 6;

/** Every number in an actor's system data, by its path. Prepared data can hold cycles, lists and other documents. */
export function numbersIn(system: object): Map<string, number> {
  const found = new Map<string, number>();
  const seen = new Set<unknown>();
  const walk = (value: unknown, path: string, depth: number) => {
    const number = wholeNumber(value);
    if (number !== undefined) found.set(path, number);
    const isData = typeof value === "object" && value && !(Symbol.iterator in value) && !("documentName" in value);
    if (!isData || seen.has(value) || depth > DEEPEST) return;
    seen.add(value);
    for (const [key, inner] of Object.entries(value)) if (!/^_|\./.test(key)) walk(inner, `${path}.${key}`, depth + 1);
  };
  walk(system, "system", 0);
  return found;
}
