import { MODULE_ID } from "./module.js";

type Method = (...args: unknown[]) => unknown;
type Wrapper = (this: Item.Implementation, original: Method, ...args: unknown[]) => unknown;

interface LibWrapper {
  register(module: string, target: string, wrapper: Wrapper, type: "MIXED"): void;
}

/** Sends calls of an item method to `handle`, with a way to run the game system's own code instead. */
export function wrapItemMethod(name: string, handle: (item: Item.Implementation, own: () => unknown) => unknown): void {
  const wrapper: Wrapper = function (original, ...args) {
    return handle(this, () => original(...args));
  };

  const { libWrapper } = globalThis as { libWrapper?: LibWrapper };
  if (libWrapper) {
    return libWrapper.register(MODULE_ID, `CONFIG.Item.documentClass.prototype.${name}`, wrapper, "MIXED");
  }

  const prototype = CONFIG.Item.documentClass.prototype as unknown as Record<string, Method | undefined>;
  const original = prototype[name];
  if (!original) return;
  prototype[name] = function (this: Item.Implementation, ...args) {
    return wrapper.call(this, original.bind(this), ...args);
  };
}
