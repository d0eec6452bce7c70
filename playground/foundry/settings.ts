import { deepClone, throughJson } from "../shared/objects.js";
import { ApplicationV2 } from "./applications/application-v2.js";
import { FormApplication } from "./applications/form-application.js";
import { DataField } from "./data/fields.js";
import { game, isV14, session } from "./game.js";
import { modeAsInV13 } from "./roll-modes.js";
import { deprecated, fail } from "./strict.js";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown): void;
}

export type Setting = SettingOptions & { namespace: string; key: string };

export interface MenuOptions {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: new () => { render(force: boolean): unknown };
  restricted?: boolean;
}

export type Menu = MenuOptions & { namespace: string; key: string };

export class Settings {
  readonly settings = new Map<string, Setting>();
  readonly menus = new Map<string, Menu>();

  register(namespace: string, key: string, options: SettingOptions): void {
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...options, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    const id = `${namespace}.${key}`;
    const isWindow = [ApplicationV2, FormApplication].some((base) => options.type?.prototype instanceof base);
    if (!isWindow) fail(`The type of the menu ${id} must be a subclass of ApplicationV2 or FormApplication.`);
    this.menus.set(id, { ...options, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) {
      deprecated(id, "core.messageMode");
      return modeAsInV13();
    }
    const setting = this.#registered(id);
    const stored = setting.scope === "world" ? session.connection.world.settings[id] : readClientSetting(id);
    return deepClone(stored ?? setting.default);
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const setting = this.#registered(id);
    const value = throughJson(cast(setting, given));
    if (setting.scope !== "world") {
      localStorage.setItem(storageKey(id), JSON.stringify(value));
      setting.onChange?.(value);
    } else if (!game.ready) {
      fail(`The world setting ${id} cannot be set before the game is ready.`);
    } else if (JSON.stringify(value) !== JSON.stringify(session.connection.world.settings[id])) {
      await session.connection.write({ action: "set", key: id, value });
    }
    return value;
  }

  #registered(id: string): Setting {
    return this.settings.get(id) ?? fail(`"${id}" is not a registered game setting.`);
  }
}

function cast({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value, "change");
  return [String, Number, Boolean].find((primitive) => primitive === type)?.(value) ?? value;
}

/** Seats share a browser here, where a real table's users would each have their own. */
const storageKey = (id: string) => `${session.connection.world.id}.${game.userId}.${id}`;

const readClientSetting = (id: string): unknown => JSON.parse(localStorage.getItem(storageKey(id)) ?? "null");
