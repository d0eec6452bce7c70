/** Listens to hooks whose names are made at run time, or that the type definitions lack. Gives a way to stop. */
export function listen(hooks: readonly string[], listener: (...args: never[]) => unknown): () => void {
  const untyped = Hooks as unknown as Record<"on" | "off", (hook: string, run: typeof listener) => void>;
  for (const hook of hooks) untyped.on(hook, listener);
  return () => hooks.forEach((hook) => untyped.off(hook, listener));
}
