import { ApplicationV2, type Configuration } from "../foundry/applications/application-v2.js";
import type { FormDataExtended } from "../foundry/applications/form-data.js";
import { element } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import type { Setting } from "../foundry/settings.js";

/** The settings that packages have registered with `config: true`, the module's first. */
export class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", icon: "fa-solid fa-gear", contentClasses: ["standard-form"] },
    position: { width: 560, height: 640 },
    form: { handler: save, closeOnSubmit: true },
  };

  _renderHTML(): HTMLElement[] {
    const groups = [...game.modules, game.system].flatMap(({ id, title }) => {
      const rows = editableSettings().filter(({ namespace }) => namespace === id);
      return rows.length > 0 ? element("fieldset", {}, element("legend", {}, title), ...rows.map(drawSetting)) : [];
    });
    return [
      element("div", { class: "scrollable" }, ...(groups.length > 0 ? groups : ["These are the referee's to change."])),
      element("footer", { class: "form-footer" }, element("button", { type: "submit" }, "Save changes")),
    ];
  }

  _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}

const editableSettings = () =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

const nameOf = ({ namespace, key }: Setting) => `${namespace}.${key}`;

function drawSetting(setting: Setting): HTMLElement {
  return element(
    "div",
    { class: "form-group" },
    element("label", { for: nameOf(setting) }, game.i18n.localize(setting.name ?? setting.key)),
    element("div", { class: "form-fields" }, drawControl(setting)),
    setting.hint && element("p", { class: "hint" }, game.i18n.localize(setting.hint)),
  );
}

function drawControl(setting: Setting): HTMLElement {
  const { namespace, key, type, choices, range } = setting;
  const value = String(game.settings.get(namespace, key));
  const named = { id: nameOf(setting), name: nameOf(setting) };
  if (choices) {
    const options = Object.entries(choices).map(([choice, label]) =>
      element("option", { value: choice, selected: choice === value }, game.i18n.localize(label)),
    );
    return element("select", named, ...options);
  }
  if (type === Boolean) return element("input", { ...named, type: "checkbox", checked: value === "true" });
  if (type === Number) return element("input", { ...named, type: "number", required: true, value, ...range });
  return element("input", { ...named, type: "text", value });
}

async function save(_event: Event, _form: HTMLFormElement, { object: values }: FormDataExtended): Promise<void> {
  const changed = editableSettings().filter(
    (setting) => String(values[nameOf(setting)]) !== String(game.settings.get(setting.namespace, setting.key)),
  );
  for (const setting of changed) await game.settings.set(setting.namespace, setting.key, values[nameOf(setting)]);
  if (changed.some(({ requiresReload }) => requiresReload)) location.reload();
}
