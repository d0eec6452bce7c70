/** What a token's bars read. It is always under the actor's `system`. */

import { type Data, deepClone, getProperty } from "../../shared/objects.js";
import { CONST } from "../constants.js";
import { game } from "../game.js";
import type { Actor } from "./actor.js";

export const BAR_NAMES = ["bar1", "bar2"] as const;
export type BarName = (typeof BAR_NAMES)[number];
export type Bar = { type: "bar" | "value"; attribute: string; value: number; max?: number; editable: boolean };
export type TrackedAttributes = { bar: string[][]; value: string[][] };
type WithBars = { actor: Actor | null } & Record<BarName, { attribute: string | null }>;

/** The fields that a token shares with its actor's prototype. */
export const barFields = (): Data => ({
  displayBars: CONST.TOKEN_DISPLAY_MODES.NONE,
  bar1: { attribute: game.system.primaryTokenAttribute ?? null },
  bar2: { attribute: game.system.secondaryTokenAttribute ?? null },
});

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
const isPair = (value: unknown): value is Data => isObject(value) && "value" in value && "max" in value;

export function readBar(token: WithBars, barName: BarName, alternative?: string): Bar | null {
  const attribute = alternative ?? token[barName]?.attribute;
  if (!attribute || !token.actor) return null;
  const found = getProperty(token.actor.system, attribute);
  const editable = getProperty(token.actor._source.system, attribute) !== undefined;
  if (typeof found === "number") return { type: "value", attribute, value: found, editable };
  return isPair(found)
    ? { type: "bar", attribute, value: Number(found.value), max: Number(found.max), editable }
    : null;
}

export function trackedAttributes(data: object, path: string[]): TrackedAttributes {
  const tracked: TrackedAttributes = { bar: [], value: [] };
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === "number") tracked.value.push([...path, key]);
    else if (isPair(value)) tracked.bar.push([...path, key]);
    else if (isObject(value) && !Array.isArray(value) && key !== "parent" && !key.startsWith("_")) {
      const inner = trackedAttributes(value, [...path, key]);
      tracked.bar.push(...inner.bar);
      tracked.value.push(...inner.value);
    }
  }
  return tracked;
}

/** What an actor's new tokens start from. A wrapper on `TokenDocument` does not reach it. */
export class PrototypeToken {
  declare bar1: WithBars["bar1"];
  declare bar2: WithBars["bar2"];
  readonly #actor: Actor;

  constructor(source: Data, actor: Actor) {
    this.#actor = actor;
    Object.assign(this, source);
  }

  get actor(): Actor {
    return this.#actor;
  }

  getBarAttribute(barName: BarName, { alternative }: { alternative?: string } = {}): Bar | null {
    return readBar(this, barName, alternative);
  }

  toObject(): Data {
    return deepClone(this.#actor._source.prototypeToken as Data);
  }

  update(changes: Data, options?: Data) {
    return this.#actor.update({ prototypeToken: changes }, options);
  }
}
