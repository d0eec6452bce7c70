/** Logs as well as throws, so that a package's `catch` cannot hide the mistake from a test. */
export function fail(message: string): never {
  console.error(message);
  throw new Error(message);
}

/** Foundry only warns of what is deprecated. Here the game system may use it quietly, and for anyone else it fails. */
export function deprecated(what: string, instead: string): void {
  if (!calledBySystem()) fail(`${what} is deprecated. Use ${instead}.`);
}

/** Serves `value` as `owner[name]`, to the game system alone. */
export function deprecate(owner: object, name: string, instead: string, value: unknown): void {
  Object.defineProperty(owner, name, {
    get() {
      deprecated(name, instead);
      return value;
    },
  });
}

/** Makes reading `owner[name]` fail, for everyone. */
export function forbid(owner: object, name: string, instead: string): void {
  Object.defineProperty(owner, name, { get: () => fail(`${name} is deprecated or gone. Use ${instead}.`) });
}

/** Runs a step in which the table passes on a system's own data. It marks the stack, and does nothing else. */
export function forSystem<Result>(step: () => Result): Result {
  return step();
}

/** Tells by the nearest caller outside the table. A system's own `update` only passes on what it was given. */
function calledBySystem(): boolean {
  for (const frame of stackFrames()) {
    if (frame.includes(forSystem.name)) return true;
    if (frame.includes(import.meta.url)) continue;
    const isSystem = frame.includes(`${location.origin}/systems/`);
    if (!isSystem || !frame.includes(".update (")) return isSystem;
  }
  return false;
}

function stackFrames(): string[] {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack.split("\n").filter((line) => /:\d+:\d+/.test(line));
}
