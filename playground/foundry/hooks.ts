type Callback = (...args: never[]) => unknown;
type Listener = { id: number; hook: string; callback: Callback; once: boolean };

let listeners: Listener[] = [];
let lastId = 0;

/** Listeners run synchronously and are never awaited. One that throws is logged and stops nobody. */
export const Hooks = {
  on(hook: string, callback: Callback, { once = false } = {}): number {
    listeners.push({ id: ++lastId, hook, callback, once });
    return lastId;
  },

  once: (hook: string, callback: Callback): number => Hooks.on(hook, callback, { once: true }),

  off(hook: string, which: number | Callback): void {
    listeners = listeners.filter((it) => it.hook !== hook || (it.id !== which && it.callback !== which));
  },

  /** The first listener to return `false` stops the rest. */
  call: (hook: string, ...args: unknown[]): boolean => listening(hook).every((it) => run(it, args) !== false),

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listening(hook)) run(listener, args);
    return true;
  },
};

/** Calls one hook for each class that `app` is an instance of, the most derived first. */
export function callClassHooks(app: object, hookFor: (className: string) => string, ...args: unknown[]): void {
  for (const { name } of classChain(app.constructor)) Hooks.callAll(hookFor(name), app, ...args);
}

export function classChain<T extends { name: string }>(derived: T): T[] {
  const isOwn = derived.name && derived.name !== EventTarget.name;
  return isOwn ? [derived, ...classChain(Object.getPrototypeOf(derived) as T)] : [];
}

const listening = (hook: string) => listeners.filter((listener) => listener.hook === hook);

function run({ id, hook, callback, once }: Listener, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return callback(...(args as never[]));
  } catch (error) {
    console.error(`A listener of the hook "${hook}" threw.`, error);
    return undefined;
  }
}
