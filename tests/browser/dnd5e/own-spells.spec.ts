import { expect, test } from "../fixtures/index.js";
import { answer } from "../referee/support.js";
import { button, dialog, field, openItem } from "../support/controls.js";
import { pattern, text } from "../support/strings.js";
import { createCharacter, itemUuid, spell } from "../support/world.js";

test("the referee picks the ability that saves against a spell of their own", async ({ join }) => {
  const page = await join("referee");
  const mage = await createCharacter(page, { items: [spell("Cinders", 1)] });
  const box = (await openItem(page, await itemUuid(page, mage, "Cinders"))).locator(".chaos-item");
  await button(box, "SpellEditor.open").click();
  const form = dialog(page);
  await button(form, "Panel.add").first().click();
  await expect(field(form, "SpellEditor.ability")).toHaveCount(0);
  await field(form, "SpellEditor.save").selectOption("half");
  await expect(field(form, "SpellEditor.ability")).toHaveValue("wis");
  await answer(page, { "SpellEditor.ability": text("Ability.dex") }, "Editor.save");
  await expect(box).toContainText(pattern("SpellEffects.abilitySave", { ability: text("Ability.dex") }));
});
