import { type Data, getProperty, mergeObject } from "../shared/objects.js";
import { isV14 } from "./game.js";

/** Keys of the module under test. A system's gaps are not the table's business. */
const isChecked = (key: string) => /^CHAOS\.\S+$/.test(key);

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  async load(urls: string[]): Promise<void> {
    const files = await Promise.all(urls.map(async (url) => (await (await fetch(url)).json()) as Data));
    for (const file of files) mergeObject(this.translations, file);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Only v14 fills in `data` here. */
  localize(key: string, data?: object): string {
    if (data && isV14()) return this.format(key, data);
    if (typeof key !== "string") return key;
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (isChecked(key)) console.error(`There is no translation for ${key}.`);
    return key;
  }

  format(key: string, data: object = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      const value = (data as Data)[name];
      if (value === undefined && isChecked(key)) console.error(`${key} was given no value for {${name}}.`);
      return String(value);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
