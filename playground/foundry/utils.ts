import { diffChanges } from "../shared/changes.js";
import {
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
  throughJson,
} from "../shared/objects.js";

/** Runs tasks one at a time, in the order given. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  constructor(max = 1) {
    if (max !== 1) throw new Error("The practice table's Semaphore runs one task at a time.");
  }

  add<Args extends unknown[], Result>(task: (...args: Args) => Result | Promise<Result>, ...args: Args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    // `result` now counts as handled, so a caller that does not await it would hide its error.
    return result.then((value) => value);
  }
}

export const escapeHTML = (text: unknown) => String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Lets other work in, as a round trip or a prompt would. */
export const pause = () => new Promise((resolve) => setTimeout(resolve));

function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: number | undefined;
  return (...args: Args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delay);
  };
}

export const utils = {
  debounce,
  deepClone,
  diffObject: diffChanges,
  duplicate: throughJson,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty: (object: object, path: string) => getProperty(object, path) !== undefined,
  isEmpty,
  isNewerVersion: (version: string | number, other: string | number) =>
    String(version).localeCompare(String(other), "en", { numeric: true }) > 0,
  mergeObject,
  randomID,
  Semaphore,
  setProperty,
} satisfies Partial<Record<keyof typeof foundry.utils, unknown>>;
