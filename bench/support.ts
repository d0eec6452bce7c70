import { spell } from "../tests/browser/support/world.js";

export const spells = (count) => Array.from({ length: count }, (_, index) => spell(`Spell ${index}`, (index % 5) + 1));

/** Runs in the page, before the module. Adds up the time that the module's hook listeners take. */
function timeListeners() {
  const stopwatch = (globalThis.stopwatch = { total: 0 });
  const [on, off, timed] = [Hooks.on.bind(Hooks), Hooks.off.bind(Hooks), new WeakMap()];
  Hooks.off = (hook, listener) => off(hook, timed.get(listener) ?? listener);
  Hooks.on = (hook, listener, options) => {
    if (!new Error().stack.split("\n")[2].includes("modules/chaos-magic")) return on(hook, listener, options);
    const wrapper =
      timed.get(listener) ??
      ((...args) => {
        const start = performance.now();
        try {
          return listener(...args);
        } finally {
          stopwatch.total += performance.now() - start;
        }
      });
    timed.set(listener, wrapper);
    return on(hook, wrapper, options);
  };
}

/** For `join`: gives the page a `stopwatch`. */
export const withStopwatch = {
  async before(page) {
    await page.route("**/scripts/start-up-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${timeListeners})();\n${await response.text()}` });
    });
  },
};

/** Casts a spell again and again by macro. */
export const castMany = (page, uuid, count) =>
  page.evaluate(
    async ([uuid, count]) => {
      const { api } = game.modules.get("chaos-magic");
      for (let cast = 0; cast < count; cast++) await api.cast(fromUuidSync(uuid).items.getName("Spell 0"), {});
    },
    [uuid, count],
  );
