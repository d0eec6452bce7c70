/** Logs as well as throws, so that a package's `catch` cannot hide the mistake from a test. */
export function fail(message: string): never {
  console.error(message);
  throw new Error(message);
}

/** Makes reading `owner[name]` fail, where Foundry would only warn. */
export function deprecate(owner: object, name: string, instead: string): void {
  Object.defineProperty(owner, name, { get: () => fail(`${name} is deprecated. Use ${instead}.`) });
}
