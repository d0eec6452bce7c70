import { readFileSync } from "node:fs";

/** Calls the module's `api` with UUIDs for documents. A report comes back with its actor's UUID. */
export const callApi = (page, name, ...args) =>
  page.evaluate(
    async ([name, args]) => {
      const result = await game.modules.get("chaos-magic").api[name](...args);
      const plain = (value) => (value?.actor ? { ...value, actor: value.actor.uuid } : value);
      return Array.isArray(result) ? result.map(plain) : plain(result);
    },
    [name, args],
  );

/** The JavaScript examples of a page of the manual, by the heading above each. */
export function examplesIn(path) {
  const sections = readFileSync(path, "utf8").split(/^#+ /m);
  return Object.fromEntries(
    sections.flatMap((text) => [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [text.split("\n")[0], code])),
  );
}

export const runMacro = (page, command) =>
  page.evaluate(async (command) => {
    await (await Macro.implementation.create({ name: "Example", type: "script", command })).execute();
  }, command);

export const selectTokens = (page, ids) =>
  page.waitForFunction((ids) => ids.every((id) => canvas.tokens.get(id)?.control({ releaseOthers: false })), ids);
