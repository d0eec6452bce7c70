/** Logs as well as throws, so that a package's `catch` cannot hide the mistake from a test. */
export function fail(message: string): never {
  console.error(message);
  throw new Error(message);
}

/** A system's own `update` passes its caller's data on, and must not vouch for it. */
const OVERRIDE = /\.update \(.*\/systems\//;

let actingForSystem = false;

/** Runs a step of the table's in which a system's own data is passed on. */
export function forSystem<Result>(step: () => Result): Result {
  actingForSystem = true;
  try {
    return step();
  } finally {
    actingForSystem = false;
  }
}

/** Foundry only warns of what is deprecated. Here the game system may use it quietly, and for anyone else it fails. */
export function deprecated(what: string, instead: string): void {
  if (!actingForSystem && !callerOfTable()?.includes(`${location.origin}/systems/`)) {
    fail(`${what} is deprecated. Use ${instead}.`);
  }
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

/** The nearest line of the stack that has a place in a script, and is not the table's own. */
function callerOfTable(): string | undefined {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  const lines = new Error().stack?.split("\n") ?? [];
  Error.stackTraceLimit = stackTraceLimit;
  return lines.find((line) => /:\d+:\d+/.test(line) && !line.includes(import.meta.url) && !OVERRIDE.test(line));
}
