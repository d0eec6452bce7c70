/** v13 deletes and replaces with `-=key` and `==key`; v14 with operator objects. v14 keeps the old way for systems. */

import { DELETE, parseKey, REPLACE } from "../../shared/changes.js";
import { type Data, expandObject, isPlain } from "../../shared/objects.js";
import { isV14 } from "../game.js";
import { deprecated, fail } from "../strict.js";

export class ForcedDeletion {
  readonly operator = DELETE;
  readonly value = null;
}

export class ForcedReplacement {
  readonly operator = REPLACE;

  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** From a caller's update to the form that travels. */
export function encodeChanges(changes: Data): Data {
  const entries = Object.entries(expandObject(changes)).map(([key, value]) => {
    const { operator } = parseKey(key);
    if (operator && isV14()) deprecated(`The key "${key}"`, "foundry.data.operators");
    if (operator === DELETE && value !== null) fail(`The key "${key}" must have the value null.`);
    const forced = value instanceof ForcedDeletion || value instanceof ForcedReplacement;
    const [name, inner] = forced ? [value.operator + key, value.value] : [key, value];
    return [name, isPlain(inner) ? encodeChanges(inner) : inner];
  });
  return Object.fromEntries(entries) as Data;
}

/** From the form that travels to what this generation's hooks are given. */
export function decodeChanges(changes: Data): Data {
  if (!isV14()) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    const { operator, name } = parseKey(key);
    if (operator)
      return [
        name,
        operator === DELETE
          ? new ForcedDeletion()
          : new ForcedReplacement(isPlain(value) ? decodeChanges(value) : value),
      ];
    return [name, isPlain(value) ? decodeChanges(value) : value];
  });
  return Object.fromEntries(entries) as Data;
}

export const deletionOf = (key: string): Data =>
  isV14() ? { [key]: new ForcedDeletion() } : { [key.replace(/[^.]+$/, `${DELETE}$&`)]: null };
