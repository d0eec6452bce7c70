import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { scriptDice } from "./fixtures/ui.js";
import { createFighter, createMage, expectHitPoints } from "./referee/support.js";
import { button, cards } from "./support/controls.js";
import { itemUuid, spell } from "./support/world.js";

const effects = JSON.stringify({ save: { pass: "half" }, onTargets: [{ kind: "damage", amount: 4 }] });

/** Runs in the page. Makes the pause between two redraws last until the returned function is called. */
function holdRedraws() {
  const [later, held] = [setTimeout, []];
  const isTheModules = () => new Error().stack.split("\n")[3].includes("modules/chaos-magic");
  globalThis.setTimeout = (task, delay) => (delay > 0 && isTheModules() ? held.push(task) : later(task, delay));
  return () => {
    globalThis.setTimeout = later;
    for (const task of held) task();
  };
}

test("a card that waits to be redrawn ignores a spent button, obeys the others, and keeps the focus", async ({
  join,
}) => {
  const referee = await join("referee");
  const mage = await createMage(referee, { level: 11, items: [spell("Hail", 1, {}, { effects })] });
  const targets = [];
  for (const name of ["Ada", "Bede", "Cyn", "Dov", "Eli"])
    targets.push(await createFighter(referee, { name, save: 15 }));
  const player = await join("player");
  await callApi(referee, "cast", await itemUuid(referee, mage, "Hail"), { targets });
  const rolls = button(cards(player), "Strike.roll");
  const rollOf = (name) => button(cards(player).locator("li", { hasText: name }), "Strike.roll");
  await scriptDice(player, Array(5).fill([1, 20]));
  const release = await player.evaluateHandle(holdRedraws);

  await rollOf("Ada").click();
  await expect(rolls).toHaveCount(4);
  await rollOf("Bede").click();
  await expectHitPoints(player, targets, [6, 6, 10, 10, 10]);
  await expect(rolls).toHaveCount(4);
  await rollOf("Bede").click();
  await expect(rolls).toHaveCount(3);
  await rollOf("Cyn").click();
  await expectHitPoints(player, targets, [6, 6, 6, 10, 10]);
  await rollOf("Dov").click();
  await expectHitPoints(player, targets, [6, 6, 6, 6, 10]);

  await rollOf("Eli").focus();
  await release.evaluate((release) => release());
  await expect(rolls).toHaveCount(1);
  await expect(rollOf("Eli")).toBeFocused();
});

test("the module's styles do not make a change to the page restyle all of it", async ({ join, browser }) => {
  const page = await join("referee");
  // Any package may have such a rule. Chromium then restyles whatever follows :has() in anyone's selectors.
  await page.addStyleTag({ content: "body:has(#another-package) { margin: 0 }" });
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", `<div>${"<q></q>".repeat(5000)}</div>`);
    return document.body.scrollHeight;
  });

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(() => document.body.appendChild(document.createElement("p")).scrollHeight);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const restyled = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount);
  expect(restyled).not.toEqual([]);
  expect(Math.max(...restyled)).toBeLessThan(5000);
});
