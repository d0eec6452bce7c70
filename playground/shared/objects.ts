/** Helpers for plain data, as documented under `foundry.utils`. */

export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Copies arrays and plain objects. Instances of classes are kept by reference, which systems rely on. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  return path.split(".").reduce((inner, key) => (inner as Data | null | undefined)?.[key], object);
}

export function setProperty(object: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) object[key] = value;
  else setProperty((object[key] ??= {}) as Data, rest.join("."), value);
}

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

/** Objects merge; arrays and everything else are replaced. */
export function mergeObject<T extends object, U extends object>(original: T, other?: U, { inplace = true } = {}) {
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other ?? {}))) {
    const present = target[key];
    target[key] = isPlain(present) && isPlain(value) ? mergeObject(present, value) : value;
  }
  return target as T & U;
}

export const isEmpty = (value: object | null | undefined) => Object.keys(value ?? {}).length === 0;

export function flattenObject(object: Data): Data {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
      : [[key, value]],
  );
  return Object.fromEntries(entries) as Data;
}

export function randomID(length = 16): string {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => alphabet[byte % 62]).join("");
}
