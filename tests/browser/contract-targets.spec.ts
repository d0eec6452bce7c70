// A spell's targets, who save by the game system's rules.
import { callApi } from "./api/support.js";
import { expect, test } from "./fixtures/index.js";
import { chatMessages, closeWindows, openSheet, scriptDice } from "./fixtures/ui.js";
import { createFighter } from "./referee/support.js";
import { button, cards, d6, hostCards, invokeFromPanel, newCard, openPanel } from "./support/controls.js";
import { targetTokens, tokenIcons } from "./support/grid.js";
import { inOrder, text } from "./support/strings.js";
import { createActor, createMonster, hitPoints, itemUuid, packed, placeToken, stored } from "./support/world.js";
import { system } from "./systems/index.js";
import { isReal } from "./systems/manifest.js";

const RAIN = "scrollteethrain0";
/** The invocation works and does not corrupt, and the teeth then do 12. */
const CAST = { chaosDice: 2, dice: d6(6, 5, 4, 3, 3, 3, 3, 3) };
const [FAILED, SAVED] = [text("Strike.damage.failed", { damage: 12 }), text("Strike.damage.saved", { damage: 6 })];

const d20 = (face, count) => Array(count).fill([face, 20]);
const lines = (card) => card.locator(".chaos-targets li");

function createWithoutSave(page, name) {
  const type = system.typeWithoutSave;
  return type ? createActor(page, { name, type }) : createMonster(page, { name, hp: 20, save: 0 });
}

test("Rain of Teeth does 12 on a failed save and 6 on a passed one, asks where there is none, and is undone", async ({
  join,
}) => {
  const [referee, player] = [await join("referee"), await join("player")];
  const caster = await createFighter(referee, { items: [await packed(referee, RAIN)] });
  const place = async (uuid, actorLink = true) => placeToken(referee, await uuid, { actorLink });
  const savers = [
    await place(createMonster(referee, { name: "Goblin", hp: 20, save: 11 }), false),
    await place(createMonster(referee, { name: "Ogre", hp: 20, save: 10 }), false),
    await place(createFighter(referee, { name: "Wat", hp: 20, save: 11 })),
    await place(createFighter(referee, { name: "Ysolde", hp: 20, save: 10 })),
  ];
  const targets = [...savers, await place(createWithoutSave(referee, "Cart"))];
  const sheets = () => Promise.all(targets.map(({ uuid }) => stored(referee, uuid, "system")));
  const hitPointsLeft = () => Promise.all(savers.map(async ({ uuid }) => (await hitPoints(referee, uuid)).value));
  const before = await sheets();

  await targetTokens(player, targets);
  const playersCard = await invokeFromPanel(await openPanel(player, caster), "Rain of Teeth", CAST);
  const card = cards(referee);
  await scriptDice(referee, d20(10, savers.length));
  await button(card, "Strike.resolve").click();
  const results = [inOrder("Goblin", FAILED), inOrder("Ogre", SAVED), inOrder("Wat", FAILED), inOrder("Ysolde", SAVED)];
  await expect(lines(card)).toHaveText([...results, inOrder("Cart", text("Strike.pass"), text("Strike.fail"))]);
  expect(await hitPointsLeft()).toEqual([8, 14, 8, 14]);

  // Each token is under the spell for its second round, and a sheet still opens with that icon's effect on its actor.
  const icons = system.takesNoIcons ? [] : ["Rain of Teeth"];
  for (const token of savers) await expect.poll(() => tokenIcons(referee, token)).toEqual(icons);
  for (const { uuid } of savers.slice(1, 3)) await openSheet(referee, uuid);

  await button(card, "Strike.pass").click();
  await expect(lines(playersCard)).toHaveText([...results, inOrder("Cart", SAVED)]);
  await expect(hostCards(referee)).toHaveCount(0);

  await button(card, "Card.undo").click();
  await expect.poll(sheets).toEqual(before);
});

test("a save has the verdict that the system's own roll gives", async ({ join }) => {
  test.skip(!isReal || !system.rollSave, "This system has no save roll of its own here.");
  test.slow();
  const page = await join("referee");
  const caster = await createFighter(page, { items: [await packed(page, RAIN)] });
  const [scroll] = (await stored(page, caster, "items")).filter(({ type }) => type === system.gearType);
  const targets = [
    await createFighter(page, { name: "Wise", save: 12, score: 16, npc: true }),
    await createFighter(page, { name: "Foolish", save: 12, score: 5, npc: true }),
    await createMonster(page, { save: 12 }),
  ];

  async function ownVerdict(uuid, face) {
    const before = await chatMessages(page).count();
    await scriptDice(page, d20(face, 1));
    await system.rollSave(await openSheet(page, uuid));
    const message = chatMessages(page).nth(before);
    await expect(message).toContainText(/Success|Failure/i);
    await closeWindows(page);
    return /Success/i.test(await message.innerText()) ? SAVED : FAILED;
  }

  const item = await itemUuid(page, caster, scroll.name);
  for (const face of [9, 10, 11, 12, 13, 14]) {
    const expected = [];
    for (const uuid of targets) expected.push(await ownVerdict(uuid, face));
    await scriptDice(page, [...CAST.dice, ...d20(face, targets.length)]);
    const card = await newCard(page, () => callApi(page, "cast", item, { chaosDice: CAST.chaosDice, targets }));
    await button(card, "Strike.resolve").click();
    await expect(lines(card), `with a ${face}`).toContainText(expected);
  }
});
