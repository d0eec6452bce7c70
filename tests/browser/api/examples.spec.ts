// Each example in the manual, run as it is printed.
import { expect, test } from "../fixtures/index.js";
import { notifications, scriptDice, selectToken } from "../fixtures/ui.js";
import { badge, cards, castSpell, d6, KEEP_CONTROL, LOSE_CONTROL, openTab, pool } from "../support/controls.js";
import { pointsLeft, scrollOf } from "../support/phrases.js";
import { text } from "../support/strings.js";
import {
  createCharacter,
  createMonster,
  hitPoints,
  itemUuid,
  packed,
  placeToken,
  SCROLL,
  SLEEP,
} from "../support/world.js";
import { systemId } from "../systems/manifest.js";
import { callApi, examplesIn, runMacro } from "./support.js";

const { "The engine": inNode, ...EXAMPLES } = examplesIn("docs/api.md");
const ADAPTERS = examplesIn("docs/adding-a-system.md");

const CHECKS = {
  async "Cast, if the points are there"({ page, mage, run }) {
    await run(KEEP_CONTROL);
    expect(await callApi(page, "pool", mage)).toEqual({ left: 0, max: 1 });
    await run([]);
    expect(await callApi(page, "pool", mage)).toEqual({ left: 1, max: 1 });
    await expect(cards(page)).toHaveCount(1);
  },

  async "Invoke with the fewest dice that work three times in four"({ page, run }) {
    // With +1, one chaos die works 50% of the time, and two 84%.
    await run(d6(1, 2, 3, 5));
    await expect(cards(page).locator(".chaos-die")).toHaveText([/1/, /2/, /3/, /5/]);
  },

  async "Strike everyone else on the scene"({ page, mage, run }) {
    const goblin = await placeToken(page, await createMonster(page, { hp: 20, save: 16 }), { actorLink: false });
    const scroll = await packed(page, "scrollteethrain0");
    await page.evaluate(
      ([uuid, data]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]).then(Boolean),
      [mage, scroll],
    );
    await run([...d6(6, 5, 4, 3, 2, 3, 3, 3, 3), [10, 20]]);
    expect([await hitPoints(page, mage), await hitPoints(page, goblin.uuid)]).toMatchObject([
      { value: 6 },
      { value: 8 },
    ]);
  },

  async "A cursed altar, which spares the lucky"({ page, run }) {
    await run([[3, 20]]);
    await run([[20, 20]]);
    await expect(cards(page).nth(1)).toContainText(text("Card.undone"));
    await expect(cards(page).first()).not.toContainText(text("Card.undone"));
  },

  async "Hallowed ground"({ page, mage, run }) {
    await run([]);
    expect(await callApi(page, "cast", await itemUuid(page, mage, scrollOf("Unmaking Word")), {})).toBeUndefined();
    await expect(notifications(page)).toContainText(["The words will not come"]);
    expect(await hitPoints(page, mage)).toEqual({ value: 6, max: 6 });
    await castSpell(await openTab(page, mage, "spells"), "Sleep", KEEP_CONTROL);
    await expect(cards(page)).toHaveCount(1);
  },

  async "Jeer at lost control"({ page, mage, run }) {
    await run([]);
    await castSpell(await openTab(page, mage, "spells"), "Sleep", [LOSE_CONTROL, ...d6(1, 1)]);
    await expect(notifications(page)).toContainText(["Something laughs."]);
  },
};

test("no example goes without a test", () => {
  expect(Object.keys(EXAMPLES)).toEqual(Object.keys(CHECKS));
  expect(Object.keys(ADAPTERS)).toEqual(["From a module of your own"]);
  expect(inNode).toContain('from "chaos-magic/engine"');
});

for (const [title, check] of Object.entries(CHECKS)) {
  test(`the example: ${title}`, async ({ join }) => {
    const page = await join("referee");
    const items = [SLEEP, await packed(page, SCROLL)];
    const mage = await createCharacter(page, { items, profile: { highestSlot: 1, pool: 1 } });
    await selectToken(page, (await placeToken(page, mage)).id);
    const run = async (dice) => {
      await scriptDice(page, dice);
      await runMacro(page, EXAMPLES[title]);
    };
    await check({ page, mage, run });
  });
}

test("the example of an adapter takes a system over", async ({ join }) => {
  test.skip(systemId !== "ose", "The example is laid out as OSE is.");
  const code = ADAPTERS["From a module of your own"].replace('"my-system"', '"ose", "ose-dev"');
  const before = (page) =>
    page.route("**/scripts/start-up-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `{${code}}\n${await response.text()}` });
    });
  const page = await join("referee", { before });
  const witch = await createCharacter(page, { className: "Witch", slots: { 1: 3 }, items: [SLEEP] });
  const rain = await packed(page, "scrollteethrain0");
  const reader = await createCharacter(page, { name: "Wat", hp: 20, save: 10, items: [rain] });

  const sheet = await openTab(page, witch, "spells");
  await expect(badge(sheet, "Sleep")).toHaveText(text("Badge.points", { count: 1, risk: 50 }));
  await castSpell(sheet, "Sleep", [LOSE_CONTROL, ...d6(4), [3, 10]]);
  await expect(pool(sheet)).toContainText(pointsLeft(2, 3));
  expect(await hitPoints(page, witch)).toEqual({ value: 5, max: 6 });

  await scriptDice(page, [...d6(6, 5, 4, 3, 3, 3, 3, 3), [10, 20]]);
  const scroll = await itemUuid(page, reader, rain.name);
  await callApi(page, "resolve", await callApi(page, "cast", scroll, { chaosDice: 2, targets: [reader] }));
  expect(await hitPoints(page, reader)).toEqual({ value: 14, max: 20 });

  const late = page.evaluate(() => game.modules.get("chaos-magic").api.registerHost({ systems: [] }));
  await expect(late).rejects.toThrow("only within the chaos-magic.init hook");
});
