import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { chatMessages, openFromHeader, openSheet, scriptDice } from "./fixtures/ui.js";
import { cast, createFighter, createMage, expectHitPoints, majorChaos } from "./referee/support.js";
import { button, cards, d6 } from "./support/controls.js";
import { pattern, text } from "./support/strings.js";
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

const openWindow = async (page, actor) => openFromHeader(await openSheet(page, actor));

for (const [place, open] of Object.entries({ card: cards, window: openWindow })) {
  test(`a button that is held down while its ${place} changes still acts when it is let go`, async ({ join }) => {
    const referee = await join("referee");
    const mage = await createMage(referee);
    const player = await join("player");
    await cast(player, mage, "Teleport", majorChaos(7));
    const putOut = button(await open(player, mage), "FollowUp.putOut");
    await putOut.hover();
    await player.mouse.down();

    await scriptDice(referee, d6(3));
    await button(cards(referee), "FollowUp.burn").click();
    await expect(chatMessages(player).last()).toContainText(pattern("FollowUp.burned", { damage: 3 }));
    await putOut.hover();
    await player.mouse.up();
    await expect(chatMessages(player).last()).toContainText(text("FollowUp.doused"));
    await expect(putOut).toHaveCount(0);
  });
}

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
