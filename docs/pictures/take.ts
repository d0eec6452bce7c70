// Takes the manual's pictures on the practice table.
import { expect, test } from "../../tests/browser/fixtures/index.js";
import { closeWindows, openSettingsMenu, scriptDice } from "../../tests/browser/fixtures/ui.js";
import { cast, majorChaos, minorChaos, openDesk } from "../../tests/browser/referee/support.js";
import {
  button,
  buttonNamed,
  cards,
  d6,
  dialog,
  field,
  invokeFromPanel,
  openPanel,
} from "../../tests/browser/support/controls.js";
import { pattern } from "../../tests/browser/support/strings.js";

test.use({ seeded: true });

const save = (shown, name) => shown.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });
const actor = (page, name) =>
  page.evaluate((name) => game.actors.find((actor) => actor.name.startsWith(name)).uuid, name);

test("a fight", async ({ join }) => {
  const referee = await join("referee");
  await referee.getByText("Try this").click();
  await buttonNamed(referee, "Start a combat").click();
  for (let number = 1; number <= 6; number++) await buttonNamed(referee, `Target Goblin ${number}`).click();
  const panel = await openPanel(referee, await actor(referee, "Morwen"));
  const card = await invokeFromPanel(panel, "Rain of Teeth", { chaosDice: 2, dice: d6(2, 3, 4, 5, 6, 2, 5, 3) });
  await scriptDice(
    referee,
    [4, 17, 9, 12, 15, 3].map((face) => [face, 20]),
  );
  await button(card, "Strike.resolve").click();
  await expect(referee.locator("#tokens .token-icons img")).toHaveCount(7);
  await button(card, "Strike.next", { round: 2 }).waitFor();
  await referee.mouse.move(0, 0);
  await save(card.locator(".chaos-strike"), "targets");
  await card.evaluate((card) => card.closest("li").scrollIntoView({ block: "start" }));
  await save(referee, "table");
});

test("pictures", async ({ join }) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const [elf, commoner] = [await actor(player, "Ilvane"), await actor(player, "Wat")];

  await cast(player, elf, "Sleep", minorChaos(2, ...d6(4)));
  const panel = await openPanel(player, commoner);
  const card = await invokeFromPanel(panel, pattern("Scroll.name"), {
    chaosDice: 2,
    sacrifice: "Sacrifice.animal.name",
    dice: [...d6(3, 1, 3, 5, 4), [10, 20]],
  });
  await save(card.locator("xpath=ancestor::li"), "card");
  await save(panel.locator("xpath=ancestor::*[contains(@class, 'window-app')]"), "chaos-tab");
  await button(panel, "Cast.invoke").click();
  await save(dialog(player), "invocation");

  await button(dialog(player), "Cancel").click();

  await cast(player, elf, "Teleport", majorChaos(8, [7, 10], ...d6(3, 2, 4, 1, 2)));
  await save(cards(referee).last().locator("xpath=ancestor::li"), "referee-card");
  await cast(player, elf, "Sleep", minorChaos(10, [5, 10]));
  await save(await openDesk(referee), "desk");

  await openSettingsMenu(referee, "chaos-magic.rules");
  await field(dialog(referee), "Rules.caster").selectOption(elf);
  await button(dialog(referee), "Rules.sixLevels").click();
  await referee.mouse.move(0, 0);
  await save(dialog(referee), "rules");
  await button(dialog(referee), "Cancel").click();

  await closeWindows(player);
  const relics = (await openPanel(player, elf)).locator(".chaos-relics");
  await relics.getByRole("switch").click();
  await expect(relics.getByRole("switch")).toBeChecked();
  await save(relics, "relics");

  await openSettingsMenu(referee, "chaos-magic.tables");
  await button(referee.locator(".chaos-tables section").nth(1), "Tables.paste").click();
  const rows = [
    "Bog Magic",
    "1-3  1d6 frogs climb out of your sleeves.",
    "4  It rains, on you alone.",
    "6  Your boots take root.",
  ];
  await field(dialog(referee), "Paste.text").fill(rows.join("\n"));
  await save(dialog(referee), "paste");
});
