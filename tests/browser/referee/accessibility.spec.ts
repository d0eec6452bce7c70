import { expect, test } from "../fixtures/index.js";
import { scriptDice } from "../fixtures/ui.js";
import { axeFindings, button, d6, dialog } from "../support/controls.js";
import { d10, openDesk, rollTable } from "./support.js";

const ELF = "Ilvane Duskwater (Elf 10)";

test.use({ seeded: true });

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
  await rollTable(referee, ELF, "Minor Chaos", d10(9));
  await rollTable(referee, ELF, "Major Corruption", [[10, 20]]);
  await rollTable(referee, ELF, "Extreme Chaos", [...d10(5), ...d6(1, 1, 6)]);
  await rollTable(referee, ELF, "Extreme Chaos", d10(2));
  await rollTable(referee, ELF, "Major Chaos", d10(2));
  const desk = await openDesk(referee);
  await scriptDice(referee, [[1, 20]]);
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
  await button(desk, ELF).click();
  await referee.locator(".chaos-tab-link").click();
  await check(referee.locator(".chaos-tab"), "Add an effect");
});
