/** The editors of spells and tables, as a referee finds them. */

import { expect } from "@playwright/test";
import { openSettingsMenu } from "../fixtures/ui.js";
import { button, dialog, field, openItem } from "../support/controls.js";
import { text } from "../support/strings.js";
import { stored } from "../support/world.js";

export const EFFECTS = "flags.chaos-magic.effects";
export const effectsOf = async (page, uuid) => JSON.parse((await stored(page, uuid, EFFECTS)) ?? "null");

export const createItem = (page, data) =>
  page.evaluate(async (data) => (await Item.implementation.create(data)).uuid, data);

export const boxOf = async (page, uuid) => (await openItem(page, uuid)).locator(".chaos-item");
export const listOf = (form, name) => form.getByRole("group", { name: text(`SpellEditor.lists.${name}`), exact: true });

export async function openEditor(box) {
  await button(box, "SpellEditor.open").click();
  return dialog(box.page());
}

/** Fills in fields by the keys of their labels. A list is set by its option's value. */
export async function fill(within, fields) {
  for (const [key, value] of Object.entries(fields)) {
    const input = field(within, key);
    if (await input.evaluate(({ localName }) => localName === "select")) await input.selectOption(String(value));
    else await input.fill(String(value));
  }
}

export async function save(form) {
  await button(form, "Editor.save").click();
  await expect(form).toHaveCount(0);
}

/** Clicks Save, which must send the focus to a field that has the string at `key` as its problem. */
export async function expectRefusal(input, key) {
  await button(dialog(input.page()), "Editor.save").click();
  await expect(input).toBeFocused();
  await expect(input).toHaveJSProperty("validationMessage", text(key));
}

/** Opens the Tables window, and gives a function that finds a table's section in it. */
export async function openTables(page) {
  await openSettingsMenu(page, "chaos-magic.tables");
  const window = page.locator(".chaos-tables");
  return (table) => window.locator("section").filter({ has: page.getByLabel(text(`Table.${table}`)) });
}

export const rowsWindow = (page) => page.locator(".chaos-rows");

/** Opens the row that has this text, lets `edit` change it, and saves it. */
export async function editRow(page, hasText, edit) {
  await button(rowsWindow(page).locator("li", { hasText }), "Panel.edit").click();
  const form = dialog(page);
  const addEffect = async (kind) => {
    await button(form, "Panel.add").click();
    const lines = form.locator(".chaos-line");
    const line = lines.nth((await lines.count()) - 1);
    await field(line, "Editor.kind").selectOption(text(`Editor.kinds.${kind}`));
    return line;
  };
  await edit(form, addEffect);
  await save(form);
}

export const warnings = (form) => form.getByRole("status").locator("p");
export const unbacked = (phrase) => text("RowEditor.unbacked", { phrase });
export const dropped = (effect) => text("RowEditor.dropped", { effect });
