import {
  deepClone,
  expandObject,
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
    return result;
  }
}

export const escapeHTML = (text: unknown) => String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Lets other work in, as a round trip or a prompt would. */
export const pause = () => new Promise((resolve) => setTimeout(resolve));

export const utils = {
  deepClone,
  duplicate: throughJson,
  escapeHTML,
  expandObject,
  getProperty,
  hasProperty: (object: object, path: string) => getProperty(object, path) !== undefined,
  isEmpty,
  mergeObject,
  randomID,
  Semaphore,
  setProperty,
} satisfies Partial<Record<keyof typeof foundry.utils, unknown>>;
