/** Updates as they travel: nested objects in which `-=key` deletes and `==key` replaces. */

import { type Data, deepClone, isEmpty, isPlain } from "./objects.js";

export const DELETE = "-=";
export const REPLACE = "==";

export function parseKey(key: string): { operator: string; name: string } {
  const operator = [DELETE, REPLACE].find((prefix) => key.startsWith(prefix)) ?? "";
  return { operator, name: key.slice(operator.length) };
}

export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const { operator, name } = parseKey(key);
    const present = Object.hasOwn(target, name) ? target[name] : undefined;
    if (operator === DELETE) Reflect.deleteProperty(target, name);
    else if (!isPlain(value)) target[name] = deepClone(value);
    else target[name] = applyChanges(operator !== REPLACE && isPlain(present) ? present : {}, value);
  }
  return target;
}

/** Leaves out whatever would change nothing. */
export function diffChanges(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { operator, name } = parseKey(key);
    const present = source[name];
    if (operator === DELETE) {
      if (name in source) diff[key] = null;
    } else if (operator !== REPLACE && isPlain(present) && isPlain(value)) {
      const inner = diffChanges(present, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (JSON.stringify(present) !== JSON.stringify(value)) {
      diff[key] = value;
    }
  }
  return diff;
}
