import type { Documents } from "./documents.js";
import { MODULE_ID } from "./module.js";

type Method = (...args: unknown[]) => unknown;

interface LibWrapper {
  register(module: string, target: string, wrapper: (original: Method) => unknown, type: "MIXED"): void;
}

/** Receives a call of a wrapped method. Calling `own` runs the game system's code with the same arguments. */
type Handler<Self, Args> = (self: Self, own: () => unknown, args: Args) => unknown;

const classPathOf = (kind: keyof Documents) => `CONFIG.${kind}.documentClass`;

/** One step of a path in libWrapper's notation, where a key that has a dot in it is written as `["a.b"]`. */
const PATH_STEP = /\["(.+?)"\]|[^.[]+/g;

/** `path` leads from the global scope to a class, or to its prototype. */
const methodsAt = (path: string) =>
  [...path.matchAll(PATH_STEP)].reduce<object>(
    (parent, [step, key = step]) => Reflect.get(parent, key) as object,
    globalThis,
  ) as Partial<Record<string, Method>>;

export const hasMethod = (kind: keyof Documents, name: string): boolean =>
  typeof methodsAt(`${classPathOf(kind)}.prototype`)[name] === "function";

/** Sends calls of a method, if it exists, to `handle`. */
export function wrapAt<Self, Args>(path: string, name: string, handle: Handler<Self, Args>): void {
  const methods = methodsAt(path);
  const original = methods[name];
  if (!original) return;
  function wrapper(this: Self, next: Method, ...args: unknown[]) {
    return handle(this, () => next(...args), args as Args);
  }

  const { libWrapper } = globalThis as { libWrapper?: LibWrapper };
  if (libWrapper) return libWrapper.register(MODULE_ID, `${path}.${name}`, wrapper, "MIXED");
  methods[name] = function (this: Self, ...args) {
    return wrapper.call(this, original.bind(this), ...args);
  };
}

export const wrapMethodAt = <Self, Args>(classPath: string, name: string, handle: Handler<Self, Args>): void =>
  wrapAt(`${classPath}.prototype`, name, handle);

export const wrapMethod = <Kind extends keyof Documents>(
  kind: Kind,
  name: string,
  handle: Handler<Documents[Kind], unknown[]>,
): void => wrapMethodAt(classPathOf(kind), name, handle);
