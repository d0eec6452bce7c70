import english from "../../lang/en.json";

const find = (key: string): unknown =>
  key.split(".").reduce<unknown>((strings, part) => (strings as Record<string, unknown> | undefined)?.[part], english);

function fail(what: string): never {
  throw new Error(`lang/en.json has no ${what}.`);
}

/** Lets the module's own wording run outside Foundry, so that the packs and the manual say what the cards say. */
export function speakEnglish(): void {
  const has = (key: string) => typeof find(key) === "string";
  const format = (key: string, values: Record<string, string>) =>
    String(has(key) ? find(key) : fail(key)).replace(
      /{(\w+)}/g,
      (_, name: string) => values[name] ?? fail(`{${name}} for ${key}`),
    );
  const getListFormatter = () => new Intl.ListFormat("en");
  Object.assign(globalThis, { game: { i18n: { lang: "en", has, format, getListFormatter } } });
}
