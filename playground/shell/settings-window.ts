import { ApplicationV2, type Configuration } from "../foundry/applications/application-v2.js";
import type { FormDataExtended } from "../foundry/applications/form-data.js";
import { drawOptions, inputs } from "../foundry/applications/inputs.js";
import { element, icon } from "../foundry/dom.js";
import { game } from "../foundry/game.js";
import type { Menu, Setting } from "../foundry/settings.js";

/** The menus that packages have registered, and their settings with `config: true`, the module's first. */
export class SettingsWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Configuration> = {
    id: "settings-config",
    tag: "form",
    window: { title: "Settings", icon: "fa-solid fa-gear", contentClasses: ["standard-form"] },
    position: { width: 560, height: 640 },
    form: { handler: save, closeOnSubmit: true },
    actions: { openSubmenu, toggleModule },
  };

  _renderHTML(): HTMLElement[] {
    const groups = [...game.modules, game.system].flatMap(({ id, title }) => {
      const inPackage = ({ namespace }: Menu | Setting) => namespace === id;
      const rows = [
        ...allowedMenus().filter(inPackage).map(drawMenu),
        ...editableSettings().filter(inPackage).map(drawSetting),
      ];
      return rows.length > 0 ? element("fieldset", {}, element("legend", {}, title), ...rows) : [];
    });
    return [
      element("div", { class: "scrollable" }, ...(groups.length > 0 ? groups : ["These are the referee's to change."])),
      element(
        "footer",
        { class: "form-footer" },
        ...(game.user.isGM ? game.modules.map(drawToggle) : []),
        element("button", { type: "submit" }, "Save changes"),
      ),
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

const allowedMenus = () =>
  [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.can("SETTINGS_MODIFY"));

const nameOf = ({ namespace, key }: Menu | Setting) => `${namespace}.${key}`;

const drawRow = ({ name, key, hint }: Menu | Setting, input: HTMLElement) =>
  inputs.createFormGroup({ input, label: name ?? key, hint, localize: true });

const drawSetting = (setting: Setting) => drawRow(setting, drawControl(setting));

function drawMenu(menu: Menu): HTMLElement {
  const attributes = { type: "button", "data-action": "openSubmenu", "data-key": nameOf(menu) };
  return drawRow(
    menu,
    element("button", attributes, menu.icon && icon(menu.icon), game.i18n.localize(menu.label ?? "")),
  );
}

const drawToggle = ({ id, title, active }: { id: string; title: string; active: boolean }) =>
  element(
    "button",
    { type: "button", "data-action": "toggleModule", "data-id": id },
    `${active ? "Disable" : "Enable"} ${title}`,
  );

/** Other seats follow when they reload. */
async function toggleModule(_event: MouseEvent, { dataset: { id = "" } }: HTMLElement): Promise<void> {
  await game.settings.set("core", "moduleConfiguration", { [id]: !game.modules.get(id)?.active });
  location.reload();
}

/** Every click makes a new window. */
function openSubmenu(_event: MouseEvent, button: HTMLElement): unknown {
  const menu = game.settings.menus.get(button.dataset.key ?? "");
  return menu && new menu.type().render(true);
}

function drawControl(setting: Setting): HTMLElement {
  const { namespace, key, type, choices, range } = setting;
  const value = String(game.settings.get(namespace, key));
  const named = { id: nameOf(setting), name: nameOf(setting) };
  if (choices) return element("select", named, ...drawOptions(choices, { value, localize: true }));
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
