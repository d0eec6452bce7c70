import { expect, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, d6, dialog, openPanel } from "../support/controls.js";
import { FIRE_BALL, packed, placeToken, SCROLL, SLEEP } from "../support/world.js";
import { system } from "../systems/index.js";
import { createMage, d10, openDesk, placeCultists, rollTable } from "./support.js";

const ELF = "Ilvane Duskwater";

async function expectNoFindings(page, selector) {
  await expect(page.locator(selector)).toBeVisible();
  for (const theme of ["light", "dark"]) {
    await button(page, "Light or dark").click();
    await expect(page.locator("body")).toContainClass(`theme-${theme}`);
    expect.soft(await axeFindings(page, selector), `${selector}, ${theme}`).toEqual([]);
  }
}

test("the desk and the referee's windows have no serious finding, light or dark", async ({ join }) => {
  const referee = await join("referee");
  const elf = await createMage(referee, { name: ELF, className: "Elf", items: [SLEEP, await packed(referee, SCROLL)] });
  await placeToken(referee, elf);
  await placeCultists(referee, { x: 200 }, { x: 800 });
  await referee.evaluate(async (spell) => {
    const folder = await Folder.create({ name: "Library", type: "Item" });
    await Item.implementation.create({ ...spell, folder: folder.id });
  }, FIRE_BALL);
  await rollTable(referee, ELF, "Minor Chaos", d10(9));
  await rollTable(referee, ELF, "Major Corruption", [[10, 20]]);
  await rollTable(referee, ELF, "Extreme Chaos", [...d10(5), ...d6(1, 1, 6)]);
  await rollTable(referee, ELF, "Extreme Chaos", d10(2));
  await rollTable(referee, ELF, "Major Chaos", d10(2));
  const desk = await openDesk(referee);
  await scriptDice(referee, system.check.pass);
  await button(desk, "Roll Intelligence").click();
  await button(desk, "A round passes").click();
  await expect(desk.getByRole("log")).toHaveText("A round has passed.");
  await expectNoFindings(referee, "#chaos-desk");

  const check = async (within, name) => {
    await button(within, name).click();
    await expectNoFindings(referee, "form.chaos-window");
    await button(dialog(referee), "Cancel").click();
  };
  for (const name of ["Roll a table", "Choose the result", "Choose victims", "Draw a spell"]) await check(desk, name);
  await check(await openPanel(referee, elf), "Add an effect");
});
