import type english from "../../lang/en.json";

type Paths<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}` }[keyof T & string];
type Plurals<K> = K extends `${infer Stem}.other` ? Stem : never;

/** Every string in the language file, so that the compiler catches a missing one. */
export type StringKey = Paths<(typeof english)["CHAOS"]>;
export type Values = Readonly<Record<string, string | number>>;

export const hasString = (key: string): boolean => game.i18n.has(`CHAOS.${key}`);

export const VEILS = ["sacrifice", "body", "family", "possession"] as const;
export type Veil = (typeof VEILS)[number];

let veils: readonly Veil[] = [];

/** Sets the active veils. A string that one of them rewords is then looked up in its milder wording. */
export function setVeils(active: readonly Veil[]): void {
  veils = active;
}

export const activeVeils = (): readonly Veil[] => veils;

let system = "";

/** Sets the game system whose own terms, under `System.<id>` in the language file, replace the usual strings. */
export function setSystemWording(id: string): void {
  system = id;
}

/** Runs a synchronous function with no veil active, for words that are to be stored. */
export function withoutVeils<T>(word: () => T): T {
  const active = veils;
  veils = [];
  try {
    return word();
  } finally {
    veils = active;
  }
}

/** Like `t`, for keys that are built from table data. The unit tests check that those exist. */
export function lookUpString(key: string, values: Values = {}): string {
  const reworded = [...veils.map((veil) => `Veil.${veil}.${key}`), `System.${system}.${key}`].find(hasString);
  return game.i18n.format(`CHAOS.${reworded ?? key}`, values as Record<string, string>);
}

export const t: (key: StringKey, values?: Values) => string = lookUpString;

/** Builds an `Intl` object once: that is slow, and the language is fixed until the page reloads. */
export function perLanguage<T>(build: (language: string) => T): () => T {
  let built: T | undefined;
  return () => (built ??= build(game.i18n.lang));
}

const pluralRules = perLanguage((language) => new Intl.PluralRules(language));

export function plural(key: Plurals<StringKey>, count: number, values: Values = {}): string {
  const form = `${key}.${pluralRules().select(count)}`;
  return lookUpString(hasString(form) ? form : `${key}.other`, { count, ...values });
}

export const listOf = (items: readonly string[]): string => game.i18n.getListFormatter().format(items);
